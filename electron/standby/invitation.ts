import { randomInt } from 'node:crypto';
import { sameSecret } from '../network/access';

const DIGITS = 6;
const MOST_TRIES = 5;

/** The host's consent to a pairing: a short code that works once, and expires after a few wrong guesses. */
export class Invitation {
  code: string | null = null;
  #tries = 0;

  open(): void {
    [this.code, this.#tries] = [String(randomInt(10 ** DIGITS)).padStart(DIGITS, '0'), 0];
  }

  close(): void {
    this.code = null;
  }

  /** Returns why the code is refused, or undefined if it is right. */
  whyRefused(given: string): string | undefined {
    if (this.code === null)
      return 'The main computer is showing no code. Choose Show a code on its Standby page.';
    const isRight = sameSecret(given, this.code);
    if (isRight || ++this.#tries >= MOST_TRIES) this.close();
    return isRight ? undefined : 'That is not the code that the main computer shows.';
  }
}
