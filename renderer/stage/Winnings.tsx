import { observer } from 'mobx-react-lite';
import styles from './Ranking.module.css';
import { common } from '@shared/kit/common-words';
import { FitText } from './FitText';
import { usePaging } from './hooks';
import { classes } from './classes';

const ROWS = 6;
/** This many winners, or fewer, each get a large card instead of a row. */
const FEW = 2;
const IN_ROWS = {
  name: { width: 480, height: 92, largest: 66 },
  text: { width: 1180, height: 96, largest: 64 },
};
const ON_CARDS = { name: { width: 1300, height: 130 }, text: { width: 1300, height: 170, largest: 150 } };

export const Winnings = observer(function Winnings({
  winnings,
}: {
  winnings: { name: string; text: string }[];
}) {
  const { shown, page, pages } = usePaging(winnings, ROWS);
  const isFew = winnings.length <= FEW;
  const boxes = isFew ? ON_CARDS : IN_ROWS;
  return (
    <div className={styles.standings} data-winnings>
      <FitText text={common('winnings')} width={1500} height={110} ink="title" />
      <ol className={classes(styles.wide, isFew && styles.cards)}>
        {shown.map(({ name, text }, index) => (
          <li key={index}>
            <FitText text={name} {...boxes.name} mostLines={2} className={styles.name} />{' '}
            <FitText text={text} {...boxes.text} mostLines={3} ink="gold" />
          </li>
        ))}
      </ol>
      {pages > 1 && <span className={styles.page}>{common('page', { page: page + 1, pages })}</span>}
    </div>
  );
});
