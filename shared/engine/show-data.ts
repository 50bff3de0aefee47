import { applyChanges, copyOf } from './changes';
import type { Game, GameState } from './game';
import { History } from './history';

/** All that is stored of a show. */
export interface ShowData {
  game: Game;
  /** The state before the first record. */
  first: GameState;
  state: GameState;
  history: History;
}

export function newShowData(game: Game, state: GameState): ShowData {
  return { game, first: state, state, history: new History() };
}

/** A show as its journal would give it back, with nothing in motion. */
export function atRestOf({ game, first, state, history }: ShowData): ShowData {
  return { game, first, history, state: { ...state, live: first.live } };
}

/** A show as it stood after so many lines of its journal, to be looked at. */
export function asItWas({ game, first, history }: ShowData, lines: number): ShowData {
  const state = copyOf(first);
  for (const index of history.lines.slice(0, lines).keys())
    applyChanges(state, history.recordAt(index).changes);
  return newShowData(game, state);
}
