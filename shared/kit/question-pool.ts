import { range } from 'es-toolkit';
import { z } from 'zod';
import { at } from '../lists';
import { pick, type Random } from '../random';
import { type BankRef, idOf, type Question, withOneRightChoice } from './quiz';

/** How the host wants a bank to be asked. */
export const dealingSchema = z.object({
  inOrder: z.boolean(),
  /** An empty list means every category. */
  categories: z.array(z.string()),
});

export type Dealing = z.infer<typeof dealingSchema>;

export const AT_RANDOM: Dealing = { inOrder: false, categories: [] };

export interface QuestionStorage {
  questionsIn(bank: BankRef): readonly Question[];
  dealingOf(bank: BankRef): Dealing;
}

/** Which questions have been asked, by their ids. */
export interface AskedQuestions {
  has(id: string): boolean;
  mark(ids: readonly string[], isAsked: boolean): void;
}

export interface QuestionWanted {
  bank: BankRef;
  /** Questions that fail this test are drawn only when all that pass it have been asked. */
  suits: (question: Question) => boolean;
  /** Questions that pass this test are drawn first, unless the host has asked for the file's order. */
  prefers?: (question: Question) => boolean;
  /** The ids of the questions that this show has already drawn, whether or not it asked them. */
  except: readonly string[];
}

interface Drawn {
  question: Question;
  /** The question with all of its right choices, for a game that can take several. */
  whole: Question;
  ranOut: boolean;
}

const PROBES = 30;

/** Deals questions so that none is asked twice, in any show, until its bank runs out. */
export class QuestionPool {
  readonly #storage: QuestionStorage;
  readonly #asked: AskedQuestions;
  readonly #offered = new WeakMap<Dealing, WeakMap<readonly Question[], readonly Question[]>>();

  constructor(storage: QuestionStorage, asked: AskedQuestions) {
    this.#asked = asked;
    this.#storage = storage;
  }

  draw(wanted: QuestionWanted, random: Random): Drawn {
    const { question, ranOut } = this.#find(wanted, random);
    return { question: withOneRightChoice(question), whole: question, ranOut };
  }

  markAsked(question: Question): void {
    this.#asked.mark([idOf(question)], true);
  }

  markUnasked(ids: readonly string[]): void {
    this.#asked.mark(ids, false);
  }

  wasAsked(question: Question): boolean {
    return this.#asked.has(idOf(question));
  }

  allIn(bank: BankRef): readonly Question[] {
    return this.#storage.questionsIn(bank);
  }

  /** The bank's questions in the host's chosen categories, or all of them if none matches. */
  offeredIn(bank: BankRef): readonly Question[] {
    const [all, dealing] = [this.allIn(bank), this.#storage.dealingOf(bank)];
    if (dealing.categories.length === 0) return all;
    const known = this.#offered.get(dealing) ?? new WeakMap<readonly Question[], readonly Question[]>();
    const wanted = new Set(dealing.categories);
    const offered = known.get(all) ?? all.filter(({ category }) => wanted.has(category));
    this.#offered.set(dealing, known.set(all, offered));
    return offered.length > 0 ? offered : all;
  }

  unaskedIn(bank: BankRef): number {
    return this.offeredIn(bank).filter((each) => !this.wasAsked(each)).length;
  }

  #find({ bank, suits, prefers = () => true, except }: QuestionWanted, random: Random): Omit<Drawn, 'whole'> {
    const all = this.offeredIn(bank);
    const { inOrder } = this.#storage.dealingOf(bank);
    const isNew = (question: Question): boolean => !except.includes(idOf(question));
    const isUnasked = (question: Question): boolean => !this.wasAsked(question);
    const isBest = (question: Question): boolean =>
      suits(question) &&
      (inOrder || prefers(withOneRightChoice(question))) &&
      isUnasked(question) &&
      isNew(question);

    // A few random picks nearly always find a question, and are quick however large the bank is.
    for (const _probe of range(inOrder ? 0 : PROBES)) {
      const question = pick(random, all);
      if (isBest(question)) return { question, ranOut: false };
    }

    const ranOut = !all.some(isUnasked);
    if (ranOut) this.markUnasked(all.map(idOf));
    const unasked = all.filter(isUnasked);
    const tiers = [
      unasked.filter(isBest),
      unasked.filter(isNew),
      unasked.filter((each) => idOf(each) !== except.at(-1)),
    ];
    const tier = tiers.find(({ length }) => length > 0) ?? [at(unasked, 0)];
    return { question: inOrder ? at(tier, 0) : pick(random, tier), ranOut };
  }
}

/** A pool that remembers nothing beyond its own life, for simulated games. */
export function passingPool(questionsIn: QuestionStorage['questionsIn']): QuestionPool {
  const asked = new Set<string>();
  return new QuestionPool(
    { questionsIn, dealingOf: () => AT_RANDOM },
    {
      has: (id) => asked.has(id),
      mark: (ids, isAsked) => ids.forEach((id) => (isAsked ? asked.add(id) : asked.delete(id))),
    },
  );
}
