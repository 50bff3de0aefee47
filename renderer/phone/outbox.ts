import { makeAutoObservable, runInAction } from 'mobx';
import type { Answer } from '@shared/kit/answer-forms';
import type { Outcome } from '@shared/refusal';
import { OFFLINE } from '../link/socket';

const KEPT_AS = 'big-board-answers';
const MOST_KEPT = 100;

/** What has been typed or tapped for one poll. */
export interface Draft {
  answer: Answer;
  /** A `waiting` answer is being sent, or will be sent when the connection returns. */
  state: 'editing' | 'waiting' | 'sent';
  error?: string;
}

function kept(): [number, Draft][] {
  try {
    return JSON.parse(sessionStorage.getItem(KEPT_AS) ?? '[]') as [number, Draft][];
  } catch {
    // With cookies blocked, nothing outlasts a reload.
    return [];
  }
}

/** A phone's answers, by poll id. They survive a lost connection, the holding screen and a reload. */
export class Outbox {
  readonly drafts = new Map(kept());
  readonly #deliver: (poll: number, answer: Answer) => Promise<Outcome>;

  constructor(deliver: (poll: number, answer: Answer) => Promise<Outcome>) {
    this.#deliver = deliver;
    makeAutoObservable(this);
  }

  edit(poll: number, answer: Answer): void {
    this.#keep(poll, { answer, state: 'editing' });
  }

  async send(poll: number, answer: Answer): Promise<void> {
    this.#keep(poll, { answer, state: 'waiting' });
    const sent = this.drafts.get(poll);
    const outcome = await this.#deliver(poll, answer);
    if (outcome === OFFLINE || this.drafts.get(poll) !== sent) return;
    this.#keep(
      poll,
      outcome.ok ? { answer, state: 'sent' } : { answer, state: 'editing', error: outcome.error },
    );
  }

  take(drafts: readonly [number, Draft][]): void {
    for (const [poll, draft] of drafts) this.#keep(poll, draft);
  }

  sendAgain(): void {
    for (const [poll, { answer, state }] of this.drafts)
      if (state === 'waiting') void this.send(poll, answer);
  }

  #keep(poll: number, draft: Draft): void {
    runInAction(() => this.drafts.set(poll, draft));
    try {
      sessionStorage.setItem(KEPT_AS, JSON.stringify([...this.drafts].slice(-MOST_KEPT)));
    } catch {
      // With cookies blocked, storage throws, and the drafts are kept only in memory.
    }
  }
}
