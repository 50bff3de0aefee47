import { z } from 'zod';
import type { Library } from '@shared/formats/files';
import { shippedQuestions } from '@shared/formats/questions';
import { SHIPPED_BANKS } from '@shared/games';
import {
  type BankRef,
  type Question,
  type QuestionBank,
  questionSchema,
  type QuestionStorage,
} from '@shared/kit/quiz';
import type { Saving } from './stored';
import { StoredJson } from './stored-json';

const askedSchema = z.object({ asked: z.array(z.string()) });
const bankSchema = z.object({ questions: z.array(questionSchema) });

/** Keeps a copy of each bank that a show has loaded, and which questions have been asked in any show. */
export class QuestionStore implements QuestionStorage {
  readonly asked: Set<string>;
  readonly #saver: Saving;
  readonly #library: Library;
  readonly #askedFile: StoredJson<z.infer<typeof askedSchema>>;
  readonly #banks = new Map<string | undefined, readonly Question[]>();
  #bankProblem: string | undefined;

  constructor(saver: Saving, library: Library) {
    this.#saver = saver;
    this.#library = library;
    this.#askedFile = new StoredJson(
      saver,
      { name: 'asked.json', title: 'the asked questions', schema: askedSchema },
      { asked: [] },
    );
    this.asked = new Set(this.#askedFile.value.asked);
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

  askedChanged(): void {
    this.#askedFile.set({ asked: [...this.asked] }, 'saveSoon');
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
    return new StoredJson(
      this.#saver,
      { name: `banks/${id}.json`, title: 'the question bank', schema: bankSchema },
      { questions: [] },
    );
  }
}
