import { existsSync } from 'node:fs';
import path from 'node:path';
import { z } from 'zod';
import type { FileSource } from '@shared/formats/files';
import { shippedQuestions } from '@shared/formats/questions';
import { SHIPPED_BANKS } from '@shared/games';
import { type BankRef, type Question, type QuestionBank, questionSchema } from '@shared/kit/quiz';
import type { Saving } from '../storage/stored';
import { StoredJson } from '../storage/stored-json';

export const bankSchema = z.object({ questions: z.array(questionSchema).default([]) });

/** Keeps a copy of each bank that a show has loaded. */
export class QuestionStore {
  readonly #saver: Saving;
  readonly #library: FileSource;

  readonly #banks = new Map<string | undefined, readonly Question[]>();
  /** The ids of those that have been stored in this run. */
  readonly #added = new Set<string>();
  #bankProblem: string | undefined;

  constructor(saver: Saving, library: FileSource) {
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

  has(id: string): boolean {
    return this.#added.has(id) || existsSync(path.join(this.#saver.folder, 'banks', `${id}.json`));
  }

  add({ id, questions }: QuestionBank): void {
    if (this.#added.has(id)) return;
    this.#added.add(id);
    this.#banks.set(id, questions);
    this.#fileOf(id).set({ questions });
    this.#bankProblem = undefined;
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
