import type { Emitted } from '../engine/events';
import type { Game } from '../engine/game';
import { soundtrackIn } from '../engine/sounds';
import type { Notice } from '../protocol/dispatcher-view';
import type { News } from '../protocol/messages';

/** Collects what commands have to tell the screens and the operator, until it is published. */
export class Outbox {
  /** The latest note or refusal. It stays until the operator's next command. */
  notice: Notice | null = null;
  /** Set by an undo or a redo, in the game or in the running order. */
  restoredBy: News['restoredBy'];
  /** The game only went back to an earlier state, so the screens change without animation or sound. */
  isStill = false;
  #serial = 0;
  #events: Emitted[] = [];

  emit(...events: Emitted[]): void {
    this.#events.push(...events);
  }

  tell(kind: Notice['kind'], text: string): void {
    this.notice = { serial: ++this.#serial, kind, text };
  }

  /** Returns the events since the last call, with the sounds that they play. */
  take(game: Game): News {
    const [events, still, restoredBy] = [this.#events.splice(0), this.isStill, this.restoredBy];
    [this.isStill, this.restoredBy] = [false, undefined];
    return { events, cues: soundtrackIn(game).cuesFor(events), still, restoredBy };
  }

  clear(): void {
    [this.notice, this.#events] = [null, []];
  }
}
