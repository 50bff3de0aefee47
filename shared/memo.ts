/** Remembers one result, and works it out again only when one of its inputs has changed. */
export class Memo<T> {
  #last: { inputs: readonly unknown[]; result: T } | undefined;

  of(inputs: readonly unknown[], work: () => T): T {
    if (
      this.#last?.inputs.length !== inputs.length ||
      inputs.some((input, index) => input !== this.#last?.inputs[index])
    )
      this.#last = { inputs, result: work() };
    return this.#last.result;
  }
}
