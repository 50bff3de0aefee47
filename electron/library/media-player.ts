import path from 'node:path';
import type { Dispatcher } from '@shared/desk/dispatcher';
import type { MediaPlayerPort } from '@shared/desk/services';
import type { Show } from '@shared/engine/show';
import type { Evening } from '@shared/evening/evening';
import { coveringIn, latestVisit } from '@shared/evening/order/progress';
import type { Tonight } from '@shared/evening/tonight';
import { mediaKindOf } from '@shared/formats/questions/question-media';
import type { OnAir } from '@shared/kit/question-media';
import type { MediaView } from '@shared/protocol/presentation';
import { refuse } from '@shared/refusal';
import { type Folders, mediaPath } from '../storage/folders';
import type { Tickets } from './tickets';

const NO_CLIP = 'No clip is on air.';

export interface MediaPlayerNeeds {
  folders: Folders;
  tickets: Tickets;
  dispatcher: Dispatcher;
  tonight: Tonight;
}

/** A slide's picture or a video, which go on air as a question's do. */
function ofItem(evening: Evening): OnAir | undefined {
  const item = coveringIn(evening);
  if (!item) return undefined;
  const file = ('media' in item && item.media) || undefined;
  const kind = file && mediaKindOf(file);
  return {
    text: `${item.id} ${latestVisit(evening)?.at}`,
    plays: true,
    exhibit: kind ? { name: path.basename(file), kind, file } : undefined,
  };
}

interface Shown {
  /** Distinguishes this picture or clip from the next. */
  key: string;
  start: number;
  /** What the game and the holding screen last allowed. The host can overrule it. */
  mayPlay: boolean;
  /** It was stopped by a buzz or by holding, and goes on after that. */
  isHeld: boolean;
  view: MediaView;
}

/** Puts the picture or clip of the open question on air, for any game, and keeps its time. */
export class MediaPlayer implements MediaPlayerPort {
  readonly #needs: MediaPlayerNeeds;
  #shown: Shown | undefined;
  #show: Show | undefined;

  constructor(needs: MediaPlayerNeeds) {
    this.#needs = needs;
  }

  get view(): MediaView | null {
    return this.#shown?.view ?? null;
  }

  /** Called after each change. What an undo or a restart brings back stands still. */
  follow(): void {
    const { tickets, folders } = this.#needs;
    const { show, outbox } = this.#needs.dispatcher;
    const { text, exhibit, plays = false } = ofItem(this.#needs.tonight.evening) ?? show.step.onAir ?? {};
    const key = exhibit?.file && `${exhibit.file}\n${text}`;
    const mayPlay = plays && !this.#isHolding;
    const isRestored = outbox.isStill || show !== this.#show;
    this.#show = show;
    if (this.#shown && this.#shown.key !== key) {
      tickets.revoke(this.#shown.view.url);
      this.#shown = undefined;
    }
    const file = mediaPath(folders, exhibit?.file);
    if (!key || !file) return;
    const { kind, start = 0, end = null } = exhibit;
    const shown = (this.#shown ??= {
      key,
      start,
      mayPlay: false,
      isHeld: kind !== 'picture',
      view: { kind, end, at: start, since: null, url: tickets.issue(file) },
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
    return this.#isHolding ? refuse('Lift the holding screen first.') : this.#shown;
  }

  get #isHolding(): boolean {
    return this.#needs.tonight.onAir.kind === 'holding';
  }

  get #now(): number {
    return this.#needs.dispatcher.show.now;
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
