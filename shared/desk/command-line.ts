import type { Args, Call } from '../call';
import type { Action } from '../input/actions';
import type { BoundCommand } from '../input/bound-command';
import type { KeyPress } from '../input/chords';
import type { Prompt } from '../input/prompt';
import { Search } from '../input/search';
import type { DispatcherView } from '../protocol/dispatcher-view';
import { attempt, DONE, orRefuse, refused, type Outcome } from '../refusal';

const LONGEST_LINE = 200;

interface CommandLineNeeds {
  execute(command: BoundCommand, args: Args): Outcome;
  run(call: Call): Outcome;
  report(outcome: Outcome): Outcome;
}

/** The one line that the operator types in: a command's prompt, or the search for a command. */
export class CommandLine {
  readonly #needs: CommandLineNeeds;
  #prompt: { line: Prompt; command: BoundCommand } | undefined;
  #search: Search | undefined;

  constructor(needs: CommandLineNeeds) {
    this.#needs = needs;
  }

  get isOpen(): boolean {
    return this.#line !== undefined;
  }

  get #line(): { text: string } | undefined {
    return this.#prompt?.line ?? this.#search;
  }

  view(): Pick<DispatcherView, 'prompt' | 'search'> {
    return { prompt: this.#prompt?.line.view() ?? null, search: this.#search?.view() ?? null };
  }

  ask(line: Prompt, command: BoundCommand): void {
    this.#prompt = { line, command };
  }

  search(actions: readonly Action[]): void {
    this.#prompt = undefined;
    this.#search = new Search(actions);
  }

  endSearch(): void {
    this.#search = undefined;
  }

  close(): void {
    this.#prompt = undefined;
    this.#search = undefined;
  }

  /** Replaces the text, for pasting and editing in the middle. */
  setText(text: string): void {
    if (this.#line) this.#line.text = text.slice(0, LONGEST_LINE);
    if (this.#prompt) this.#prompt.line.error = null;
  }

  type({ chord, text }: KeyPress): Outcome {
    const typed = this.#line?.text ?? '';
    if (chord === 'Enter') return this.#search ? this.#choose(this.#search) : this.#submit();
    if (chord === 'ArrowDown' || chord === 'ArrowUp') this.#search?.move(chord === 'ArrowDown' ? 1 : -1);
    else if (chord === 'Backspace') this.setText(Array.from(typed).slice(0, -1).join(''));
    // Typing after a refusal starts the entry again, as it would over selected text.
    else if (text !== undefined) this.setText((this.#prompt?.line.error ? '' : typed) + text);
    else return this.#needs.report(refused('Finish typing with Enter, or cancel with Esc.'));
    return DONE;
  }

  #choose({ choice }: Search): Outcome {
    return choice
      ? this.#needs.run({ id: choice.command, args: choice.args })
      : this.#needs.report(refused('No command matches.'));
  }

  /** A bad entry, or one that the command refuses, leaves the prompt open with the reason. */
  #submit(): Outcome {
    const prompt = this.#prompt;
    if (!prompt) return DONE;
    const outcome = attempt(() => {
      const args = prompt.line.submit();
      if (!args) return;
      orRefuse(this.#needs.execute(prompt.command, args));
      this.#prompt = undefined;
    });
    if (!outcome.ok) prompt.line.error = outcome.error;
    return outcome;
  }
}
