import type { Forecasting } from '../../../../engine/forecast';
import type { Forecast } from '../../../../kit/results';
import { at } from '../../../../lists';
import { roughRandom, type Random } from '../../../../random';
import type { WhammyState } from '../../state';
import { refereeStep } from '../referee/next-step';
import type { RefereeChoice, RefereeStep } from '../referee/step';
import { phaseOf } from '../rounds';
import { moveOf, positionOf, type Move, type Position } from './position';
import { Rollout } from './rollout';

/**
 * The budget for a forecast, in simulated spins.
 * It takes the same time throughout a game, and is more precise near the end.
 */
const WORK = 300_000;
/** A computer player decides on the show's thread, so it gets a much smaller budget. */
const EXPERTS_WORK = 10_000;
/** An expert follows the forecast only if the choices differ by at least this many standard errors. */
const CLEAR = 1;

function estimate(
  position: Position,
  work: number,
  random: Random,
  move?: Move,
): { chances: number[]; rollouts: number } {
  const wins = position.players.map(() => 0);
  let rollouts = 0;
  for (let done = 0; done < work; rollouts++) done += new Rollout(position, random, move).addTo(wins);
  return { chances: wins.map((count) => Math.round((1e4 * count) / rollouts) / 1e4), rollouts };
}

export function forecastOf(position: Position, random: Random, work = WORK): Forecast {
  const each = work / (1 + position.moves.length);
  return {
    chances: estimate(position, each, random).chances,
    choices: position.moves.map(({ seat, label, move }) => ({
      player: seat + 1,
      label,
      chance: at(estimate(position, each, random, move).chances, seat),
    })),
  };
}

/** The choice with the best chance of winning, unless the choices are too close to call. */
export function expertChoice(
  state: WhammyState,
  step: RefereeStep,
  random: Random,
): RefereeChoice | undefined {
  if (step.dilemma === undefined) return undefined;
  const position = positionOf(state, step);
  const quick = roughRandom(random(2 ** 31));
  const rated = position.moves
    .map(({ seat, move }) => {
      const { chances, rollouts } = estimate(position, EXPERTS_WORK / position.moves.length, quick, move);
      const chance = at(chances, seat);
      return { move, chance, variance: (chance * (1 - chance)) / rollouts };
    })
    .toSorted((a, b) => b.chance - a.chance);
  const [best, worst] = [at(rated, 0), at(rated, rated.length - 1)];
  return best.chance - worst.chance > CLEAR * Math.sqrt(best.variance + worst.variance)
    ? step.choices.find((choice) => moveOf(choice) === best.move)
    : undefined;
}

export const FORECASTING: Forecasting<WhammyState> = {
  positionOf(state) {
    const { mode, options, referee, display, bonusGame } = state;
    if (options.patterns || bonusGame || referee.bonus || phaseOf(state) === 'over') return null;
    if (mode === 'manual') return display.chances ? positionOf(state, undefined) : null;
    // While a spin is unresolved, the scores don't yet show where the game stands.
    return referee.play || state.live.spin ? undefined : positionOf(state, refereeStep(state));
  },
  of: (position, random) => forecastOf(position as Position, random),
  isOnAir: ({ display }) => display.chances,
};
