/** Keeps a fault in working out a view from reaching the show. The view stays as it last was, and the host is told. */
export class ViewGuard {
  readonly #last = new Map<string, unknown>();
  readonly #faults = new Map<string, string>();

  get warnings(): string[] {
    return [...this.#faults].map(
      ([name, fault]) => `${name} can't be updated, but the game goes on. Undo may mend it. (${fault})`,
    );
  }

  /** `name` begins the warning. `fallback` stands in if it has never worked in this show. */
  make<View>(name: string, build: () => View, fallback: View): View {
    try {
      const view = build();
      this.#last.set(name, view);
      this.#faults.delete(name);
      return view;
    } catch (fault) {
      if (!this.#faults.has(name)) console.error(fault);
      this.#faults.set(name, String(fault));
      return (this.#last.get(name) as View | undefined) ?? fallback;
    }
  }

  run(name: string, work: () => void): void {
    this.make(name, work, undefined);
  }

  /** One show's views are of no use to another. */
  forget(): void {
    this.#last.clear();
  }
}
