import { isEqual, pick, take, uniq } from 'es-toolkit';
import { Computer } from '@shared/desk/settings';
import { isCrowds } from '@shared/engine/seats';
import type { PictureAt } from '@shared/evening/crowd/answering';
import { CrowdViews } from '@shared/evening/crowd/views';
import type { Evening } from '@shared/evening/evening';
import type { Tonight } from '@shared/evening/tonight';
import { inCrowd, onPhone } from '@shared/kit/common-words';
import { unnamedSeatOf } from '@shared/kit/seats';
import { LIMITS } from '@shared/limits';
import { at } from '@shared/lists';
import { Memo } from '@shared/memo';
import { CONNECTION_OFF, type ConnectionState } from '@shared/protocol/connection-state';
import type { CrowdOnAir } from '@shared/protocol/crowd';
import type { FinalView, FromPhone } from '@shared/protocol/phone';
import type { Look } from '@shared/protocol/presentation';
import { GUEST_TOO_FAST, RateLimit } from '@shared/protocol/rate-limit';
import type { PhonesView } from '@shared/protocol/views';
import { DONE, invalid, type Outcome, refused } from '@shared/refusal';
import type { ShowLoop } from '../evening/show-loop';
import { lookoutFor } from '../network/lookout';
import type { Sequence } from '../storage/sequence';
import { ThreadKeeper } from './crowd-thread';
import { BATCH_MS, type CrowdThread, type Heard, type Trip } from './messages';
import { type CrowdReply, type CrowdRequest, Reception } from './reception';

/** The stage is drawn first, and the guests' phones a moment later. */
const REFRESH_MS = 150;
/** So many views are made at a time, so that a key never waits long behind them. */
const SLICE = 250;
/** How often the screens hear of answers and newcomers. A question's tally is told at once. */
const NEWS_MS = 400;
const MOST_RATES_KEPT = 2 * LIMITS.people;

const PHONES_WORDS = [
  ...Object.keys(onPhone.catalogue),
  ...Object.keys(inCrowd.catalogue),
  'order.thanks',
  'common.points',
  'common.right',
  'common.wrong',
];

/** Trims the look to the messages that a phone's page uses itself. */
function phonesLook({ dress, fonts, locale }: Look): Look {
  return { dress, fonts, locale: { ...locale, words: pick(locale.words, PHONES_WORDS) } };
}

export interface PhonesNeeds {
  tonight: Tonight;
  loop: ShowLoop;
  settings: Computer;
  sequence: Pick<Sequence, 'isBehind'>;
  startThread(): CrowdThread;
  pictureAt: PictureAt;
}

/** Decides what each phone shows and what its messages do. A phone is a buzzer while its holder has a seat, and otherwise a keypad. */
export class Phones {
  /** The crowd's view as it was last sent to the screens. */
  onAir: CrowdOnAir;
  chat = CONNECTION_OFF;
  readonly reception: Reception;
  readonly views: CrowdViews;
  readonly thread: ThreadKeeper;
  readonly #tonight: Tonight;
  readonly #loop: ShowLoop;
  readonly #settings: Computer;
  readonly #pictureAt: PictureAt;
  /** The tokens that have a socket. */
  readonly #connected = new Set<string>();
  #connections = 0;
  #trips: Trip[] = [];
  readonly #stale = new Set<string>();
  readonly #inbox: { request: () => void; token: string; resolve: (reply: CrowdReply) => void }[] = [];
  readonly #rates = new Map<string, RateLimit>();
  readonly #timers = new Set<string>();
  readonly #memos = {
    setting: new Memo<void>(),
    guests: new Memo<void>(),
    seated: new Memo<[string, number][]>(),
    joined: new Memo<string[]>(),
  };

  constructor(needs: PhonesNeeds) {
    const { tonight } = needs;
    this.#tonight = tonight;
    this.#loop = needs.loop;
    this.#settings = needs.settings;
    this.#pictureAt = needs.pictureAt;
    this.reception = new Reception(tonight, needs.sequence, needs.settings);
    this.views = new CrowdViews(tonight, this.reception.crowd);
    this.thread = new ThreadKeeper({
      start: () => needs.startThread(),
      receive: (message) =>
        message.type === 'heard' ? this.#hear(message.heard) : this.#noteStatus(message),
      lost: () =>
        this.#hear([...this.#connected].map((token) => ({ token, at: 0, message: { type: 'bye' } }))),
    });
    this.onAir = this.#freshOnAir();
    let evening = tonight.realEvening;
    tonight.listeners.push(() => {
      if (evening !== tonight.realEvening) this.#carryOver(evening);
      evening = tonight.realEvening;
      this.onAir = this.#freshOnAir();
    });
  }

  /** The participants whose phones are connected. */
  get joined(): string[] {
    const { season, people } = this.#tonight.evening;
    return this.#memos.joined.of(
      [this.#connections, season.book.revisionOf('phones'), ...people.revision],
      () =>
        uniq([...this.#connected].flatMap((token) => season.holderOf(token) ?? [])).filter(
          (holder) => unnamedSeatOf(holder) ?? people.isPresent(holder),
        ),
    );
  }

  get seated(): PhonesView['seated'] {
    return this.#seats.flatMap(([token, seat]) =>
      seat > 0 ? { seat, roundTrip: this.#trips.find((trip) => trip.token === token)?.roundTrip ?? 0 } : [],
    );
  }

  /** Call it after each change, once the screens have been told. */
  follow(lan: boolean): void {
    const { evening, show } = this.#tonight;
    const { crowd } = this.reception;
    crowd.follow(Date.now());

    const { presentation } = this.#loop.broadcast.stageView;
    const { chatAddress, channel } = evening.plan.value.crowd;
    const settings = this.#settings.value;
    this.#memos.setting.of(
      [
        lan,
        settings.standby,
        chatAddress,
        channel,
        presentation.locale,
        presentation.fonts,
        JSON.stringify(presentation.dress),
      ],
      () =>
        this.thread.set({
          lan,
          look: phonesLook(presentation),
          chat: { chatAddress, channel },
          lookout: lookoutFor('phone', settings),
        }),
    );
    if (!this.#settings.leads) return;
    this.#showSeats();
    this.#memos.guests.of([...this.views.revision, this.#seats, this.reception.isStored], () => {
      this.#refresh(this.#connected);
      if (show.step.polls?.[0]?.kind === 'question' || isCrowds(show))
        this.#later('tally', 0, () => this.#tellNews());
      else this.#later('news', NEWS_MS, () => this.#tellNews());
    });
  }

  /** A join or an answer that came over HTTP. */
  ask(token: string, request: CrowdRequest): Promise<CrowdReply> {
    if (this.#rates.size > MOST_RATES_KEPT) this.#rates.clear();
    const rate = this.#rates.get(token) ?? new RateLimit(LIMITS.crowdMessagesPerSecond);
    if (this.#tonight.evening.season.holderOf(token)) this.#rates.set(token, rate);
    if (!rate.allows(performance.now())) return Promise.resolve({ status: 429, error: GUEST_TOO_FAST });
    const now = Date.now();
    return new Promise((resolve) => {
      this.#inbox.push({ token, resolve, request: () => this.reception.take(token, request, now) });
      this.#later('inbox', BATCH_MS, () => this.#takeInbox());
    });
  }

  /** Guests whose phones are still connected when the season's next evening begins are in its crowd too. */
  #carryOver({ season, people }: Evening): void {
    const { evening } = this.#tonight;
    if (season !== evening.season || evening.left.length > 0) return;
    const staying = [...this.#connected].filter((token) => people.isInCrowd(season.holderOf(token) ?? ''));
    this.reception.batch(staying.map((token) => () => this.reception.greet(token)));
  }

  /** Does the work after a while, unless work of that name is waiting already. */
  #later(name: string, ms: number, work: () => void): void {
    if (this.#timers.has(name)) return;
    this.#timers.add(name);
    setTimeout(() => {
      this.#timers.delete(name);
      this.#loop.guard.run('The crowd', work);
    }, ms).unref();
  }

  #hear(all: readonly Heard[]): void {
    const outcomes: [number, Outcome][] = [];
    const waiting = this.#inbox.length;
    for (const heard of all) {
      if ('chat' in heard) {
        this.#inbox.push({
          token: '',
          resolve() {},
          request: () => this.reception.hearChat(heard.chat, heard.at),
        });
        continue;
      }
      const { token, message, serial = 0 } = heard;
      const resolve = (reply: CrowdReply): void =>
        void outcomes.push([serial, 'error' in reply ? refused(reply.error) : DONE]);
      if (message.type === 'hello' || message.type === 'bye') {
        this.#connected[message.type === 'hello' ? 'add' : 'delete'](token);
        this.#connections++;
        this.#inbox.push({
          token,
          resolve() {},
          request: () => {
            if (message.type === 'hello') this.reception.greet(token);
          },
        });
      } else if (message.type === 'join' || message.type === 'answer' || message.type === 'away')
        this.#inbox.push({ token, resolve, request: () => this.reception.take(token, message, heard.at) });
      else
        outcomes.push([
          serial,
          message.type === 'offer' ? this.#takeOffer(token) : this.#play(token, message),
        ]);
    }
    if (this.#inbox.length > waiting) this.#takeInbox();
    if (outcomes.length > 0) this.thread.post({ type: 'outcomes', outcomes });
  }

  #takeInbox(): void {
    const inbox = this.#inbox.splice(0);
    const replies = this.reception.batch(inbox.map(({ request }) => request));
    inbox.forEach(({ resolve }, index) => resolve(at(replies, index)));
    this.#showSeats();
    this.#refresh(inbox.map(({ token }) => token));
    this.#later('console', NEWS_MS, () => this.#tellNews(true));
  }

  #play(token: string, message: Extract<FromPhone, { type: 'press' | 'choose' | 'enter' }>): Outcome {
    const seat = this.reception.seatOf(token);
    if (!seat || !this.#settings.leads) return invalid('This phone has no seat in this game.');
    return this.#loop.act(({ contestants }) => {
      if (message.type === 'press') return contestants.press(seat, message.at, message.step);
      return message.type === 'enter'
        ? contestants.enter(seat, message.text, message.step)
        : contestants.choose(seat, message.id);
    });
  }

  /** Runs the command that the game offers this phone's holder, such as playing their joker. */
  #takeOffer(token: string): Outcome {
    const { show, evening } = this.#tonight;
    const holder = evening.season.holderOf(token);
    const isHere = holder !== undefined && evening.people.isInCrowd(holder) && !show.isHeld;
    const call = isHere ? show.game.crowd?.phones?.(show.state, show.room).of(holder).offer?.call : undefined;
    return call ? this.#loop.act((dispatcher) => dispatcher.run(call)) : refused(inCrowd('nothingOpen'));
  }

  #noteStatus({ chat, trips }: { chat: ConnectionState; trips: Trip[] }): void {
    [this.chat, this.#trips] = [chat, trips];
    this.#loop.act();
  }

  /** Each connected token that has a seat, with that seat. */
  get #seats(): [string, number][] {
    const { evening, phoneHolders } = this.#tonight;
    const { book } = evening.season;
    const inputs = [this.#connections, book.revisionOf('phones'), book.revisionOf('people'), phoneHolders];
    return this.#memos.seated.of(inputs, () =>
      [...this.#connected].flatMap((token): [string, number][] => {
        const seat = this.reception.seatOf(token);
        return seat === undefined ? [] : [[token, seat]];
      }),
    );
  }

  #showSeats(): void {
    const { contestants } = this.#loop.dispatcher;
    const seats = this.#seats;
    contestants.slowestMs = Math.max(0, ...this.#trips.map(({ mostCorrection }) => mostCorrection));
    if (seats.length > 0 && this.#settings.leads)
      this.thread.post({
        type: 'views',
        views: seats.map(([token, seat]) => [token, this.#finalOf(token) ?? contestants.phoneView(seat)]),
      });
  }

  #finalOf(token: string): FinalView | undefined {
    return this.views.finals?.(this.#tonight.evening.season.holderOf(token));
  }

  #refresh(tokens: Iterable<string>): void {
    for (const token of tokens) if (this.#connected.has(token)) this.#stale.add(token);
    if (this.#stale.size > 0 && this.#settings.leads)
      this.#later('views', REFRESH_MS, () => this.#showGuests());
  }

  #showGuests(): void {
    const viewOf = this.views.forPhones(this.reception.isStored, this.#pictureAt);
    const tokens = take([...this.#stale], SLICE);
    for (const token of tokens) this.#stale.delete(token);
    const guests = tokens.filter((token) => this.reception.seatOf(token) === undefined);
    this.thread.post({
      type: 'views',
      views: guests.map((token) => [
        token,
        this.#finalOf(token) ?? viewOf(this.#tonight.evening.season.holderOf(token)),
      ]),
    });
    if (this.#stale.size > 0) this.#later('views', 0, () => this.#showGuests());
  }

  #freshOnAir(): CrowdOnAir {
    this.reception.crowd.follow(Date.now());
    return this.views.onAir();
  }

  /**
   * Tells the screens if the crowd's view has changed. `anyway` forces an update, for a change that only the
   * console shows.
   */
  #tellNews(anyway = false): void {
    const onAir = this.views.onAir();
    const isNews = !isEqual(onAir, this.onAir);
    if (isNews) this.onAir = onAir;
    if (anyway || (isNews && (onAir.count > 0 || this.#loop.broadcast.stageView.presentation.crowd)))
      this.#loop.act();
  }
}
