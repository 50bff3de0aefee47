import type { Dispatcher } from '@shared/desk/dispatcher';
import type { ExhibitsPort } from '@shared/desk/services';
import type { Show } from '@shared/engine/show';
import type { OnAir } from '@shared/kit/exhibit';
import type { ExhibitView } from '@shared/protocol/presentation';
import { refuse } from '@shared/refusal';
import path from 'node:path';
import type { Tickets } from './tickets';
import type { Folders } from '../storage/folders';

const NO_CLIP = 'No clip is on air.';

export interface ExhibitsNeeds {
  folders: Folders;
  tickets: Tickets;
  dispatcher(): Dispatcher;
  isHolding(): boolean;
  /** What an item of the running order shows in the question's place. */
  instead(): OnAir | undefined;
}

interface Shown {
  /** Tells it from the next. */
  key: string;
  start: number;
  /** What the game and the holding screen last allowed. The host can overrule it. */
  mayPlay: boolean;
  /** It was stopped by a buzz or by holding, and goes on after that. */
  isHeld: boolean;
  view: ExhibitView;
}

/** Puts the picture or clip of the open question on air, for any game, and keeps its time. */
export class Exhibits implements ExhibitsPort {
  readonly #needs: ExhibitsNeeds;
  #shown: Shown | undefined;
  #show: Show | undefined;

  constructor(needs: ExhibitsNeeds) {
    this.#needs = needs;
  }

  get view(): ExhibitView | null {
    return this.#shown?.view ?? null;
  }

  /** Called after each change. What an undo or a restart brings back stands still. */
  follow(): void {
    const { tickets, folders } = this.#needs;
    const { show, isStill } = this.#needs.dispatcher();
    const { text, exhibit, plays = false } = this.#needs.instead() ?? show.step.onAir ?? {};
    const key = exhibit?.file && `${exhibit.file}\n${text}`;
    const mayPlay = plays && !this.#needs.isHolding();
    const isRestored = isStill || show !== this.#show;
    this.#show = show;
    if (this.#shown && this.#shown.key !== key) {
      tickets.revoke(this.#shown.view.url);
      this.#shown = undefined;
    }
    if (!key || !exhibit.file) return;
    const { kind, start = 0, end = null } = exhibit;
    const shown = (this.#shown ??= {
      key,
      start,
      mayPlay: false,
      isHeld: kind !== 'picture',
      view: { kind, end, at: start, since: null, url: tickets.issue(path.join(folders.data, exhibit.file)) },
    });
    if (isRestored) {
      this.#setRunning(shown, false);
      shown.isHeld = false;
    } else if (mayPlay && !shown.mayPlay && shown.isHeld) {
      this.#setRunning(shown, true);
    } else if (!mayPlay && shown.mayPlay) {
      shown.isHeld = shown.view.since !== null;
      this.#setRunning(shown, false);
    }
    shown.mayPlay = mayPlay;
  }

  replay(): void {
    const shown = this.#clip;
    shown.view = { ...shown.view, at: shown.start, since: this.#now };
  }

  pauseOrResume(): void {
    this.#setRunning(this.#clip, this.#clip.view.since === null);
  }

  get #clip(): Shown {
    if (!this.#shown || this.#shown.view.kind === 'picture') refuse(NO_CLIP);
    return this.#needs.isHolding() ? refuse('Lift the holding screen first.') : this.#shown;
  }

  get #now(): number {
    return this.#needs.dispatcher().show.now;
  }

  #setRunning(shown: Shown, running: boolean): void {
    const { at, since } = shown.view;
    if (running === (since !== null)) return;
    shown.view = {
      ...shown.view,
      at: since === null ? at : at + (this.#now - since) / 1000,
      since: running ? this.#now : null,
    };
  }
}
