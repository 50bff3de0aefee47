import { at } from '../../../lists';
import type { WhammyState } from '../state';
import type { Options } from './referee/options';
import type { Round, RoundKind } from './round-kinds';

/** Boards and prizes are stored, and named in files, by the round of WHAMMY! that uses them. */
export const LOW_BOARD = 1;
export const SPIN_BOARD = 2;
export const HIGH_BOARD = 3;
export type BoardKey = typeof LOW_BOARD | typeof SPIN_BOARD | typeof HIGH_BOARD;

type Progress = Pick<WhammyState, 'round' | 'options' | 'bonusGame'>;

/** The current round. During the bonus game, this is the last round. */
export function roundOf({ round, options: { rounds } }: Progress): Round {
  return at(rounds, Math.min(round, rounds.length) - 1);
}

export function kindOf(state: Progress): RoundKind {
  return state.bonusGame ? 'bonus' : roundOf(state).kind;
}

export function isFirstRound({ round }: Progress): boolean {
  return round === 1;
}

export function isLastRound({ round, options }: Progress): boolean {
  return round >= options.rounds.length;
}

export function prizesOf({ stakes }: Round): typeof LOW_BOARD | typeof HIGH_BOARD {
  return stakes === 'high' ? HIGH_BOARD : LOW_BOARD;
}

export function boardOf(round: Round): BoardKey {
  return round.kind === 'questions' ? SPIN_BOARD : prizesOf(round);
}

/** The number of the first round that is played on a board, or 0. */
export function roundOn({ rounds }: Options, board: BoardKey): number {
  return rounds.findIndex((round) => boardOf(round) === board) + 1;
}

export function earnsSpins(kind: RoundKind): boolean {
  return kind === 'questions' || kind === 'both';
}

export function questionsOf({ kind, questions }: Round, options: Options): number {
  return kind === 'both' || (kind === 'questions' && !options.spinBoard)
    ? (questions ?? options.questions)
    : 0;
}

/** How many of this round's questions the referee has still to finish. */
export function questionsLeft(state: WhammyState): number {
  if (state.bonusGame || state.referee.bonus) return 0;
  return Math.max(0, questionsOf(roundOf(state), state.options) - state.referee.questionsDone);
}

/** The amount that this round is a race to, if it is one. */
export function targetOf(state: Progress): number | null {
  return kindOf(state) === 'spins' ? state.options.target : null;
}

/** The next round's number. A race doesn't use spins, so the round that earns them is skipped unless a bonus needs them. */
export function roundAfter(round: number, { rounds, target, bonus }: Options): number {
  const isIdle = rounds[round]?.kind === 'questions' && rounds[round + 1]?.kind === 'spins';
  return round + (isIdle && target !== null && (bonus === 'none' || bonus === 'game') ? 2 : 1);
}

/** In manual mode, a round is in its questions until the board is spun, and whenever the buzzers are on. */
export function phaseOf(state: WhammyState): 'questions' | 'board' | 'over' {
  const { mode, referee, live, winners } = state;
  if (winners.length > 0 || referee.nobodyWon) return 'over';
  if (live.spin || !earnsSpins(kindOf(state))) return 'board';
  const isAsking =
    mode === 'manual'
      ? state.buzzMode || !state.landed
      : questionsLeft(state) > 0 || (referee.asking && !referee.play);
  return isAsking || (kindOf(state) === 'questions' && !state.options.spinBoard && mode === 'referee')
    ? 'questions'
    : 'board';
}
