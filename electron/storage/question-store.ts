import path from 'node:path';
import { z } from 'zod';
import type { Library } from '@shared/formats/files';
import { shippedQuestions } from '@shared/formats/questions';
import { SHIPPED_BANKS } from '@shared/games';
import {
  questionSchema,
  type BankRef,
  type Question,
  type QuestionBank,
  type QuestionStorage,
} from '@shared/kit/quiz';
import { StoredJson } from './stored-json';

const askedSchema = z.object({ asked: z.array(z.string()) });
const bankSchema = z.object({ questions: z.array(questionSchema).min(1) });

/** Keeps a copy of each bank that a show has loaded, and which questions have been asked in any show. */
export class QuestionStore implements QuestionStorage {
  readonly asked: Set<string>;
  readonly #folder: string;
  readonly #library: Library;
  readonly #askedFile: StoredJson<z.infer<typeof askedSchema>>;
  readonly #banks = new Map<string | undefined, readonly Question[]>();
  #bankProblem: string | undefined;

  constructor(folder: string, library: Library) {
    this.#folder = folder;
    this.#library = library;
    this.#askedFile = new StoredJson(path.join(folder, 'asked.json'), askedSchema);
    this.asked = new Set(this.#askedFile.read()?.asked);
  }

  get problems(): string[] {
    return [this.#askedFile.problem, this.#bankProblem].filter((text) => text !== undefined);
  }

  questionsIn(bank: BankRef): readonly Question[] {
    const questions =
      this.#banks.get(bank?.id) ?? (bank ? this.#read(bank) : shippedQuestions(this.#library));
    this.#banks.set(bank?.id, questions);
    return questions;
  }

  add({ id, questions }: QuestionBank): void {
    const file = this.#fileOf(id);
    this.#banks.set(id, questions);
    file.write({ questions });
    this.#bankProblem = file.problem;
  }

  askedChanged(): void {
    // After the audience has its picture, since the write waits for the disk.
    setImmediate(() => this.#askedFile.write({ asked: [...this.asked] }));
  }

  #read({ id, name, kind }: NonNullable<BankRef>): readonly Question[] {
    const shipped = SHIPPED_BANKS.get(id);
    if (shipped) return shipped(this.#library);
    const stored = this.#fileOf(id).read();
    if (!stored)
      this.#bankProblem = `The show's copy of ${name} can't be read, so our ${kind ? `${kind} are used` : 'questions are asked'}. Load it again.`;
    return (
      stored?.questions ??
      this.questionsIn(kind && SHIPPED_BANKS.has(kind) ? { id: kind, name, count: 0 } : null)
    );
  }

  #fileOf(id: string): StoredJson<z.infer<typeof bankSchema>> {
    return new StoredJson(path.join(this.#folder, 'banks', `${id}.json`), bankSchema);
  }
}
