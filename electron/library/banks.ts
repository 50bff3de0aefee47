import type { BanksPort } from '@shared/desk/services';
import { type Dealing, dealingSchema } from '@shared/kit/question-pool';
import { type BankRef, idOf, type Question } from '@shared/kit/quiz';
import { at, groupsOf } from '@shared/lists';
import type { BankView } from '@shared/protocol/library';
import { attempt, refuse } from '@shared/refusal';
import type { FileContext } from './context';
import { asOnDisk, filesInUse, loadedAs, noteLoaded } from './in-use';
import { applyLoad } from './loading';
import { nameOfBank } from './question-store';

const MOST_CATEGORIES_SHOWN = 200;
const MOST_ASKED_SHOWN = 50;

export function banksInUse({ dispatcher: { show } }: FileContext): BankRef[] {
  return show.game.files?.questions?.banks(show.state) ?? [];
}

function redraw({ dispatcher }: FileContext): void {
  const call = dispatcher.show.game.files?.questions?.redraw;
  if (call) dispatcher.run(call);
}

export function setDealing(context: FileContext, bank: BankRef, dealing: Dealing): void {
  const before = context.questions.dealingOf(bank);
  if (before.inOrder === dealing.inOrder && before.categories.join() === dealing.categories.join()) return;
  context.questions.setDealing(bank, dealing);
  redraw(context);
}

/** Gives a new show the questions that were loaded last, unless the host has loaded some into its game. */
export function lendQuestions(context: FileContext): void {
  const { dispatcher, tonight, folders, questions } = context;
  const asking = dispatcher.show.game.files?.questions;
  const { lastQuestions } = tonight.evening.play.value;
  if (!asking || !lastQuestions) return;
  const [bank, source] = [lastQuestions.bank, asOnDisk(folders, lastQuestions.source)];
  const own = banksInUse(context).filter((each) => each !== null);
  const loaded = filesInUse(context).flatMap(
    ({ name }) => (own.some((each) => each.name === name) && loadedAs(context, name)) || [],
  );
  const isLent = own.length > 0 && loaded.length > 0 && loaded.every(({ lent }) => lent);
  const hasThem = loaded.some(({ file, modified }) => file === source.file && modified === source.modified);
  if ((own.length > 0 && !isLent) || hasThem) return;
  const load = asking.take(bank.name, [...questions.questionsIn(bank)]);
  if (!load || !attempt(() => applyLoad(context, load)).ok) return;
  noteLoaded(context, [{ ...source, lent: true }]);
  dispatcher.tell('note', `This game asks the questions of ${bank.name}. Files has others.`);
}

/** How the running show's questions are asked. */
export class Banks implements BanksPort {
  readonly #context: FileContext;
  #made: { from: string; view: BankView[] } | undefined;

  constructor(context: FileContext) {
    this.#context = context;
  }

  get view(): BankView[] {
    const { questions, tonight } = this.#context;
    const banks = banksInUse(this.#context);
    const from = JSON.stringify([
      tonight.evening.parts.asked.revisionOf('asked'),
      banks.map((bank) => [bank, questions.dealingOf(bank)]),
    ]);
    if (this.#made?.from !== from)
      this.#made = { from, view: [...new Set(banks.map(nameOfBank))].map((name) => this.#viewOf(name)) };
    return this.#made.view;
  }

  deal(name: string, dealing: Dealing): void {
    setDealing(this.#context, at(this.#called(name), 0), dealing);
  }

  markUnasked(name: string, id?: string): void {
    const pool = this.#context.dispatcher.show.questions;
    const banks = this.#called(name);
    pool.markUnasked(id === undefined ? banks.flatMap((bank) => pool.allIn(bank).map(idOf)) : [id]);
    if (id === undefined) redraw(this.#context);
  }

  /** One file can be several banks, such as one for each round. */
  #called(name: string): BankRef[] {
    const banks = banksInUse(this.#context).filter((bank) => nameOfBank(bank) === name);
    return banks.length > 0 ? banks : refuse(`This show asks no questions from ${name}.`);
  }

  #viewOf(name: string): BankView {
    const { questions, dispatcher, tonight } = this.#context;
    const { asked } = tonight.evening.parts.asked.value;
    const pool = dispatcher.show.questions;
    const banks = this.#called(name);
    const byId = (of: (bank: BankRef) => readonly Question[]): Map<string, Question> =>
      new Map(banks.flatMap(of).map((question) => [idOf(question), question]));
    const [all, offered] = [byId((bank) => pool.allIn(bank)), byId((bank) => pool.offeredIn(bank))];
    return {
      name,
      offered: offered.size,
      unasked: [...offered.keys()].filter((id) => !asked.has(id)).length,
      dealing: dealingSchema.parse(questions.dealingOf(at(banks, 0))),
      categories: groupsOf([...all.values()], ({ category }) => category)
        .slice(0, MOST_CATEGORIES_SHOWN)
        .map(([category, { length }]) => ({ name: category, count: length })),
      asked: [...asked.keys()]
        .filter((id) => all.has(id))
        .slice(-MOST_ASKED_SHOWN)
        .toReversed()
        .map((id) => ({ id, text: all.get(id)?.text ?? '' })),
    };
  }
}
