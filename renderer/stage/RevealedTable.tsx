import { observer } from 'mobx-react-lite';
import { formatNumber } from '@shared/kit/money';
import { common } from '@shared/kit/common-words';
import { classes, vars } from './classes';
import { FitText } from './FitText';
import { useEntrance, usePaging } from './hooks';
import styles from './RevealedTable.module.css';

export interface TableRow {
  place: number;
  name: string;
  points: number;
  /** What it has just gained. */
  gain: number;
  /** A word beside the name, such as a joker's. */
  badge?: string;
}

const WIDTH = 1800;
const HEIGHT = 830;
const GAP = 10;
const MOST_IN_COLUMN = 12;
const MOST_COLUMNS = 3;
const CASCADE_MS = 2200;

function Row({ row, width, height, delay }: { row: TableRow; width: number; height: number; delay: number }) {
  const { place, name, points, gain, badge } = row;
  const figure = Math.min(200, width * 0.17);
  const text = { height: height - 16, largest: 62 };
  const disc = Math.min(height - 14, 84);
  const badgeWidth = badge ? Math.min(150, width * 0.14) : 0;
  return (
    <li
      className={classes(place === 1 && points > 0 && styles.leader, useEntrance() && styles.entering)}
      style={vars({ delay: `${delay}ms`, disc: `${disc}px`, figure: `${figure}px` })}
    >
      <b>
        <FitText text={formatNumber(place)} width={disc - 10} height={disc - 12} ink="dark" />
      </b>{' '}
      <span className={styles.name}>
        <FitText
          text={name}
          width={width - disc - 2 * figure - badgeWidth - 76}
          {...text}
          mostLines={height > 75 ? 2 : 1}
        />
        {badge && (
          <i>
            <FitText text={badge} width={badgeWidth - 20} height={26} ink="dark" />
          </i>
        )}
      </span>{' '}
      <FitText text={`+${formatNumber(gain)}`} width={figure} {...text} largest={44} ink="plain" />{' '}
      <FitText text={formatNumber(points)} width={figure} {...text} ink="gold" />
    </li>
  );
}

/** Every line at once where they fit, coming in from last to first. A null is a place that is still hidden. */
export const RevealedTable = observer(function RevealedTable({
  title,
  heads,
  rows,
}: {
  title: string;
  heads: [gain: string, total: string];
  rows: readonly (TableRow | null)[];
}) {
  const paged = usePaging(rows, MOST_COLUMNS * MOST_IN_COLUMN);
  // The top stays in sight while it is being revealed.
  const isRevealing = rows.includes(null);
  const shown = isRevealing ? rows.slice(0, MOST_COLUMNS * MOST_IN_COLUMN) : paged.shown;
  const columns = Math.min(
    MOST_COLUMNS,
    rows.length <= 8 ? 1 : Math.max(2, Math.ceil(rows.length / MOST_IN_COLUMN)),
  );
  const inColumn = Math.max(1, Math.min(MOST_IN_COLUMN, Math.ceil(rows.length / columns)));
  const width = columns === 1 ? 1400 : (WIDTH + 30) / columns - 30;
  const height = Math.min(120, (HEIGHT + GAP) / inColumn - GAP);
  const figure = Math.min(200, width * 0.17);
  const grid = { gridTemplateColumns: `repeat(${columns}, ${width}px)` };
  return (
    <div className={styles.table} data-table>
      <FitText text={title} width={1600} height={100} ink="title" />
      <div className={styles.heads} style={grid} aria-hidden>
        {Array.from({ length: columns }, (_, column) => (
          <div key={column} style={vars({ figure: `${figure}px` })}>
            {heads.map((head) => (
              <FitText key={head} text={head} width={figure} height={28} ink="backdrop" />
            ))}
          </div>
        ))}
      </div>
      <ol style={{ ...grid, gridTemplateRows: `repeat(${inColumn}, ${height}px)`, rowGap: GAP }}>
        {shown.map((row, index) =>
          row ? (
            <Row
              key={index}
              row={row}
              width={width}
              height={height}
              delay={row.place <= 3 ? 0 : (CASCADE_MS * (shown.length - 1 - index)) / shown.length}
            />
          ) : (
            <li key={`hidden ${index}`} className={styles.hidden}>
              <FitText text="?" width={100} height={height - 20} ink="gold" />
            </li>
          ),
        )}
      </ol>
      {paged.pages > 1 && !isRevealing && (
        <FitText
          text={common('page', { page: paged.page + 1, pages: paged.pages })}
          width={400}
          height={30}
          ink="backdrop"
        />
      )}
    </div>
  );
});
