import { makeAutoObservable } from 'mobx';
import { BEAT_MS, CROWD_SOCKET_PATH } from '@shared/protocol/link';
import type { FromPhone, KeypadView, PhoneView, SeatView, ToPhone } from '@shared/protocol/phone';
import type { Outcome } from '@shared/refusal';
import { Aim, type Touched } from '../link/aim';
import { moveTo } from '../link/lookout';
import { setMainTime } from '../link/main-time';
import { Socket, socketAt } from '../link/socket';
import { wearLook } from '../stage/look';
import { type Luggage, moveGuest } from './moving';
import { Outbox } from './outbox';
import { vibrate } from './vibrate';

/** The ways to connect to the crowd's thread, which are tried in turn. */
const WAYS = ['direct', 'relayed', 'polled'] as const;
const POLLED = '/api/crowd';

const TOKEN_KEY = 'big-board-guest';
const HAMMERING_MS = 600;

/** Returns the guest's token, which is stored so that it survives a reload or scanning the code again. */
function ownToken(brought: string | undefined): string {
  const fresh = brought ?? crypto.getRandomValues(new Uint32Array(5)).join('-');
  try {
    const token = brought ?? localStorage.getItem(TOKEN_KEY) ?? fresh;
    localStorage.setItem(TOKEN_KEY, token);
    return token;
  } catch {
    // With cookies blocked, the page's history entry is the only storage left.
    history.replaceState(history.state ?? fresh, '');
    return String(history.state);
  }
}

const pollIn = (view: PhoneView | undefined): KeypadView['poll'] =>
  view?.kind === 'keypad' ? view.poll : null;

/** Whether the phone has something for its holder to do. */
const isCalled = (view: PhoneView | undefined): boolean =>
  view?.kind === 'seat' &&
  ((view.button?.kind ?? 'wait') !== 'wait' || view.choices.length > 0 || view.entry !== null);

/** One phone: a buzzer while its holder has a seat, and a keypad while they have none. */
export class PhoneStore {
  /** Undefined until the show has answered. */
  view: PhoneView | undefined = undefined;
  connected = false;
  /** Changes with the theme or the words, so that components that read it redraw without losing typed text. */
  look = 0;
  /** True if the phone's holder can't see the room's screens. */
  isRemote = false;
  readonly outbox = new Outbox((poll, answer) => this.#socket.send({ type: 'answer', poll, ...answer }));
  /** Why the last press did not count, for as long as that is shown. */
  missed: string | null = null;
  /** The text in the seat's entry box, and the question that it was typed for. It survives the holding screen. */
  typed = { for: '', text: '' };
  readonly aim = new Aim();
  readonly token: string;
  /** True if the token is a code from the host, rather than one that the phone made itself. */
  readonly hasCode: boolean;
  readonly #socket: Socket<FromPhone, ToPhone>;
  /** The number of connection attempts since the last success. */
  #attempts = 0;
  /** Polling costs the host's computer more, so it is only for a phone on which no socket has ever opened. */
  #hasHadSocket = false;
  #pressed = { at: -Infinity, step: NaN };
  #unlock: ReturnType<typeof setTimeout> | undefined;

  constructor(code: string, luggage?: Luggage) {
    this.outbox.take(luggage?.drafts ?? []);
    this.hasCode = code !== '';
    // Pad the code, so that even a short, mistyped one passes validation and the phone is told that it has no seat.
    this.token = this.hasCode ? code.padEnd(16, '-') : ownToken(luggage?.token);
    makeAutoObservable(this);
    // A whole hall reconnects at once after a restart, so each guest waits a random time.
    const wait = this.hasCode ? 200 : 300 + Math.random() * 1200;
    this.#socket = new Socket(
      { type: 'hello', token: this.token },
      {
        address: () => this.#address(),
        retryMs: [wait, wait * 1.5],
        onMoved: (lookout) =>
          this.hasCode
            ? moveTo(lookout)
            : moveGuest(lookout, () => ({ token: this.token, drafts: [...this.outbox.drafts] })),
      },
    );
    this.#socket.onMessage = (message) => this.receive(message);
    this.#socket.onConnected = (connected) => {
      this.set({ connected });
      const wasPolled = WAYS[(this.#attempts - 1) % WAYS.length] === 'polled';
      if (connected) this.#hasHadSocket ||= !wasPolled;
      if (connected) this.#attempts = 0;
      if (connected) this.outbox.sendAgain();
    };
    document.addEventListener('visibilitychange', () => {
      const { view } = this;
      if (document.hidden && view?.kind === 'keypad' && view.isWatched)
        void this.#socket.send({ type: 'away' });
    });
  }

  set(changes: Partial<Pick<PhoneStore, 'connected' | 'missed' | 'typed'>>): void {
    Object.assign(this, changes);
  }

  receive(message: ToPhone): void {
    if (message.type === 'ping')
      return void this.#socket.send({ type: 'pong', ping: message.ping, at: performance.now() });
    if (message.type === 'look') {
      wearLook(message.look);
      this.look++;
      return;
    }
    const { view, now } = message;
    const poll = pollIn(view);
    setMainTime(now);
    if (
      (poll?.kind === 'question' && poll.id !== pollIn(this.view)?.id) ||
      (isCalled(view) && !isCalled(this.view))
    )
      vibrate('called');

    this.aim.show(view.kind === 'seat' ? view.step : (poll?.id ?? 0));
    [this.view, this.isRemote] = [view, message.isRemote];

    const missed = view.kind === 'seat' && view.missed && view.missed.until > now ? view.missed : null;
    this.missed = missed?.label ?? null;
    clearTimeout(this.#unlock);
    if (missed) this.#unlock = setTimeout(() => this.set({ missed: null }), missed.until - now);
  }

  join(name: string, team: string): Promise<Outcome> {
    return this.#socket.send({ type: 'join', name, team });
  }

  /** Sends the touch's own timestamp, which is earlier than now. A buzz is sent even if the step has only just changed. */
  press(touch: Touched): void {
    const step = this.#seat?.button?.kind === 'buzz' ? this.#seat.step : this.aim.stepOf(touch);
    if (step === undefined) return;
    this.#pressed = { at: touch.timeStamp, step };
    void this.#socket.send({ type: 'press', at: touch.timeStamp, step });
    vibrate('press');
  }

  choose(id: string, touch: Touched): void {
    const seat = this.#seat;
    // A player who hammers STOP must not also hit the choice that takes its place.
    const isHammering =
      this.#pressed.step !== seat?.step && touch.timeStamp - this.#pressed.at < HAMMERING_MS;
    if (!seat || isHammering || this.aim.choiceStepOf(touch) !== seat.step) return;
    void this.#socket.send({ type: 'choose', id });
    vibrate('press');
  }

  /** Whether a touch was meant for what the phone now shows, and not for the question before. */
  isAimed(touch: Touched): boolean {
    return this.aim.stepOf(touch) === (pollIn(this.view)?.id ?? 0);
  }

  takeOffer(): void {
    void this.#socket.send({ type: 'offer' });
  }

  enter(text: string): Promise<Outcome> {
    return this.#socket.send({ type: 'enter', text, step: this.#seat?.step });
  }

  get #seat(): SeatView | undefined {
    return this.view?.kind === 'seat' ? this.view : undefined;
  }

  /**
   * Connecting to the crowd's own port spares the show's thread.
   * A firewall may block it, so other attempts use the main port.
   */
  async #address(): Promise<string> {
    const way = WAYS[this.#attempts++ % WAYS.length];
    if (way === 'polled' && !this.#hasHadSocket) return POLLED;
    const port = way === 'direct' ? await crowdsPort().catch(() => null) : null;
    return socketAt(CROWD_SOCKET_PATH, port ? `${location.hostname}:${port}` : undefined);
  }
}

async function crowdsPort(): Promise<number | null> {
  const giveUp = new AbortController();
  setTimeout(() => giveUp.abort(), BEAT_MS);
  const response = await fetch('/api/crowd/port', { signal: giveUp.signal, cache: 'no-store' });
  return ((await response.json()) as { port: number | null }).port;
}
