import type { Person } from '@shared/evening/evening';
import { PhoneClock } from '@shared/input/phone-clock';
import { common, inCrowd, onPhone } from '@shared/kit/common-words';
import type { FromBrowser } from '@shared/protocol/messages';
import type { PhoneView } from '@shared/protocol/phone-view';
import type { Look } from '@shared/protocol/presentation';
import { DONE, invalid, type Outcome } from '@shared/refusal';
import type { ShowLoop } from '../evening/show-loop';
import type { Connection } from './connection';

const PING_MS = 1000;
/** The first pings come quickly, so that a phone that has just joined is judged fairly. */
const FIRST_PINGS = { count: 10, ms: 60 };
const MOST_UNANSWERED = 8;

export type PhoneMessage = Extract<FromBrowser, { type: 'pong' | 'press' | 'choose' | 'enter' }>;

/** Whose a phone's code is, and which seat it plays. */
export interface PhonePlace {
  seat: number | undefined;
  person: Person | undefined;
  points: number;
}

function sittingOut({ name, color }: Person, points: number): PhoneView {
  return {
    seat: 0,
    name,
    color,
    score: common('points', { count: points }),
    status: onPhone('sittingOut'),
    question: '',
    clock: null,
    ending: null,
    history: [],
    step: 0,
    button: null,
    choices: [],
    columns: 1,
    entry: null,
    missed: null,
  };
}

const PHONES_WORDS = [
  ...Object.keys(onPhone.catalogue),
  ...Object.keys(inCrowd.catalogue),
  'order.thanks',
  'common.points',
  'common.right',
  'common.wrong',
];

/** With only the words that a phone says by itself. */
export function phonesLook({ dress, fonts, locale }: Look): Look {
  const words = Object.fromEntries(
    PHONES_WORDS.flatMap((key) => (locale.words[key] === undefined ? [] : [[key, locale.words[key]]])),
  );
  return { dress, fonts, locale: { ...locale, words } };
}

/** One phone. Its seat is looked up afresh for everything, so that revoking or moving it holds at once. */
export class Phone {
  readonly clock = new PhoneClock();
  readonly #connection: Connection;
  readonly #loop: ShowLoop;
  readonly #isRemote: boolean;
  readonly #placeOf: () => PhonePlace;
  readonly #sentAt = new Map<number, number>();
  #pings = 0;
  #timer: NodeJS.Timeout | undefined;
  #shown: string | undefined;

  constructor(connection: Connection, loop: ShowLoop, placeOf: () => PhonePlace, isRemote: boolean) {
    this.#isRemote = isRemote;
    this.#connection = connection;
    this.#loop = loop;
    this.#placeOf = placeOf;
    this.#ping();
    this.refresh();
  }

  get place(): PhonePlace {
    return this.#placeOf();
  }

  get seat(): number | undefined {
    return this.place.seat;
  }

  /** Sends the phone its seat's view, if that has changed. */
  refresh(): void {
    const { seat, person, points } = this.place;
    const view =
      seat === undefined
        ? person
          ? sittingOut(person, points)
          : null
        : this.#loop.dispatcher.contestants.phoneView(seat);
    const look = phonesLook(this.#loop.broadcast.audienceView.presentation);
    const shown = JSON.stringify([view, look]);
    if (shown !== this.#shown)
      this.#connection.send({ type: 'seat', now: this.#loop.now(), view, look, isRemote: this.#isRemote });
    this.#shown = shown;
  }

  handle(message: PhoneMessage): Outcome {
    const now = this.#loop.now();
    if (message.type === 'pong') {
      const sentAt = this.#sentAt.get(message.ping);
      if (sentAt !== undefined) this.clock.add(sentAt, message.at, now);
      this.#sentAt.delete(message.ping);
      return DONE;
    }
    const { seat, person } = this.place;
    if (seat === undefined)
      return invalid(
        person
          ? 'You are sitting this game out.'
          : "This phone has no seat. Scan a seat's code in the console.",
      );
    return this.#loop.act(({ contestants }) => {
      if (message.type === 'press')
        return contestants.press(seat, this.clock.madeAt(message.at, now), message.step);
      return message.type === 'enter'
        ? contestants.enter(seat, message.text, message.step)
        : contestants.choose(seat, message.id);
    });
  }

  end(): void {
    clearTimeout(this.#timer);
  }

  #ping(): void {
    const ping = ++this.#pings;
    this.#sentAt.delete(ping - MOST_UNANSWERED);
    this.#sentAt.set(ping, this.#loop.now());
    this.#connection.send({ type: 'ping', ping });
    this.#timer = setTimeout(() => this.#ping(), ping < FIRST_PINGS.count ? FIRST_PINGS.ms : PING_MS);
  }
}
