import { applyPatch } from 'fast-json-patch';
import { makeAutoObservable, observableShallow } from 'mobx';
import type { Args } from '@shared/engine/command';
import type { Cue, Effect } from '@shared/engine/cues';
import { LINK_GLOBAL, type Link } from '@shared/protocol/link';
import type { FromScreen, ToScreen } from '@shared/protocol/messages';
import { refused, type Outcome } from '@shared/refusal';
import type { SoundName } from '@shared/kit/sounds';
import type { AudienceView, HostView, ScreenView } from '@shared/protocol/views';

/** One of the app's own windows, as against a browser. */
export const IN_WINDOW = LINK_GLOBAL in window;

export type Playing<E extends Effect = Effect> = E & { serial: number };

/** This screen's mirror of the show. It holds what main sent and decides nothing. */
class Store {
  view: ScreenView | undefined = undefined;
  effects: Playing[] = [];
  /** False when the latest change only restored a picture, which should appear without animation. */
  lively = false;
  onSound: ((name: SoundName) => void) | undefined = undefined;
  /** False while a browser has lost the show, and keeps its last picture. */
  connected = true;
  #link: Link | undefined;
  #clockOffset = 0;
  #serial = 0;
  /** Counts restored pictures. A cue that was held back is dropped if one came meanwhile. */
  #pictures = 0;

  constructor() {
    makeAutoObservable(this, { effects: observableShallow, lively: false, onSound: false });
  }

  get audience(): AudienceView {
    if (!this.view) throw new Error('The screen was drawn before its first view came.');
    return this.view.audience;
  }

  get host(): HostView {
    if (!this.view?.host) throw new Error('Only the console has the host view.');
    return this.view.host;
  }

  /** Main's clock, which deadlines are on. */
  now(): number {
    return performance.now() + this.#clockOffset;
  }

  /** Settles once the first view is here. */
  connect(link: Link): Promise<void> {
    this.#link = link;
    return new Promise((resolve) => {
      link.listen((message) => {
        this.receive(message);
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

  run(id: string, args?: Args): Promise<Outcome> {
    return this.send({ type: 'command', id, args });
  }

  receive(message: ToScreen): void {
    this.#clockOffset = message.now - performance.now();
    this.lively = message.type === 'update' && !message.still;
    if (!this.lively) this.effects = [];
    if (!this.lively) this.#pictures++;
    if (message.type === 'snapshot') {
      this.view = message.view;
    } else if (this.view) {
      for (const cue of message.cues) {
        const picture = this.#pictures;
        if (cue.after) setTimeout(() => picture === this.#pictures && this.startCue(cue), cue.after);
        else this.startCue(cue);
      }
      applyPatch(this.view, message.changes);
    }
  }

  startCue(cue: Cue): void {
    if (cue.type === 'sound') return this.onSound?.(cue.name);
    const { effect } = cue;
    const serial = ++this.#serial;
    this.effects.push({ ...effect, serial });
    setTimeout(() => this.endEffect(serial), effect.ms);
  }

  endEffect(serial: number): void {
    this.effects = this.effects.filter((effect) => effect.serial !== serial);
  }
}

export const store = new Store();
