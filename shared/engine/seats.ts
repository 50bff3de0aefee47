import { onPhone } from '../kit/common-words';
import type { Player, Seat } from '../kit/seats';
import type { Step } from '../kit/step';
import type { Game, GameState } from './game';

/** Each player as the game describes them, with what it leaves unsaid filled in. */
export function seatsIn(game: Game, state: GameState, step: Step): Seat[] {
  const own = game.seats?.(state, step) ?? [];
  const placings = state.players.length > 1 ? game.outcome(state)?.placings : undefined;
  return state.players.map(({ name, score }, index) => ({
    name,
    score,
    human: true,
    active: step.player === index + 1,
    wins: placings?.[index]?.place === 1,
    note: '',
    hidden: false,
    status: step.said ?? step.headline,
    waiting: onPhone('wait'),
    history: [],
    ...own[index],
  }));
}

export function scoresIn(game: Game, state: GameState): Player[] {
  return seatsIn(game, state, game.step(state)).map(({ name, score }) => ({ name, score }));
}

export function scoresAreMoney({ game, state }: { game: Game; state: GameState }): boolean {
  return game.modes[state.mode]?.money ?? false;
}

/** A game with no seats is played by the crowd alone. */
export function isCrowds({ state }: { state: GameState }): boolean {
  return state.players.length === 0;
}
