import { range } from 'es-toolkit';
import type { Show } from '../engine/show';
import { isUnnamed } from '../kit/seats';
import { at } from '../lists';
import { pick } from '../random';
import type { Contestants } from './contestants';

const THINK_MS = 2000;
/** How many times in ten an understudy takes the obvious choice. */
const TAKES_OBVIOUS = 7;

/** In a rehearsal, plays each seat that nobody is named for, as a phone would. A game's own computers play for themselves. */
export class Understudies {
  readonly #show: Show;
  readonly #contestants: Contestants;
  /** For each seat, the latest step at which it buzzed or typed alongside the others. It acts once in such a step. */
  readonly #actedIn = new Map<number, number>();
  #actedAt = 0;

  constructor(show: Show, contestants: Contestants) {
    this.#show = show;
    this.#contestants = contestants;
  }

  get nextDue(): number | undefined {
    return this.#seats.length === 0 ? undefined : Math.max(this.#show.stepBeganAt, this.#actedAt) + THINK_MS;
  }

  tick(): void {
    const { game, state, step, stepId, now, questions, random } = this.#show;
    const seats = this.#seats;
    if (now < (this.nextDue ?? Infinity)) return;
    const seat = seats.length > 1 ? pick(random, seats) : at(seats, 0);
    this.#actedAt = now;
    if (step.player !== seat) this.#actedIn.set(seat, stepId);

    const open = step.choices.flatMap((choice, index) =>
      choice.open && !choice.taken && step.player === seat ? { choice, index } : [],
    );
    const obvious =
      step.columns === undefined &&
      random(10) < TAKES_OBVIOUS &&
      open.find(({ choice }) => choice.role === 'obvious');
    if (step.entry && game.typing)
      this.#contestants.enter(seat, game.typing.suggest(state, questions, random, seat));
    else if (open.length === 0) this.#contestants.press(seat);
    else this.#contestants.choose(seat, `${stepId}.${(obvious || pick(random, open)).index}`);
  }

  /** The empty seats that have a move. In a one-player game there are none, since the person rehearsing plays. */
  get #seats(): number[] {
    const { game, step, stepId, seats, state, isHeld } = this.#show;
    const { player, entry, choices, buttons = [] } = step;
    if (isHeld || seats.length === 1) return [];
    const hasMove = (seat: number): boolean => {
      const hasButton = buttons.some((button) => button.player === seat);
      if (seat === player)
        return hasButton || entry !== undefined || choices.some(({ open, taken }) => open && !taken);
      const mayType = game.typing !== undefined && entry?.players?.includes(seat) === true;
      return this.#actedIn.get(seat) !== stepId && (mayType || (hasButton && player === null));
    };
    return range(1, seats.length + 1).filter(
      (seat) => at(seats, seat - 1).human && isUnnamed(at(state.players, seat - 1)) && hasMove(seat),
    );
  }
}
