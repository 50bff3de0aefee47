import type { BanksPort } from '@shared/desk/services';
import { nameOfBank } from '@shared/formats/questions';
import { type Dealing, dealingSchema } from '@shared/kit/question-pool';
import { type BankRef, idOf, type Question } from '@shared/kit/quiz';
import { at, groupsOf } from '@shared/lists';
import type { BankView } from '@shared/protocol/library';
import { refuse } from '@shared/refusal';
import type { FileContext } from './context';

const MOST_CATEGORIES_SHOWN = 200;
const MOST_ASKED_SHOWN = 50;

export function banksInUse({ dispatcher: { show } }: FileContext): BankRef[] {
  return show.game.files?.questions?.banks(show.state) ?? [];
}

function redraw({ dispatcher }: FileContext): void {
  const call = dispatcher.show.game.files?.questions?.redraw;
  if (call) dispatcher.run(call);
}

/** How the running show's questions are asked. */
export class Banks implements BanksPort {
  readonly #context: FileContext;
  #made: { from: string; view: BankView[] } | undefined;

  constructor(context: FileContext) {
    this.#context = context;
  }

  get view(): BankView[] {
    const { tonight } = this.#context;
    const banks = banksInUse(this.#context);
    const from = JSON.stringify([
      tonight.evening.parts.asked.revisionOf('asked'),
      banks.map((bank) => [bank, tonight.evening.dealingOf(bank)]),
    ]);
    if (this.#made?.from !== from)
      this.#made = { from, view: [...new Set(banks.map(nameOfBank))].map((name) => this.#viewOf(name)) };
    return this.#made.view;
  }

  deal(name: string, { inOrder, categories }: Dealing): void {
    const { evening } = this.#context.tonight;
    const before = evening.dealingOf(at(this.#called(name), 0));
    if (before.inOrder === inOrder && before.categories.join() === categories.join()) return;
    const others = evening.plan.value.dealings.filter((each) => each.name !== name);
    evening.plan.change({ dealings: [...others, { name, inOrder, categories }] });
    redraw(this.#context);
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
    const { dispatcher, tonight } = this.#context;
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
      dealing: dealingSchema.parse(tonight.evening.dealingOf(at(banks, 0))),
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
