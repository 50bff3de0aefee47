import type { FromBrowser, ToBrowser } from '@shared/protocol/messages';
import type { PhoneView } from '@shared/protocol/phone-view';
import type { Outcome } from '@shared/refusal';
import { makeAutoObservable } from 'mobx';
import { Aim, type Touched } from '../link/aim';
import { setMainTime } from '../link/main-time';
import { Socket } from '../link/socket';
import { wearLook } from '../stage/look';
import { vibrate } from './vibrate';

const HAMMERING_MS = 600;

/** The token is after the # of the address, which a reload keeps and a browser never sends. */
export class SeatStore {
  /** Undefined until the show has answered, and null for a phone with no seat. */
  view: PhoneView | null | undefined = undefined;
  connected = false;
  /** Changes when the theme or the words do. */
  look = '';
  /** Why the last press did not count, for as long as that is shown. */
  missed: string | null = null;
  readonly aim = new Aim();
  /** It can't see the room's screens. */
  isRemote = false;
  readonly code: string;
  readonly #socket: Socket;
  #pressed = { at: -Infinity, step: NaN };
  #unlock: ReturnType<typeof setTimeout> | undefined;

  constructor(code: string) {
    this.code = code;
    this.#socket = new Socket<FromBrowser>({ type: 'hello', page: 'play', seatToken: code }, { code });
    makeAutoObservable(this);
    this.#socket.onConnected = (connected) => this.set({ connected });
    this.#socket.onMessage = (message) => this.#receive(message);
  }

  close(): void {
    this.#socket.close();
  }

  set(changes: Partial<Pick<SeatStore, 'view' | 'connected' | 'missed' | 'look' | 'isRemote'>>): void {
    Object.assign(this, changes);
  }

  /** The touch's own time is sent, which is earlier than this code runs. A buzz is never too soon to count. */
  press(touch: Touched): void {
    const step = this.view?.button?.kind === 'buzz' ? this.view.step : this.aim.stepOf(touch);
    if (step === undefined) return;
    this.#pressed = { at: touch.timeStamp, step };
    void this.#socket.send({ type: 'press', at: touch.timeStamp, step });
    vibrate('press');
  }

  choose(id: string, touch: Touched): void {
    // A player who hammers STOP must not also hit the choice that takes its place.
    if (this.#pressed.step !== this.view?.step && touch.timeStamp - this.#pressed.at < HAMMERING_MS) return;
    if (this.aim.choiceStepOf(touch) !== this.view?.step) return;
    void this.#socket.send({ type: 'choose', id });
    vibrate('press');
  }

  enter(text: string): Promise<Outcome> {
    return this.#socket.send({ type: 'enter', text, step: this.view?.step });
  }

  #receive(message: ToBrowser): void {
    if (message.type === 'ping')
      void this.#socket.send({ type: 'pong', ping: message.ping, at: performance.now() });
    if (message.type !== 'seat') return;

    const { view, now } = message;
    setMainTime(now);
    const look = JSON.stringify(message.look);
    if (look !== this.look) wearLook(message.look);
    const isCalled = (each: PhoneView | null | undefined): boolean =>
      Boolean(each && ((each.button?.kind ?? 'wait') !== 'wait' || each.choices.length > 0 || each.entry));
    if (isCalled(view) && !isCalled(this.view)) vibrate('called');
    const missedFor = (view?.missed?.until ?? 0) - now;
    if (view) this.aim.show(view.step);
    this.set({
      view,
      look,
      isRemote: message.isRemote,
      missed: (missedFor > 0 && view?.missed?.label) || null,
    });
    clearTimeout(this.#unlock);
    if (missedFor > 0) this.#unlock = setTimeout(() => this.set({ missed: null }), missedFor);
  }
}
