import type { Call } from '../call';
import { countdownIn } from '../engine/countdown';
import { scoresAreMoney } from '../engine/seats';
import type { Show } from '../engine/show';
import { isFoul } from '../kit/foul';
import { Buzzers } from '../input/buzzers';
import { onPhone } from '../kit/common-words';
import { formatScore } from '../kit/money';
import type { Choice, SeatButton, Step } from '../kit/step';
import type { ContestantsView } from '../protocol/dispatcher-view';
import type { SeatView } from '../protocol/phone';
import { DONE, type Outcome, refused } from '../refusal';
import type { Computer } from './settings';
import { pick } from 'es-toolkit';

interface TimeOut {
  status: string;
  button: NonNullable<SeatView['button']>;
}

const MISSES = { early: 'Too early.', late: 'Too late.', locked: 'Locked out.' };

export interface ContestantsNeeds {
  show: Show;
  settings: Computer;
  /** Runs a call, unless the step that it names has passed. */
  take(call: Call, step?: number): Outcome;
  isTesting(): boolean;
}

/** What contestants do for themselves, by phone, gamepad or USB buzzer. A seat gets only what the step offers it. */
export class Contestants {
  learning: number | null = null;
  /** The longest that a connected phone's press can take to arrive. */
  slowestMs = 0;
  readonly #buzzers = new Buzzers();
  readonly #presses = new Map<number, number>();
  readonly #needs: ContestantsNeeds;

  constructor(needs: ContestantsNeeds) {
    this.#needs = needs;
    this.watch();
  }

  get nextDue(): number | undefined {
    return this.#buzzers.nextDue;
  }

  /** Call it after every change of the show. */
  watch(): void {
    const { show } = this.#needs;
    this.#buzzers.setArmed(this.#armed, show.now);
    if (!this.#armed && show.isRunning) this.#buzzers.forget();
  }

  tick(): void {
    const button = this.#buttonOf(this.#buzzers.decide(this.#needs.show.now));
    if (button?.kind === 'buzz') this.#needs.take(button.call);
  }

  /** The big button. A buzz counts whichever step it was aimed at, since its time is what is judged. */
  press(seat: number, madeAt = this.#needs.show.now, step?: number): Outcome {
    const { show, settings } = this.#needs;
    if (!show.state.players[seat - 1]) return refused('This game has no such seat.');
    this.#presses.set(seat, (this.#presses.get(seat) ?? 0) + 1);
    if (this.#timeOut) return DONE;

    const button = this.#buttonOf(seat);
    if (button?.kind === 'act') return this.#needs.take(button.call, step ?? show.stepId);
    if (!button && this.#armed) return refused('This one is not yours.');
    const verdict = this.#buzzers.press(seat, madeAt, settings.value.lockoutMs, this.slowestMs);
    return verdict === 'counted' ? DONE : refused(MISSES[verdict]);
  }

  choose(seat: number, id: string): Outcome {
    if (this.#timeOut) return refused(this.#timeOut.status);
    const choice = this.#offerTo(seat).choices.find((each) => each.id === id && !each.taken);
    return choice
      ? this.#needs.take(choice.call, this.#needs.show.stepId)
      : refused('That is not a choice of yours just now.');
  }

  enter(seat: number, text: string, step = this.#needs.show.stepId): Outcome {
    if (this.#timeOut) return refused(this.#timeOut.status);
    const { entry } = this.#offerTo(seat);
    // A word goes on air at once. The host reads free text first.
    if (entry && !entry.isFree && isFoul(text)) return refused('Say that one to the host.');
    return entry
      ? this.#needs.take({ id: entry.command, args: { text, ...(entry.players && { player: seat }) } }, step)
      : refused('It is not your turn to type.');
  }

  /** Handles a key or a gamepad button, and returns true if it is a buzzer's. */
  hear(input: string): boolean {
    const { settings } = this.#needs;
    const { buzzers } = settings.value;
    if (this.learning !== null) {
      settings.update({
        buzzers: [...buzzers.filter((each) => each.input !== input), { input, seat: this.learning }],
      });
      this.learning = null;
      return true;
    }
    const seat = buzzers.find((each) => each.input === input)?.seat;
    if (seat !== undefined) this.press(seat);
    return seat !== undefined;
  }

  phoneView(seat: number): SeatView {
    const { show } = this.#needs;
    const own = show.seats[seat - 1];
    const timeOut = own && this.#timeOut;
    const { choices, entry } = this.#offerTo(seat);
    const { kind, label } = timeOut?.button ??
      this.#buttonOf(seat) ?? { kind: 'wait', label: own?.waiting ?? onPhone('wait') };
    const status = own?.human === false ? onPhone('computerSeat') : own?.status;
    return {
      kind: 'seat',
      seat,
      name: own?.name ?? '',
      score: !own || own.hidden || show.isHeld ? '' : formatScore(own.score, scoresAreMoney(show)),
      status: timeOut?.status ?? status ?? onPhone('noSeatInGame'),
      question: (!timeOut && show.step.onAir?.text) || '',
      step: show.stepId,
      button: { kind, label },
      choices: choices.map(
        ({ id, label: english, said = english, tag, taken, deed, color, note, right }, index) => ({
          id,
          label: said,
          tag,
          taken,
          deed,
          color,
          note,
          answer: right === undefined ? undefined : index,
        }),
      ),
      clock: timeOut ? null : countdownIn(show),
      ending: timeOut || !own ? null : own.wins ? 'won' : show.step.kind === 'over' ? 'over' : null,
      history: (!show.isHeld && own?.history) || [],

      columns: (!show.isHeld && show.step.columns) || 1,
      entry: entry ? pick(entry, ['label', 'length', 'isFree', 'isNumber']) : null,
      missed: this.#missOf(seat),
    };
  }

  view(): ContestantsView {
    const { show, settings } = this.#needs;
    return {
      seats: show.state.players.map(({ name }, index) => ({
        name,
        inputs: settings.value.buzzers.flatMap(({ seat, input }) => (seat === index + 1 ? input : [])),
        presses: this.#presses.get(index + 1) ?? 0,
      })),
      ranks: this.#buzzers.ranks,
      learning: this.learning,
    };
  }

  #missOf(seat: number): SeatView['missed'] {
    const [early, late] = [this.#buzzers.lockedUntil(seat), this.#buzzers.lateUntil(seat)];
    if (Math.max(early, late) <= this.#needs.show.now) return null;
    return early > late ? { label: onPhone('early'), until: early } : { label: onPhone('late'), until: late };
  }

  #offerTo(seat: number): { choices: (Choice & { id: string })[]; entry?: Step['entry'] } {
    const { step, stepId } = this.#needs.show;
    if (this.#timeOut) return { choices: [] };
    if (step.player !== seat)
      return { choices: [], entry: step.entry?.players?.includes(seat) ? step.entry : undefined };
    const choices = step.choices.flatMap((choice, index) =>
      choice.open ? { ...choice, id: `${stepId}.${index}` } : [],
    );
    return { choices, entry: step.entry };
  }

  #buttonOf(seat: number | undefined): SeatButton | undefined {
    return this.#needs.show.step.buttons?.find(({ player }) => player === seat);
  }

  /**
   * Presses don't reach the game during a break or a buzzer test. A test doesn't take the buzzers from a game
   * that is using them.
   */
  get #timeOut(): TimeOut | undefined {
    const { show } = this.#needs;
    const holding = show.isHeld;
    if (this.#needs.isTesting() && (holding || !(this.#armed || show.isRunning)))
      return { status: onPhone('testing'), button: { kind: 'act', label: onPhone('test') } };
    return holding
      ? { status: onPhone('onBreak'), button: { kind: 'wait', label: onPhone('wait') } }
      : undefined;
  }

  get #armed(): boolean {
    return this.#needs.show.step.buttons?.some(({ kind }) => kind === 'buzz') ?? false;
  }
}
