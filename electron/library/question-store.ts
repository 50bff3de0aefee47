import { z } from 'zod';
import type { LibraryNotes } from '@shared/desk/settings';
import type { Book } from '@shared/evening/book';
import type { Library } from '@shared/formats/files';
import { SHIPPED_QUESTIONS, shippedQuestions } from '@shared/formats/questions';
import { SHIPPED_BANKS } from '@shared/games';
import { AT_RANDOM, type Dealing, type QuestionStorage } from '@shared/kit/question-pool';
import { type BankRef, type Question, type QuestionBank, questionSchema } from '@shared/kit/quiz';
import type { Saving } from '../storage/stored';
import { StoredJson } from '../storage/stored-json';

const bankSchema = z.object({ questions: z.array(questionSchema).default([]) });

export function nameOfBank(bank: BankRef): string {
  return bank?.name ?? SHIPPED_QUESTIONS;
}

/** Keeps a copy of each bank that a show has loaded, and how each is asked. */
export class QuestionStore implements QuestionStorage {
  readonly #notes: Book<LibraryNotes>;
  readonly #saver: Saving;
  readonly #library: Library;

  readonly #banks = new Map<string | undefined, readonly Question[]>();
  #bankProblem: string | undefined;

  constructor(saver: Saving, library: Library, notes: Book<LibraryNotes>) {
    this.#notes = notes;
    this.#saver = saver;
    this.#library = library;
  }

  get problems(): string[] {
    return this.#bankProblem === undefined ? [] : [this.#bankProblem];
  }

  questionsIn(bank: BankRef): readonly Question[] {
    const questions =
      this.#banks.get(bank?.id) ?? (bank ? this.#read(bank) : shippedQuestions(this.#library));
    this.#banks.set(bank?.id, questions);
    return questions;
  }

  add({ id, questions }: QuestionBank): void {
    this.#banks.set(id, questions);
    this.#fileOf(id).set({ questions });
    this.#bankProblem = undefined;
  }

  dealingOf(bank: BankRef): Dealing {
    return this.#notes.value.dealings.find(({ name }) => name === nameOfBank(bank)) ?? AT_RANDOM;
  }

  setDealing(bank: BankRef, { inOrder, categories }: Dealing): void {
    const name = nameOfBank(bank);
    const others = this.#notes.value.dealings.filter((each) => each.name !== name);
    this.#notes.change({ dealings: [...others, { name, inOrder, categories }] });
  }

  #read({ id, name, kind }: NonNullable<BankRef>): readonly Question[] {
    const shipped = SHIPPED_BANKS.get(id);
    if (shipped) return shipped(this.#library);
    const { questions } = this.#fileOf(id).value;
    if (questions.length > 0) return questions;
    this.#bankProblem = `The show's copy of ${name} can't be read, so our ${kind ? `${kind} are used` : 'questions are asked'}. Load it again.`;
    return this.questionsIn(kind && SHIPPED_BANKS.has(kind) ? { id: kind, name, count: 0 } : null);
  }

  #fileOf(id: string): StoredJson<z.infer<typeof bankSchema>> {
    return new StoredJson(this.#saver, {
      name: `banks/${id}.json`,
      title: 'the question bank',
      version: 1,
      schema: bankSchema,
    });
  }
}
