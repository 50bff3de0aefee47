/** What the app has, by the drill's name for each fact. */
export type Found = Map<string, unknown>;

/** The evening that a fact can be seen in, by its number. Null for a fact that can always be seen. */
export type Scope = number | null;

/** The drill's own record. For each fact it holds the last acknowledged value, and any values sent since. */
export class Ledger {
  /** How many changes have been acknowledged as saved. */
  acknowledged = 0;
  readonly #allowed = new Map<Scope, Map<string, unknown[]>>();
  #unconfirmed: [Scope, string, unknown][] = [];
  readonly #touched = new Set<number>();

  /** The evenings that have been changed since they were last checked. */
  get touched(): number[] {
    return [...this.#touched];
  }

  get evenings(): number[] {
    return [...this.#allowed.keys()].filter((scope) => scope !== null);
  }

  /** Call it before sending a change, which a kill may then keep or lose. */
  sending(scope: Scope, fact: string, value: unknown): void {
    this.#allowed.get(scope)?.get(fact)?.push(value);
    if (scope !== null) this.#touched.add(scope);
  }

  /** The app has accepted the change, but may not have saved it. */
  accepted(scope: Scope, fact: string, value: unknown): void {
    this.#unconfirmed.push([scope, fact, value]);
  }

  /** Marks every accepted change as saved, so that it must survive a kill. */
  saved(): void {
    for (const [scope, fact, value] of this.#unconfirmed.splice(0)) {
      this.#allowed.set(scope, (this.#allowed.get(scope) ?? new Map<string, unknown[]>()).set(fact, [value]));
      this.acknowledged++;
    }
  }

  /** Forgets the changes that were accepted but never saved, since they needn't survive a kill. */
  restart(): void {
    this.#unconfirmed = [];
  }

  /** Returns a description of each wrong fact. Whatever was recovered must survive from now on. */
  check(scope: Scope, found: Found): string[] {
    if (scope !== null) this.#touched.delete(scope);
    const facts = this.#allowed.get(scope) ?? new Map<string, unknown[]>();
    return [...facts].flatMap(([fact, allowed]) => {
      const value = found.get(fact);
      if (!allowed.includes(value))
        return `${fact}${scope === null ? '' : ` in evening ${scope}`}: ${String(value)}, not ${allowed.join(' or ')}.`;
      facts.set(fact, [value]);
      return [];
    });
  }
}
