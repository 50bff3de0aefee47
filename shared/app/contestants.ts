import { Buzzers, type BuzzRank } from '../input/buzzers';
import type { Call } from '../engine/command';
import { DONE, refused, type Outcome } from '../refusal';
import type { PhoneView, Seat } from '../kit/seats';
import type { SettingsPort } from './services';
import type { Show } from '../engine/show';

const TESTING = {
  status: 'The host is testing the buzzers.',
  button: { kind: 'act', label: 'TEST' },
} as const;
const ON_A_BREAK = { status: 'The show is on a break.', button: { kind: 'wait', label: 'WAIT' } } as const;

export interface ContestantsView {
  seats: { name: string; human: boolean; inputs: string[]; presses: number }[];
  placings: BuzzRank[];
  /** The seat that the next key or gamepad button will be given to. */
  learning: number | null;
}

/** What contestants do for themselves, by phone, gamepad or USB buzzer. A seat gets only what its game offers it. */
export class Contestants {
  learning: number | null = null;
  /** The longest that a connected phone's press can take to arrive. */
  slowestMs = 0;
  readonly #buzzers = new Buzzers();
  readonly #presses = new Map<number, number>();
  readonly #show: Show;
  readonly #settings: SettingsPort;
  #known: { state: object; seats: Seat[] } | undefined;
  readonly #isTesting: () => boolean;
  readonly #run: (call: Call) => Outcome;

  constructor(show: Show, settings: SettingsPort, run: (call: Call) => Outcome, isTesting: () => boolean) {
    this.#isTesting = isTesting;
    this.#show = show;
    this.#settings = settings;
    this.#run = run;
    this.watch();
  }

  get nextDue(): number | undefined {
    return this.#buzzers.nextDue;
  }

  /** Call it after every change of the show. */
  watch(): void {
    if (!this.#armed && this.#show.game.isRunning(this.#show.state)) this.#buzzers.forget();
    this.#buzzers.setArmed(this.#armed, this.#show.now);
  }

  tick(): void {
    const button = this.#seats[(this.#buzzers.decide(this.#show.now) ?? 0) - 1]?.button;
    if (button?.kind === 'buzz') this.#run(button.call);
  }

  /** The big button. */
  press(seat: number, madeAt = this.#show.now): Outcome {
    const button = this.#seats[seat - 1]?.button;
    if (!button) return refused('This game has no such seat.');
    this.#presses.set(seat, (this.#presses.get(seat) ?? 0) + 1);
    if (this.#timeOut) return DONE;
    if (button.kind === 'act') return this.#run(button.call);
    if (button.kind === 'wait' && this.#armed) return refused('This one is not yours.');
    const verdict = this.#buzzers.press(seat, madeAt, this.#settings.value.lockoutMs, this.slowestMs);
    return verdict === 'counted' ? DONE : refused(verdict === 'early' ? 'Too early.' : 'Locked out.');
  }

  choose(seat: number, id: string): Outcome {
    if (this.#timeOut) return refused(this.#timeOut.status);
    const choice = this.#seats[seat - 1]?.choices.find((each) => each.id === id);
    return choice ? this.#run(choice.call) : refused('That is not a choice of yours just now.');
  }

  enter(seat: number, text: string): Outcome {
    if (this.#timeOut) return refused(this.#timeOut.status);
    const entry = this.#seats[seat - 1]?.entry;
    return entry ? this.#run({ id: entry.command, args: { text } }) : refused('It is not your turn to type.');
  }

  /** A key or a gamepad's button. Says whether it is a buzzer's, and so has been dealt with. */
  hear(input: string): boolean {
    const { buzzers } = this.#settings.value;
    if (this.learning !== null) {
      this.#settings.update({
        buzzers: [...buzzers.filter((each) => each.input !== input), { input, seat: this.learning }],
      });
      this.learning = null;
      return true;
    }
    const seat = buzzers.find((each) => each.input === input)?.seat;
    if (seat !== undefined) this.press(seat);
    return seat !== undefined;
  }

  phoneView(seat: number): PhoneView {
    const own = this.#seats[seat - 1];
    const offered = own && this.#timeOut ? { ...own, ...this.#timeOut, choices: [], entry: undefined } : own;
    const { name = '', score = '', status = 'This game has no seat for you.', choices = [] } = offered ?? {};
    const { kind, label } = offered?.button ?? { kind: 'wait', label: 'WAIT' };
    return {
      seat,
      name,
      score,
      status,
      button: { kind, label },
      choices: choices.map((choice) => ({
        id: choice.id,
        label: choice.label,
        ...(choice.taken && { taken: true }),
      })),
      columns: offered?.columns ?? 1,
      entry: offered?.entry ? { label: offered.entry.label, length: offered.entry.length } : null,
      lockedUntil: this.#buzzers.lockedUntil(seat),
    };
  }

  view(): ContestantsView {
    const inputsOf = (seat: number): string[] =>
      this.#settings.value.buzzers.flatMap((each) => (each.seat === seat ? each.input : []));
    return {
      seats: this.#seats.map(({ name, human }, index) => ({
        name,
        human,
        inputs: inputsOf(index + 1),
        presses: this.#presses.get(index + 1) ?? 0,
      })),
      placings: this.#buzzers.placings,
      learning: this.learning,
    };
  }

  /** No press plays during a test or a break. What is already running can still be stopped. */
  get #timeOut(): Pick<PhoneView, 'status' | 'button'> | undefined {
    const { state, game } = this.#show;
    if (game.isRunning(state)) return undefined;
    const { holding } = this.#settings.value;
    if (this.#isTesting() && (holding || !this.#armed)) return TESTING;
    return holding ? ON_A_BREAK : undefined;
  }

  get #armed(): boolean {
    return this.#seats.some(({ button }) => button.kind === 'buzz');
  }

  get #seats(): Seat[] {
    const { state, game } = this.#show;
    if (this.#known?.state !== state) this.#known = { state, seats: game.seats(state) };
    return this.#known.seats;
  }
}
