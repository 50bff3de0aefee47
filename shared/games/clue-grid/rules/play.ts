import { minBy, omit } from 'es-toolkit';
import type { Timing } from '../../../engine/game';
import { cancelTimer, keepKeysWaiting, resetClock } from '../../../kit/clock';
import { type GameResult, leadersOf, placed } from '../../../kit/results';
import { refuse } from '../../../refusal';
import type { GridContext } from '../events';
import { type Clue, type GridState, scoreOf } from '../state';
import { BUZZ_TIMER, passClue, putInPlay, runBoardClock, seatsIn } from './clues';
import { deal } from './deal';
import { beginFinal, putPensDown, qualifiersIn } from './final';
import { FINAL_MS } from './numbers';

/** Enter is ignored for this long after a clock runs out, because it was probably meant for the previous step. */
const SETTLING_MS = 700;

/** The first unplayed square, going down each category in turn. The category and the row count from 1. */
export function nextSquare({
  boards,
  board,
  live,
}: GridState): { category: number; row: number } | undefined {
  return (boards[board] ?? [])
    .map(({ clues }, index) => ({ category: index + 1, row: clues.findIndex(({ played }) => !played) + 1 }))
    .find(({ category, row }) => row > 0 && (live.category ?? category) === category);
}

export function isBoardOver(state: GridState): boolean {
  return state.isTimeUp || nextSquare(state) === undefined;
}

/** A clue for a tie-break: the file's tie clue, or else an unused final, or else a clue left on a board. */
function spareClue({ tieClue, finalClue, boards, asked }: GridState): Clue | undefined {
  const unplayed = boards.flat().flatMap(({ clues }) => clues.find(({ played }) => !played) ?? []);
  const final = asked.some(({ kind }) => kind === 'final') ? null : finalClue;
  return tieClue ?? final ?? (unplayed[0] && omit(unplayed[0], ['played']));
}

/** What follows the clue that has been judged, or the board whose time is up. */
export function comingIn(state: GridState): 'picking' | 'board' | 'final' | 'tie' | 'over' {
  const kind = state.asked.at(-1)?.kind ?? 'square';
  if (kind === 'square') {
    if (!isBoardOver(state)) return 'picking';
    if (state.board + 1 < state.boards.length) return 'board';
    if (state.options.final && state.finalClue && qualifiersIn(state).length > 0) return 'final';
  }
  return kind !== 'tie' && leadersOf(state.players).length > 1 && spareClue(state) ? 'tie' : 'over';
}

function beginBoard(state: GridState, board: number, context: GridContext): void {
  const lowest = minBy(seatsIn(state), (player) => scoreOf(state, player));
  Object.assign(state, {
    phase: 'picking',
    board,
    isTimeUp: false,
    ruling: null,
    control: board === 0 ? 1 : lowest,
  });
  state.live.instructions = false;
  resetClock(state);
  runBoardClock(state, context);
  context.describe(`Board ${board + 1}`);
  context.emit({ type: 'round.started', round: board + 1 });
}

export function begin(state: GridState, context: GridContext): void {
  if (state.boards.length === 0) deal(state, context);
  if (state.boards.length === 0) refuse('These questions make no board. Load another file.');
  beginBoard(state, 0, context);
}

export function outcomeOf(state: GridState): GameResult | null {
  if (state.phase !== 'over') return null;
  // The extra half point lets the tie-break's winner lead only while the scores are level.
  const players = state.players.map((player, index) => ({
    ...player,
    edge: index + 1 === state.tieWinner ? 0.5 : 0,
  }));
  return { placings: placed(players, ({ score, edge }) => score + edge) };
}

export function end(state: GridState, context: GridContext): void {
  resetClock(state);
  cancelTimer(state, BUZZ_TIMER);
  Object.assign(state, { phase: 'over', answerer: null, contenders: [], ruling: null });
  context.describe('The game is over');
  context.emit({
    type: 'game.won',
    players: (outcomeOf(state)?.placings ?? []).flatMap(({ place }, index) => (place === 1 ? index + 1 : [])),
  });
}

export function goOn(state: GridState, context: GridContext): void {
  const [coming, spare] = [comingIn(state), spareClue(state)];
  if (coming === 'picking') {
    [state.phase, state.ruling] = ['picking', null];
    runBoardClock(state, context);
    return context.describe('Back to the board');
  }
  if (coming === 'board') return beginBoard(state, state.board + 1, context);
  resetClock(state);
  if (coming === 'final' && state.finalClue) return beginFinal(state, state.finalClue, context);
  if (coming === 'over' || !spare) return end(state, context);
  putInPlay(state, spare, { kind: 'tie', square: null }, context);
  [state.phase, state.contenders] = ['reading', leadersOf(state.players)];
  context.describe('Tie-break');
  context.emit({ type: 'question.shown' });
}

export function limitMsOf({ phase, options }: GridState): number {
  return phase === 'writing' ? FINAL_MS : options.boardMinutes * 60_000;
}

export const TIMING: Timing<GridState> = {
  clock: {
    limitMs: limitMsOf,
    warnSeconds: 5,
    timeUp(state, context) {
      if (state.phase === 'writing' || state.phase === 'picking')
        keepKeysWaiting(state, SETTLING_MS, context);
      if (state.phase === 'writing') return putPensDown(state, context);
      // If a clue is in play when time runs out, it is still finished.
      [state.isTimeUp, state.live.category] = [true, null];
      context.describe("The board's time is up");
      context.emit({ type: 'time.up' });
    },
  },
  timers: {
    [BUZZ_TIMER](state, context) {
      passClue(state, context);
      keepKeysWaiting(state, SETTLING_MS, context);
    },
  },
};
