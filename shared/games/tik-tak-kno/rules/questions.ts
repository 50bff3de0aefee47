import { withPlacesKept } from '../../../kit/choice-order';
import { idOf, type Question } from '../../../kit/quiz';
import { at } from '../../../lists';
import { shuffled } from '../../../random';
import type { TikTakKnoContext } from '../events';
import { ownersOf, type TikTakKnoState } from '../state';
import { CENTRE, freeIn, WILD } from './grid';

export const MOST_CHOICES = 4;

const categoryOf = ({ category }: Question): string => category || 'Pot Luck';

const known = new WeakMap<readonly Question[], string[]>();

export function categoriesIn(bank: readonly Question[]): string[] {
  const categories = known.get(bank) ?? [...new Set(bank.map(categoryOf))];
  known.set(bank, categories);
  return categories;
}

/** Gives each free square another category. They repeat only when the bank has too few. */
export function dealCategories(state: TikTakKnoState, { questions, random }: TikTakKnoContext): void {
  const all = categoriesIn(questions.offeredIn(state.questionBank));
  let unused = all;
  const beingAsked = state.phase === 'asking' ? state.asked?.square : undefined;
  for (const number of freeIn(ownersOf(state)).filter((each) => each !== beingAsked)) {
    const square = at(state.squares, number - 1);
    const offered = [unused, all]
      .map((list) => list.filter((each) => each !== square.category))
      .find(({ length }) => length > 0) ?? [at(all, 0)];
    square.category = number === CENTRE ? WILD : at(offered, random(offered.length));
    unused = unused.filter((each) => each !== square.category);
  }
}

export function drawQuestion(state: TikTakKnoState, square: number, context: TikTakKnoContext): Question {
  const { questions, random } = context;
  const { category } = at(state.squares, square - 1);
  const { question, ranOut } = questions.draw(
    {
      bank: state.questionBank,
      suits: (each) => square === CENTRE || categoryOf(each) === category,
      except: [...state.drawn],
    },
    random,
  );
  if (ranOut) context.note('Every question in the bank has been asked, so they start again.');
  else if (square !== CENTRE && categoryOf(question) !== category)
    context.note(`${category} has no questions left, so this is from another category.`);
  questions.markAsked(question);
  state.drawn.push(idOf(question));

  const { answer } = question;
  const wrong = shuffled(
    random,
    question.choices.filter((choice) => choice !== answer),
  ).slice(0, MOST_CHOICES - 1);
  const isOpen = state.options.openQuestions || wrong.length === 0;
  return {
    ...question,
    category: categoryOf(question),
    choices: isOpen ? [] : withPlacesKept(question, shuffled(random, [answer, ...wrong])),
  };
}
