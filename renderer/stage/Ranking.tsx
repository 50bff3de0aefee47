import { common } from '@shared/kit/common-words';
import { observer } from 'mobx-react-lite';
import { classes } from './classes';
import { FitText } from './FitText';
import { usePaging } from './hooks';
import styles from './Ranking.module.css';

/** So few are drawn larger, or most of the screen would be empty. */
const FEW = 4;

export interface Ranked {
  place: number;
  name: string;
  text: string | string[];
  /** The person's own. */
  color?: string | null;
  /** Where no entry says whether it is marked, first place is. */
  marked?: boolean;
}

/** A full-screen table in two columns, which turns its own pages. */
export const Ranking = observer(function Ranking({
  title,
  entries,
  rows = 6,
}: {
  title: string;
  entries: Ranked[];
  rows?: number;
}) {
  const { shown, page, pages } = usePaging(entries, 2 * rows);
  const saysWhich = entries.some(({ marked }) => marked !== undefined);
  return (
    <div className={styles.standings}>
      <FitText text={title} width={1500} height={110} ink="title" />
      <ol
        className={classes(entries.length <= FEW && styles.few)}
        style={{ gridTemplateRows: `repeat(${entries.length <= FEW ? entries.length : rows}, 116px)` }}
      >
        {shown.map(({ place, name, text, marked, color }, index) => (
          <li
            key={index}
            style={color ? { boxShadow: `inset 18px 0 ${color}` } : undefined}
            className={classes((saysWhich ? marked : place === 1) && styles.leader)}
          >
            <b>{place}</b>{' '}
            <FitText text={name} width={430} height={92} largest={66} mostLines={2} className={styles.name} />{' '}
            <FitText text={text} width={280} height={72} mostLines={2} ink="gold" />
          </li>
        ))}
      </ol>
      {pages > 1 && <span className={styles.page}>{common('page', { page: page + 1, pages })}</span>}
    </div>
  );
});
