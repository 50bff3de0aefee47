import { refuse } from '../refusal';

/** What the host has replaced or deleted outside the game, with how to put each back. The game has its own undo. */
export class Bin {
  readonly #items: { label: string; restore(): void }[] = [];

  /** What was done to the latest. */
  get label(): string | null {
    return this.#items.at(-1)?.label ?? null;
  }

  add(label: string, restore: () => void): void {
    this.#items.push({ label, restore });
  }

  putBack(): string {
    const latest = this.#items.pop() ?? refuse('Nothing has been replaced or deleted.');
    latest.restore();
    return latest.label;
  }
}
