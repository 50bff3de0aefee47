import { observer } from 'mobx-react-lite';
import { common, inOrder } from '@shared/kit/common-words';
import type { RankedLine } from '@shared/protocol/tables';
import { FitText } from './FitText';
import styles from './Ranking.module.css';
import { classes } from './classes';
import { usePaging } from './hooks';

/** A table with no more rows than this is drawn larger, or most of the screen would be empty. */
const FEW = 4;

export interface Ranked {
  place: number;
  name: string;
  text: string | string[];
  /** The person's own. */
  color?: string | null;
  /** If no entry sets this, first place is marked. */
  marked?: boolean;
  movement?: RankedLine['movement'];
}

function Movement({ movement = 0 }: Pick<Ranked, 'movement'>) {
  const way = movement === 'new' ? movement : movement > 0 ? 'up' : movement < 0 ? 'down' : 'level';
  return (
    <span className={styles.movement} data-movement={way}>
      {movement === 'new'
        ? inOrder('newEntry')
        : movement === 0
          ? '='
          : `${movement > 0 ? '+' : '−'}${Math.abs(movement)}`}
    </span>
  );
}

/** The first line of a list is the figure, and has one size whether or not a note follows it. */
function Figure({ text, width }: Pick<Ranked, 'text'> & { width: number }) {
  if (typeof text === 'string')
    return <FitText text={text} width={width} height={72} mostLines={2} ink="gold" />;
  const [figure = '', note] = text;
  return (
    <div>
      <FitText text={figure} width={width} height={58} ink="gold" />
      {note && <FitText text={note} width={width} height={28} face="text" />}
    </div>
  );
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
  const moves = entries.some(({ movement }) => movement !== undefined);
  // One column alone is wider, unless it is so short that it is drawn larger.
  const wider = entries.length > FEW && entries.length <= rows ? 480 : 0;
  const saysWhich = entries.some(({ marked }) => marked !== undefined);
  return (
    <div className={styles.standings}>
      <FitText text={title} width={1500} height={110} ink="title" />
      <ol
        className={classes(entries.length <= FEW && styles.few, moves && styles.moves)}
        style={{
          gridTemplateRows: `repeat(${entries.length <= FEW ? entries.length : rows}, 116px)`,
          gridAutoColumns: 880 + wider,
        }}
      >
        {shown.map(({ place, name, text, marked, color, movement }, index) => (
          <li
            key={index}
            style={color ? { boxShadow: `inset 18px 0 ${color}` } : undefined}
            className={classes((saysWhich ? marked : place === 1) && styles.leader)}
          >
            <b data-first={(place === 1 && marked !== false) || undefined}>{place}</b>{' '}
            {moves && <Movement movement={movement} />}
            <FitText
              text={name}
              width={(moves ? 340 : 430) + wider}
              height={92}
              largest={66}
              mostLines={2}
              className={styles.name}
            />{' '}
            <Figure text={text} width={moves ? 250 : 280} />
          </li>
        ))}
      </ol>
      {pages > 1 && <span className={styles.page}>{common('page', { page: page + 1, pages })}</span>}
    </div>
  );
});
