import { playAgain } from '../../../engine/new-game';
import { isClockRunning, isPending, keepKeysWaiting, startClock } from '../../../kit/clock';
import { hiddenAfter, PLACES_HELD_BACK } from '../../../kit/table-reveal';
import { at } from '../../../lists';
import type { QuizState } from '../state';
import { ask, closeQuestion, type QuizContext, reveal, SETTLING_MS, show } from './asking';
import { hasRounds, isByRound, placesIn, roundCount } from './rounds';
import { standingIn } from './scoring';

/** What GO does next. `end` leads to a tie-break or to the winners, depending on the scores. */
export type Move =
  | 'begin'
  | 'ask'
  | 'forward'
  | 'clock'
  | 'close'
  | 'collect'
  | 'call-in'
  | 'reveal'
  | 'leaders'
  | 'table'
  | 'uncover'
  | 'end'
  | 'again';

export const firstClosed = ({ asked }: QuizState): number =>
  asked.findIndex(({ stage }) => stage === 'closed');

/** The first round that has not been begun. */
export const nextRound = ({ asked }: QuizState): number =>
  Math.max(-1, ...asked.map(({ round }) => round)) + 1;

function hasMoreToAsk(state: QuizState): boolean {
  return placesIn(state, state.round).includes(state.asked.length);
}

function moveWhileAsking(state: QuizState): Move {
  if (!isByRound(state)) return isClockRunning(state) || isPending(state, 'reveal') ? 'close' : 'clock';
  if (state.asked[state.at]?.tie) return 'close';
  if (state.at < state.asked.length - 1) return 'forward';
  return hasMoreToAsk(state) ? 'ask' : 'collect';
}

function moveAfterAnswer(state: QuizState): Move {
  if (state.asked[state.at]?.tie) return 'end';
  if (isByRound(state)) return firstClosed(state) < 0 ? 'table' : 'reveal';
  if (hasMoreToAsk(state)) return state.options.leaders ? 'leaders' : 'ask';
  return hasRounds(state) ? 'table' : 'end';
}

export function moveOf(state: QuizState): Move {
  switch (state.phase) {
    case 'lobby':
      return hasRounds(state) ? 'begin' : 'ask';
    case 'title':
    case 'leaders':
      return 'ask';
    case 'asking':
      return moveWhileAsking(state);
    case 'collect':
      return 'call-in';
    case 'marking':
      return 'reveal';
    case 'judged':
      return moveAfterAnswer(state);
    case 'table':
      return state.hidden > 0 ? 'uncover' : nextRound(state) < roundCount(state) ? 'begin' : 'end';
    default:
      return 'again';
  }
}

export function beginRound(state: QuizState, context: QuizContext): void {
  [state.phase, state.round] = ['title', nextRound(state)];
  context.describe(`Round ${state.round + 1}`);
  context.emit({ type: 'round.announced' });
}

function callIn(state: QuizState, context: QuizContext): void {
  for (const card of state.asked) if (card.stage === 'open') card.stage = 'closed';
  state.phase = 'marking';
  keepKeysWaiting(state, SETTLING_MS, context);
  context.describe(`Call round ${state.round + 1} in`);
  context.emit({ type: 'round.closed' });
}

function showTable(state: QuizState, hidden: number, context: QuizContext): void {
  [state.phase, state.hidden] = ['table', hidden];
  if (hidden === 0) state.tabled = state.round + 1;
  context.describe(hidden === 0 ? 'Show the whole table' : `Show the table below place ${hidden}`);
  context.emit({ type: 'table.shown' });
}

/** Asks a tie-break if first place is shared and one is left, or else ends the quiz. Nobody wins with 0 points. */
function end(state: QuizState, context: QuizContext): void {
  const first = standingIn(state, context.room).lines.filter(
    ({ place, points }) => place === 1 && points > 0,
  );
  const tieBreak = state.tieBreaks[state.asked.filter(({ tie }) => tie).length];
  if (tieBreak && first.length > 1)
    return ask(state, context, {
      ...tieBreak,
      tie: first.map(({ person }) => person),
    });
  state.phase = 'over';
  keepKeysWaiting(state, SETTLING_MS, context);
  context.describe('Show the winners');
  context.emit({ type: 'quiz.ended', players: [] });
}

const turnTo = (phase: QuizState['phase'], label: string) => (state: QuizState, context: QuizContext) => {
  state.phase = phase;
  context.describe(label);
};

const MOVES: Record<Move, (state: QuizState, context: QuizContext) => void> = {
  begin: beginRound,
  ask: (state, context) => ask(state, context),
  forward: (state, context) => show(state, state.at + 1, context),
  clock: startClock,
  close: closeQuestion,
  collect: turnTo('collect', 'Last call for answers'),
  'call-in': callIn,
  reveal: (state, context) => reveal(state, firstClosed(state), context),
  leaders: turnTo('leaders', 'Show the leaders'),
  table: (state, context) => showTable(state, PLACES_HELD_BACK, context),
  uncover: (state, context) =>
    showTable(state, hiddenAfter(standingIn(state, context.room).lines, state.hidden), context),
  end,
  again: playAgain,
};

export function goOn(state: QuizState, context: QuizContext): void {
  MOVES[moveOf(state)](state, context);
}

/** The index of the previous question, if its round is still open for answers. */
export function placeBefore(state: QuizState): number | undefined {
  const place = state.phase === 'collect' ? state.at : state.at - 1;
  return isByRound(state) &&
    ['asking', 'collect'].includes(state.phase) &&
    state.asked[place]?.stage === 'open'
    ? place
    : undefined;
}

const PAUSES_MS: Partial<Record<QuizState['phase'], number>> = {
  title: 6000,
  judged: 6000,
  leaders: 5000,
  table: 4000,
};

/** How long a step stays up in a quiz that runs by itself. A clock that the host has stopped stays stopped. */
export function pauseOf(state: QuizState): number | undefined {
  if (!state.options.auto || isByRound(state)) return undefined;
  const isUnstarted =
    moveOf(state) === 'clock' && state.clockMs === 0 && at(state.asked, state.at).exhibit !== undefined;
  return isUnstarted ? 0 : PAUSES_MS[state.phase];
}
