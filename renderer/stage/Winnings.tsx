import { observer } from 'mobx-react-lite';
import styles from './Ranking.module.css';
import { common } from '@shared/kit/common-words';
import { FitText } from './FitText';
import { usePaging } from './hooks';

const ROWS = 6;

export const Winnings = observer(function Winnings({
  winnings,
}: {
  winnings: { name: string; text: string }[];
}) {
  const { shown, page, pages } = usePaging(winnings, ROWS);
  return (
    <div className={styles.standings} data-winnings>
      <FitText text={common('winnings')} width={1500} height={110} ink="title" />
      <ol className={styles.wide}>
        {shown.map(({ name, text }, index) => (
          <li key={index}>
            <FitText text={name} width={480} height={92} largest={66} mostLines={2} className={styles.name} />{' '}
            <FitText text={text} width={1180} height={96} largest={64} mostLines={3} ink="gold" />
          </li>
        ))}
      </ol>
      {pages > 1 && <span className={styles.page}>{common('page', { page: page + 1, pages })}</span>}
    </div>
  );
});
