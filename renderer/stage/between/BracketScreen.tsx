import { sum } from 'es-toolkit';
import { observer } from 'mobx-react-lite';
import { inOrder } from '@shared/kit/common-words';
import type { Bracket, Match } from '@shared/protocol/tables';
import { FitText } from '../FitText';
import { usePaging } from '../hooks';
import styles from './BracketScreen.module.css';
import { Trophy } from '../prize-art';

const AREA = { width: 1820, height: 860 };
const GAP = { round: 56, match: 14 };
const MOST_COLUMNS = 5;
const MOST_ROUNDS = 4;
const HEIGHTS = { title: 44, name: 48, frame: 12 };
const WIDEST = 520;
const MOST_ZOOM = 1.6;

const heightOf = (matches: Match[]): number =>
  HEIGHTS.title +
  HEIGHTS.frame +
  GAP.match +
  HEIGHTS.name * Math.max(1, ...matches.map(({ entrants }) => entrants.length));

const Round = observer(function Round({
  matches,
  columns,
  rows,
  width,
  isFinal,
}: {
  isFinal: boolean;
  matches: Match[];
  columns: number;
  rows: number;
  width: number;
}) {
  const { shown } = usePaging(matches, columns * rows);
  return (
    <ol style={{ gridTemplateColumns: `repeat(${columns}, ${width}px)` }}>
      {isFinal && <Trophy size={170} />}
      {shown.map(({ title, isNow, entrants }, index) => (
        <li key={index} data-now={isNow || undefined}>
          <header>
            <FitText text={title} width={width - 36} height={36} ink="dark" />
          </header>
          {entrants.map(({ name, state }, seat) => (
            <p key={seat} data-state={state}>
              <FitText
                text={`${state === 'through' ? '★ ' : ''}${name}`}
                width={width - 36}
                height={42}
                largest={state === 'unknown' ? 30 : 42}
                ink={state === 'through' ? 'gold' : 'light'}
              />
            </p>
          ))}
        </li>
      ))}
    </ol>
  );
});

/** The heats on the left, and the final on the right. A round that doesn't fit turns its own pages. */
export const BracketScreen = observer(function BracketScreen({ bracket }: { bracket: Bracket }) {
  const open = bracket.findIndex((matches) =>
    matches.some(({ entrants }) => !entrants.some(({ state }) => state === 'through')),
  );
  const from = Math.max(0, Math.min(open < 0 ? Infinity : open - 1, bracket.length - MOST_ROUNDS));
  const rounds = bracket.slice(from, from + MOST_ROUNDS).map((matches, index, all) => {
    const rows = Math.floor(AREA.height / heightOf(matches));
    return {
      matches,
      rows,
      columns: index > 0 ? 1 : Math.min(Math.ceil(matches.length / rows), MOST_COLUMNS + 1 - all.length),
    };
  });
  const columns = sum(rounds.map((round) => round.columns));
  const tallest = Math.max(
    ...rounds.map(
      ({ matches, rows, columns: across }) =>
        Math.min(rows, Math.ceil(matches.length / across)) * heightOf(matches),
    ),
  );
  const zoom = Math.min(MOST_ZOOM, AREA.height / tallest, Math.max(1, MOST_COLUMNS / (columns + 1)));
  const width = Math.min(WIDEST, (AREA.width / zoom - GAP.round * (rounds.length - 1)) / columns - GAP.match);

  return (
    <div className={styles.bracket} data-bracket>
      <FitText text={inOrder('bracket')} width={1500} height={110} ink="title" />
      <div className={styles.rounds}>
        <div style={{ zoom }}>
          {rounds.map((round, index) => (
            <Round
              key={index}
              {...round}
              width={width}
              isFinal={index > 0 && round.matches === bracket.at(-1) && round.matches.length === 1}
            />
          ))}
        </div>
      </div>
    </div>
  );
});
