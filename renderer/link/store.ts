import type { AppCall } from '@shared/desk/commands';
import type { Call } from '@shared/call';
import type { CommonCall } from '@shared/engine/common-commands';
import type { Emitted, GameEvent } from '@shared/engine/events';
import type { Cue } from '@shared/engine/sounds';
import type { Link } from '@shared/protocol/link';
import type { FromScreen, ToScreen } from '@shared/protocol/messages';
import type { AudienceView, HostView, ScreenView } from '@shared/protocol/views';
import { type Outcome, refused } from '@shared/refusal';
import { applyPatch } from 'fast-json-patch';
import { makeAutoObservable, observableShallow } from 'mobx';
import { setMainTime } from './main-time';

export type Playing<Event extends GameEvent = GameEvent> = Emitted<Event> & { serial: number; ms: number };

/** The calls that work in every game. */
export type ShellCall = AppCall | CommonCall;

/** Sends one of these calls. Another id, or other arguments, fail the type check. */
export type Run<Calls extends Call> = <Id extends Calls['id']>(
  id: Id,
  args?: Extract<Calls, { id: Id }>['args'],
) => Promise<Outcome>;

/** How long each game animates each of its events. Events that aren't listed are not kept. */
export const ANIMATED = new Map<string, Partial<Record<string, number>>>();

export type Update = Extract<ToScreen, { type: 'update' }>;

/** Long enough for the page to hand a frame to the compositor. */
const EARLY_MS = 5;
const LONGEST_CLIP_MS = 30_000;

/** This screen's mirror of the show. It holds what main sent and decides nothing. */
class Store {
  view: ScreenView | undefined = undefined;
  /** The events that are being animated. A screen that connects later never sees them. */
  playing: Playing[] = [];
  /** False when the latest change only restored an earlier state, which should appear without animation. */
  lively = false;
  onSound: ((cue: Cue) => void) | undefined = undefined;
  /** False while a browser has lost the show, and keeps its last picture. */
  connected = true;
  /** Each may draw part of an update straight onto the page, and says whether it did. The rest of the update then waits a moment. */
  readonly earlyDrawers = new Set<(update: Update) => boolean>();

  #held: Update | undefined;
  #link: Link | undefined;

  #serial = 0;
  /** Counts restored states. A delayed event is dropped if this changes while it waits. */
  #pictures = 0;

  constructor() {
    makeAutoObservable(this, {
      playing: observableShallow,
      lively: false,
      onSound: false,
      earlyDrawers: false,
      run: false,
    });
  }

  get audience(): AudienceView {
    if (!this.view) throw new Error('The screen was drawn before its first view came.');
    return this.view.audience;
  }

  get host(): HostView {
    if (!this.view?.host) throw new Error('Only the console has the host view.');
    return this.view.host;
  }

  /** Settles once the first view is here. */
  connect(link: Link): Promise<void> {
    this.#link = link;
    return new Promise((resolve) => {
      link.listen((message) => {
        this.#hear(message);
        if (this.view) resolve();
      });
      void this.send({ type: 'hello' });
    });
  }

  send(message: FromScreen): Promise<Outcome> {
    return this.#link?.send(message) ?? Promise.resolve(refused('Big Board is not connected.'));
  }

  pathOf(file: File): string | undefined {
    return this.#link?.pathOf?.(file);
  }

  setConnected(connected: boolean): void {
    this.connected = connected;
  }

  readonly run: Run<ShellCall> = (id, args) => this.send({ type: 'command', id, args });

  #hear(message: ToScreen): void {
    setMainTime(message.now);
    this.#receiveHeld();
    if (message.type !== 'update' || ![...this.earlyDrawers].some((draw) => draw(message)))
      return this.receive(message);
    this.#held = message;
    setTimeout(() => this.#receiveHeld(), EARLY_MS);
  }

  #receiveHeld(): void {
    const held = this.#held;
    this.#held = undefined;
    if (held) this.receive(held);
  }

  receive(message: ToScreen): void {
    this.lively = message.type === 'update' && !message.still;
    if (!this.lively) this.playing = [];
    if (!this.lively) this.#pictures++;
    if (message.type === 'snapshot') {
      this.view = message.view;
    } else if (this.view) {
      for (const cue of message.cues) this.#after(cue.after, () => this.onSound?.(cue));
      for (const event of message.events) this.#after(event.after, () => this.animate(event));
      applyPatch(this.view, message.changes);
    }
  }

  animate(event: Emitted): void {
    const ms = ANIMATED.get(this.audience.game)?.[event.type];
    if (ms === undefined) return;
    const serial = ++this.#serial;
    this.playing.push({ ...event, serial, ms });
    // A clip is ended by whatever plays it.
    setTimeout(() => this.endAnimation(serial), event.clip ? LONGEST_CLIP_MS : ms);
  }

  endAnimation(serial: number): void {
    this.playing = this.playing.filter((event) => event.serial !== serial);
  }

  #after(ms: number | undefined, action: () => void): void {
    const picture = this.#pictures;
    if (ms) setTimeout(() => picture === this.#pictures && action(), ms);
    else action();
  }
}

export const store = new Store();
