import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { CENTRE, columnOf, rowOf, SQUARES } from '@shared/games/tik-tak-kno/rules/grid';
import { at } from '@shared/lists';
import { classes, vars } from '../../../stage/classes';
import { FitText } from '../../../stage/FitText';
import { useEntrance } from '../../../stage/hooks';
import styles from './Grid.module.css';
import { Mark } from './Mark';
import { game } from '../view';

const [WIDTH, HEIGHT, GAP] = [352, 262, 18];
const LETTERS = 'TIKTAKKNO';

const middleOf = (square: number): [number, number] => [
  columnOf(square) * (WIDTH + GAP) + WIDTH / 2,
  rowOf(square) * (HEIGHT + GAP) + HEIGHT / 2,
];

/** Plays a turning animation whenever its React key changes. */
function Face({ children }: { children: ReactNode }) {
  return <div className={classes(useEntrance() && styles.turning)}>{children}</div>;
}

const Tile = observer(function Tile({ square }: { square: number }) {
  const { squares, situation, highlight, result } = game();
  const { category, owner } = at(squares, square - 1);
  const lit = situation === 'picking' && highlight === square;
  const lines = situation === 'over' ? (result?.lines.flat() ?? []) : [];
  const isTitle = situation === 'ready';
  const look = isTitle
    ? ['X', 'plain', 'O'][rowOf(square)]
    : (owner ?? (lit ? 'lit' : square === CENTRE ? 'wild' : 'plain'));
  return (
    <li
      className={classes(
        styles.tile,
        styles[look ?? ''],
        lines.length > 0 && !lines.includes(square) && styles.dim,
      )}
      style={vars({ order: square })}
      aria-current={lit}
      data-square={square}
      data-owner={owner ?? undefined}
    >
      <Face key={`${isTitle} ${owner ?? category} ${situation === 'judged'}`}>
        {isTitle && <FitText text={LETTERS.charAt(square - 1)} width={300} height={230} ink="gold" />}
        {owner && <Mark mark={owner} size={226} />}
        {!isTitle && !owner && (
          <FitText
            text={category.toUpperCase()}
            width={WIDTH - 52}
            height={HEIGHT - 70}
            largest={76}
            mostLines={4}
            ink={lit ? 'dark' : square === CENTRE ? 'gold' : 'light'}
          />
        )}
      </Face>
    </li>
  );
});

const Highlight = observer(function Highlight() {
  const [x, y] = middleOf(game().highlight);
  const frame = { x: 16, y: 16, width: WIDTH + 4, height: HEIGHT + 4, rx: 34, fill: 'none' };
  return (
    <svg
      className={styles.highlight}
      width={WIDTH + 36}
      height={HEIGHT + 36}
      style={{ transform: `translate(${x - WIDTH / 2 - 18}px, ${y - HEIGHT / 2 - 18}px)` }}
      aria-hidden
    >
      <rect {...frame} stroke="var(--trim-2)" strokeWidth={31} />
      <rect {...frame} stroke="var(--trim-7)" strokeWidth={24} />
      <rect
        {...frame}
        stroke="#fff"
        strokeWidth={14}
        strokeLinecap="round"
        pathLength={40}
        strokeDasharray="0 1"
      />
    </svg>
  );
});

/** A rail of bulbs round a winning line, which leaves its marks in sight. */
function WinningLine({ line }: { line: number[] }) {
  const [[x1, y1], [x2, y2]] = [middleOf(at(line, 0)), middleOf(at(line, 2))];
  const length = Math.hypot(x2 - x1, y2 - y1);
  const rail = { x: -length / 2 - 140, y: -126, width: length + 280, height: 252, rx: 126, fill: 'none' };
  const degrees = (Math.atan2(y2 - y1, x2 - x1) * 180) / Math.PI;
  return (
    <svg className={styles.line} aria-hidden>
      <g transform={`translate(${(x1 + x2) / 2} ${(y1 + y2) / 2}) rotate(${degrees})`}>
        <rect {...rail} stroke="var(--trim-2)" strokeWidth={31} />
        <rect {...rail} stroke="var(--trim-7)" strokeWidth={24} />
        <rect
          {...rail}
          stroke="#fff"
          strokeWidth={14}
          strokeLinecap="round"
          pathLength={72}
          strokeDasharray="0 1"
        />
      </g>
    </svg>
  );
}

export const Grid = observer(function Grid() {
  const { situation, result } = game();
  return (
    <div className={styles.frame}>
      <ol style={{ gridTemplate: `repeat(3, ${HEIGHT}px) / repeat(3, ${WIDTH}px)`, gap: GAP }}>
        {SQUARES.map((square) => (
          <Tile key={square} square={square} />
        ))}
      </ol>
      {situation === 'picking' && <Highlight />}
      {situation === 'over' &&
        result?.lines.map((line) => <WinningLine key={line.join()} line={line.slice()} />)}
    </div>
  );
});

/** A small grid that shows only who holds each square, and which square is in play. */
export const SmallGrid = observer(function SmallGrid({ cell }: { cell: number }) {
  const { squares, highlight, question, situation } = game();
  const inPlay = question || situation === 'picking' ? highlight : 0;
  return (
    <div className={styles.small} style={vars({ cell: `${cell}px` })}>
      {squares.map(({ owner }, index) => (
        <div key={index} className={styles[owner ?? (index + 1 === inPlay ? 'lit' : 'plain')]}>
          {owner ? <Mark mark={owner} size={cell * 0.86} /> : index + 1 === inPlay && '?'}
        </div>
      ))}
    </div>
  );
});
