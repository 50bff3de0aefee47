import type { Show } from '../engine/show';
import { isUnnamed } from '../kit/seats';
import { at } from '../lists';
import { pick } from '../random';
import type { Contestants } from './contestants';

const THINK_MS = 2000;
/** Out of ten. */
const TAKES_OBVIOUS = 7;

/** In a rehearsal, plays each seat that nobody is named for, as a phone would. A game's own computers play for themselves. */
export class Understudies {
  readonly #show: Show;
  readonly #contestants: Contestants;
  #actedAt = 0;

  constructor(show: Show, contestants: Contestants) {
    this.#show = show;
    this.#contestants = contestants;
  }

  get nextDue(): number | undefined {
    return this.#seat === undefined ? undefined : Math.max(this.#show.stepBeganAt, this.#actedAt) + THINK_MS;
  }

  tick(): void {
    const { game, state, step, now, questions, random } = this.#show;
    const seat = this.#seat;
    if (seat === undefined || now < (this.nextDue ?? Infinity)) return;
    this.#actedAt = now;

    const open = step.choices.flatMap((choice, index) =>
      choice.open && !choice.taken ? { choice, index } : [],
    );
    const obvious =
      step.columns === undefined &&
      random(10) < TAKES_OBVIOUS &&
      open.find(({ choice }) => choice.role === 'obvious');
    if (step.entry && game.suggest) this.#contestants.enter(seat, game.suggest(state, questions, random));
    else if (open.length === 0) this.#contestants.press(seat);
    else this.#contestants.choose(seat, `${this.#show.stepId}.${(obvious || pick(random, open)).index}`);
  }

  /** The empty seat whose move it is. Someone who rehearses a game for one is its player. */
  get #seat(): number | undefined {
    const { step, seats, state, isHeld } = this.#show;
    const { player, entry, choices, buttons = [] } = step;
    const seat = player === null ? undefined : seats[player - 1];
    if (
      isHeld ||
      player === null ||
      !seat?.human ||
      !isUnnamed(at(state.players, player - 1)) ||
      seats.length === 1
    )
      return undefined;
    const canAct =
      entry !== undefined ||
      choices.some(({ open, taken }) => open && !taken) ||
      buttons.some((button) => button.player === player && button.kind === 'act');
    return canAct ? player : undefined;
  }
}
