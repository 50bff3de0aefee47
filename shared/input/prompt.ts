import type { Args } from '../call';
import type { PromptStep } from '../engine/command';
import { at } from '../lists';

export interface PromptView {
  title: string;
  label: string;
  hint: string;
  isYesOrNo: boolean;
  text: string;
  error: string | null;
}

/** A command's questions, answered one line at a time. */
export class Prompt<Subject = unknown> {
  text = '';
  error: string | null = null;
  readonly #title: string;
  readonly #steps: readonly PromptStep<Subject>[];
  readonly #subject: () => Subject;
  #index = 0;
  #answers: Args = {};

  constructor(title: string, steps: readonly PromptStep<Subject>[], subject: () => Subject) {
    this.#title = title;
    this.#steps = steps;
    this.#subject = subject;
  }

  /** Submits the typed line, or refuses it. After the last question it returns the command's arguments. */
  submit(): Args | undefined {
    const read = at(this.#steps, this.#index).read(this.text.trim(), this.#subject(), this.#answers);
    const answers = { ...this.#answers, ...read };
    if (this.#index === this.#steps.length - 1) return answers;
    this.#answers = answers;
    this.#index += 1;
    this.text = '';
    this.error = null;
    return undefined;
  }

  view(): PromptView {
    const { label, hint, isYesOrNo = false } = at(this.#steps, this.#index);
    return {
      title: this.#title,
      label: label(this.#subject(), this.#answers),
      hint: hint?.(this.#subject(), this.#answers) ?? '',
      isYesOrNo,
      text: this.text,
      error: this.error,
    };
  }
}
