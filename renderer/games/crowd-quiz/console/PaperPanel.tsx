import { sortBy } from 'es-toolkit';
import { observer } from 'mobx-react-lite';
import { type KeyboardEvent, useState } from 'react';
import type { QuizHostView } from '@shared/games/crowd-quiz/host-view';
import type { Mark } from '@shared/kit/marking';
import { formatNumber } from '@shared/kit/money';
import shared from '../../../console/panels/panels.module.css';
import { DraftInput } from '../../../console/people/DraftInput';
import { store } from '../../../link/store';
import { desk, run } from '../view';
import styles from './Quiz.module.css';
import onDesk from '../../../console/crowd/Desk.module.css';

type Team = QuizHostView['teams'][number];
type Round = QuizHostView['rounds'][number];

const TICKS: Record<string, Mark | null> = {
  1: 1,
  y: 1,
  x: 0,
  n: 0,
  0: 0,
  h: 0.5,
  '.': 0.5,
  backspace: null,
  delete: null,
};
const SIGNS: Record<Mark, string> = { 1: '✓', 0.5: '½', 0: '✗' };
const MOVES: Record<string, [down: number, across: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  Enter: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

function move(from: EventTarget, down: number, across: number): boolean {
  const cell = from instanceof HTMLElement ? from : undefined;
  const [row = NaN, column = NaN] = cell?.dataset.cell?.split(' ').map(Number) ?? [];
  const next = cell
    ?.closest('table')
    ?.querySelector<HTMLElement>(`[data-cell="${row + down} ${column + across}"]`);
  next?.focus();
  return Boolean(next);
}

function moveByKey(event: KeyboardEvent): void {
  const step = MOVES[event.key];
  if (step && move(event.target, ...step)) event.preventDefault();
}

/** The points per mark entered. If all questions are worth the same, the host enters right answers; otherwise, points. */
const unitOf = ({ worths }: Round): number => (new Set(worths).size === 1 && worths[0]) || 1;

const TotalCell = observer(function TotalCell({
  team,
  round,
  row,
}: {
  team: Team;
  round: number;
  row: number;
}) {
  const of = desk().rounds[round] as Round;
  const [error, setError] = useState('');
  const { total = null, ticks = [] } = team.paper.find((each) => each.round === round) ?? {};
  const save = async (text: string): Promise<void> => {
    const count = Number(text.replace(',', '.').replace('½', '.5'));
    const most = of.most / unitOf(of);
    if (Number.isNaN(count) || count > most)
      return setError(`${team.name}: type a number from 0 to ${most}.`);
    const outcome = await run('paper.total', {
      team: team.id,
      round: round + 1,
      points: text.trim() === '' ? null : count * unitOf(of),
    });
    return setError(outcome.ok ? '' : outcome.error);
  };
  const counted = team.rounds[round];
  return (
    <td>
      <DraftInput
        aria-label={`${team.name}, round ${round + 1}`}
        aria-invalid={error !== ''}
        data-cell={`${row} ${round}`}
        inputMode="decimal"
        value={total === null ? '' : String(total / unitOf(of))}
        placeholder={ticks.some((tick) => tick !== null) ? 'ticks' : team.hasPhone ? 'phone' : ''}
        onFocus={({ target }) => target.select()}
        save={save}
      />
      <small>{counted !== undefined && `= ${formatNumber(counted)}`}</small>
      {error && <span role="alert">{error}</span>}
    </td>
  );
});

const TickCells = observer(function TickCells({
  team,
  round,
  row,
}: {
  team: Team;
  round: number;
  row: number;
}) {
  const { ticks = [] } = team.paper.find((each) => each.round === round) ?? {};
  return desk().rounds[round]?.worths.map((_worth, index) => {
    const place = desk().rounds[round]?.nearest[index] ?? null;
    if (place !== null)
      return (
        <td key={index}>
          <DraftInput
            aria-label={`${team.name}, question ${index + 1}`}
            data-cell={`${row} ${index}`}
            data-number
            placeholder="number"
            value={team.guesses.find((each) => each.place === place)?.text ?? ''}
            save={(text) => run('paper.guess', { team: team.id, place, text })}
          />
        </td>
      );
    const tick = ticks[index] ?? null;
    const set = (mark: Mark | null): void =>
      void run('paper.tick', { team: team.id, round: round + 1, question: index + 1, mark });
    const onKeyDown = (event: KeyboardEvent): void => {
      const mark = TICKS[event.key.toLowerCase()];
      if (mark === undefined) return;
      set(mark);
      if (mark !== null && !move(event.target, 0, 1)) move(event.target, 1, -index);
    };
    return (
      <td key={index}>
        <input
          readOnly
          aria-label={`${team.name}, question ${index + 1}`}
          data-cell={`${row} ${index}`}
          data-tick={tick ?? undefined}
          value={tick === null ? '' : SIGNS[tick]}
          onKeyDown={onKeyDown}
          onClick={() => set(tick === null ? 1 : tick === 1 ? 0 : tick === 0 ? 0.5 : null)}
        />
      </td>
    );
  });
});

const Joker = observer(function Joker({ team }: { team: Team }) {
  return (
    <select
      aria-label={`${team.name}'s joker`}
      value={team.joker === null ? '' : team.joker + 1}
      onChange={({ target }) => void run('joker.set', { team: team.id, round: Number(target.value) || null })}
    >
      <option value="">not played</option>
      {desk().rounds.map((_round, index) => (
        <option key={index} value={index + 1}>
          round {index + 1}
        </option>
      ))}
    </select>
  );
});

function AddTeam() {
  const [name, setName] = useState('');
  return (
    <form
      className={shared.row}
      onSubmit={(event) => {
        event.preventDefault();
        if (name.trim() !== '')
          void store
            .run('people.add', { names: [name.trim()], team: true })
            .then(({ ok }) => ok && setName(''));
      }}
    >
      <input
        aria-label="A paper team's name"
        placeholder="A paper team's name"
        value={name}
        onChange={({ target }) => setName(target.value)}
      />
      <button data-repeats type="submit">
        Add
      </button>
    </form>
  );
}

/** The grid for entering paper scores, by round or by question. These scores replace a phone's answers. */
export const PaperPanel = observer(function PaperPanel() {
  const { teams, rounds, options } = desk();
  const [ticked, setTicked] = useState<number>();
  // Don't sort by score, or a row would move while the host types in it.
  const sorted = sortBy(teams, [
    ({ hasPhone }) => Number(hasPhone),
    ({ name }) => name.toLowerCase().replace(/\d+/g, (digits) => digits.padStart(6, '0')),
  ]);
  return (
    <div className={onDesk.page}>
      <div className={shared.row}>
        <AddTeam />
        <label className={shared.row}>
          Enter
          <select
            value={ticked ?? ''}
            onChange={({ target }) => setTicked(target.value === '' ? undefined : Number(target.value))}
          >
            <option value="">a total for each round</option>
            {rounds.map(({ title }, index) => (
              <option key={index} value={index}>
                ticks for round {index + 1} {title}
              </option>
            ))}
          </select>
        </label>
      </div>
      <span className={shared.soft}>
        {ticked === undefined
          ? 'Leave out jokers and doubling, which are added for you.'
          : 'Type 1 for right, 0 for wrong, and H for half. For a nearest question, type their number.'}{' '}
        What you enter takes the place of a phone's answers. Clear a cell to go back to those.
      </span>
      <div className={onDesk.scroller}>
        {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-element-interactions -- it only hears the keys of its cells */}
        <table
          className={styles.paper}
          aria-label="Scores on paper"
          data-ticks={ticked !== undefined || undefined}
          onKeyDown={moveByKey}
        >
          <thead>
            <tr>
              <th>Team</th>
              {ticked === undefined
                ? rounds.map((round, index) => (
                    <th key={index} title={round.title}>
                      Round {index + 1}
                      <small>
                        {new Set(round.worths).size === 1 ? 'right' : 'points'}, of{' '}
                        {round.most / unitOf(round)}
                      </small>
                    </th>
                  ))
                : rounds[ticked]?.worths.map((_worth, index) => <th key={index}>{index + 1}</th>)}
              {options.jokers && <th>Joker</th>}
              <th>Total</th>
            </tr>
          </thead>
          <tbody>
            {sorted.map((team, row) => (
              <tr key={team.id}>
                <th scope="row" dir="auto">
                  {team.name} {!team.hasPhone && <small>on paper</small>}
                </th>
                {ticked === undefined ? (
                  rounds.map((_round, round) => <TotalCell key={round} team={team} round={round} row={row} />)
                ) : (
                  <TickCells team={team} round={ticked} row={row} />
                )}
                {options.jokers && (
                  <td>
                    <Joker team={team} />
                  </td>
                )}
                <td>{formatNumber(team.points)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </div>
  );
});
