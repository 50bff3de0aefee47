import { say } from '@shared/games/whammy/words';
import { observer } from 'mobx-react-lite';
import { listsCar } from '@shared/games/whammy/rules/car';
import { prizeName } from '@shared/games/whammy/rules/slides';
import type { Holdings } from '@shared/games/whammy/views';
import { formatMoney } from '@shared/kit/money';
import { classes } from '../../../stage/classes';
import { FitText } from '../../../stage/FitText';
import { usePaging } from '../../../stage/hooks';
import { whammy } from '../view';
import styles from './PrizeList.module.css';
import { common } from '@shared/kit/common-words';

interface PrizeListProps {
  holder: Holdings;
  width: number;
  rows: number;
  rowHeight: number;
  /** If true, a list that fits on one page takes only the height that it needs. */
  shrinks?: boolean;
}

export function PageNumber({ page, pages }: { page: number; pages: number }) {
  return <div className={styles.page}>{pages > 1 && common('page', { page: page + 1, pages })}</div>;
}

/** Prizes and their values, with the car first if it has been won. */
export const PrizeList = observer(function PrizeList({
  holder,
  width,
  rows,
  rowHeight,
  shrinks,
}: PrizeListProps) {
  const car = listsCar(holder) ? [{ name: say('car'), value: whammy().carValue, car: true }] : [];
  const entries = [
    ...car,
    ...holder.prizes.map((prize) => ({
      name: prizeName(prize).toUpperCase(),
      value: prize.value,
      car: false,
    })),
  ];
  const { shown, page, pages } = usePaging(entries, rows);
  const text = { height: rowHeight * 0.82, largest: rowHeight * 0.68, ink: 'plain' } as const;

  return (
    <div style={{ width }}>
      <ul
        className={styles.list}
        style={{ height: (shrinks && pages === 1 ? shown.length : rows) * rowHeight }}
        aria-label="Prizes"
      >
        {shown.map(({ name, value, car: isCar }, index) => (
          <li key={index} className={classes(isCar && styles.car)} style={{ height: rowHeight }}>
            <FitText text={name} width={width * 0.62} mostLines={2} className={styles.name} {...text} />{' '}
            {value > 0 && (
              <FitText text={formatMoney(value)} width={width * 0.3} className={styles.value} {...text} />
            )}
          </li>
        ))}
        {entries.length === 0 && <li className={styles.none}>{say('noPrizes')}</li>}
      </ul>
      <PageNumber page={page} pages={pages} />
    </div>
  );
});
