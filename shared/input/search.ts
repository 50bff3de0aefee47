import { searchActions, type Action } from './actions';

const MOST_RESULTS = 12;

export interface SearchView {
  text: string;
  /** The ids of the matching actions. */
  results: string[];
  selected: number;
}

/** The state of the command search: the typed text, and which result is selected. */
export class Search {
  readonly #actions: readonly Action[];
  #text = '';
  #selected = 0;

  constructor(actions: readonly Action[]) {
    this.#actions = actions;
  }

  get text(): string {
    return this.#text;
  }

  set text(text: string) {
    this.#text = text;
    this.#selected = 0;
  }

  get choice(): Action | undefined {
    return this.#results()[this.#selected];
  }

  move(by: number): void {
    const count = this.#results().length;
    if (count > 0) this.#selected = (this.#selected + by + count) % count;
  }

  view(): SearchView {
    return { text: this.#text, results: this.#results().map(({ id }) => id), selected: this.#selected };
  }

  #results(): Action[] {
    return searchActions(this.#actions, this.#text).slice(0, MOST_RESULTS);
  }
}
