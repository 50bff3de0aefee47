import { LIMITS } from '../limits';

export const TOO_FAST = `One client may send at most ${LIMITS.messagesPerSecond} messages a second.`;
export const GUEST_TOO_FAST = `One person may send at most ${LIMITS.crowdMessagesPerSecond} messages a second.`;
export const TOO_LARGE = `A request or a message has at most ${LIMITS.messageBytes / 1024} KB.`;

/** A token bucket. It allows a burst of one second's messages, and then `perSecond` messages a second. */
export class RateLimit {
  readonly #perSecond: number;
  #tokens: number;
  #filledAt = -Infinity;

  constructor(perSecond: number = LIMITS.messagesPerSecond) {
    this.#perSecond = perSecond;
    this.#tokens = perSecond;
  }

  allows(now: number): boolean {
    this.#tokens = Math.min(
      this.#perSecond,
      this.#tokens + ((now - this.#filledAt) * this.#perSecond) / 1000,
    );
    this.#filledAt = now;
    if (this.#tokens < 1) return false;
    this.#tokens -= 1;
    return true;
  }
}
