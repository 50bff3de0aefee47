import { range, sortBy, uniqBy } from 'es-toolkit';
import { withPlacesKept } from '../../../kit/choice-order';
import { LETTERS } from '../../../kit/poll';
import { answersTo, idOf, type Question, withOneRightChoice } from '../../../kit/quiz';
import { at, groupsOf } from '../../../lists';
import { pick, type Random, shuffled } from '../../../random';
import type { Board, Clue, GridState } from '../state';
import { say } from '../words';
import { type Column, type Material, materialIn } from './material';
import { MOST_CATEGORIES, MOST_CLUES, USUAL_VALUE } from './numbers';
import type { RuleContext } from '../../../engine/context';

/** Draws questions that this game has not used, preferring those that no game has asked. */
class Dealer {
  readonly #context: RuleContext;
  readonly #used = new Set<Question>();
  readonly #titles = new Set<string>();

  constructor(context: RuleContext) {
    this.#context = context;
  }

  /** Picks a board's columns, preferring full ones, and categories that no earlier board has used. */
  board(columns: readonly Column[], hasValues: boolean): Column[] {
    const offered = columns.map(({ title, questions }) => {
      const left = questions.filter((each) => !this.#used.has(each));
      const unasked = left.filter((each) => !this.#context.questions.wasAsked(each));
      return { title, left, unasked, order: this.#context.random(1_000_000) };
    });
    const best = sortBy(
      offered.filter(({ left }) => left.length > 0),
      [
        ({ left }) => -Math.min(MOST_CLUES, left.length),
        ({ unasked }) => -Math.min(MOST_CLUES, unasked.length),
        ({ title }) => Number(this.#titles.has(title)),
        'order',
      ],
    );
    const chosen = new Set(uniqBy(best, ({ title }) => title).slice(0, MOST_CATEGORIES));
    return offered
      .filter((each) => chosen.has(each))
      .map(({ title, left, unasked }) => {
        const drawn = this.#spread(unasked.length >= MOST_CLUES ? unasked : left, hasValues);
        this.#titles.add(title);
        for (const question of drawn) this.#used.add(question);
        return { title, questions: left.filter((each) => drawn.has(each)) };
      });
  }

  one(questions: readonly Question[]): Question | undefined {
    const left = questions.filter((each) => !this.#used.has(each));
    const unasked = left.filter((each) => !this.#context.questions.wasAsked(each));
    const hard = unasked.filter(({ level }) => level === 2);
    const tier = [hard, unasked, left].find(({ length }) => length > 0);
    const question = tier && pick(this.#context.random, tier);
    if (question) this.#used.add(question);
    return question;
  }

  /** Takes one question from each value or level in turn, so that a column gets harder as it goes down. */
  #spread(questions: readonly Question[], hasValues: boolean): Set<Question> {
    const rankOf = ({ points = 0, level = 1 }: Question): number => (hasValues ? points : level);
    const ranks = groupsOf(sortBy(questions, [rankOf]), (each) => String(rankOf(each))).map(([, all]) => [
      ...all,
    ]);
    const drawn = new Set<Question>();
    while (drawn.size < Math.min(MOST_CLUES, questions.length))
      for (const rank of ranks)
        if (drawn.size < MOST_CLUES && rank.length > 0)
          drawn.add(at(rank.splice(this.#context.random(rank.length), 1), 0));
    return drawn;
  }
}

function choicesOf(whole: Question, random: Random): string[] {
  const question = withOneRightChoice(whole);
  const { choices, answer, ordered } = question;
  if (choices.length === 0 || (ordered && choices.length <= LETTERS.length)) return [...choices];
  const wrong = choices.filter((choice) => choice !== answer).slice(0, LETTERS.length - 1);
  return withPlacesKept(question, shuffled(random, [answer, ...wrong]));
}

/** The first board hides one wager and each later board two, in different categories and never in the top row. */
function hideWagers(board: Board, index: number, random: Random): void {
  const deep = shuffled(
    random,
    board.filter(({ clues }) => clues.length > 1),
  );
  for (const { clues } of deep.slice(0, index === 0 ? 1 : 2))
    at(clues, 1 + random(clues.length - 1)).isWager = true;
}

function extrasOf({ finals, ties, isWhole, boards }: Material, dealer: Dealer): (Question | undefined)[] {
  if (isWhole) return [finals[0], ties[0] ?? finals[1]];
  const rest = boards.flat().flatMap(({ questions }) => questions);
  return [dealer.one(finals) ?? dealer.one(rest), dealer.one(ties) ?? dealer.one(rest)];
}

/** Makes the game's boards, its final and a clue for a tie, from its bank. */
export function deal(state: GridState, context: RuleContext): void {
  const { questionBank, options } = state;
  const { random } = context;
  const material = materialIn(context.questions.offeredIn(questionBank));
  const { isWhole, hasValues } = material;
  const dealer = new Dealer(context);

  // The built-in questions are written to be asked without choices, so only the host's own bank shows them.
  const clueOf = (question: Question, category: string, value: number): Clue => ({
    id: idOf(question),
    text: question.text,
    choices: questionBank && options.choices ? choicesOf(question, random) : [],
    answers: [...answersTo(question)],
    category: category || say('potLuck'),
    value,
    isWager: options.wagers && question.isWager === true,
    ...(question.exhibit && { exhibit: question.exhibit }),
    ...(question.explanation && { explanation: question.explanation }),
  });
  const drawn = material.boards.map((columns) => (isWhole ? columns : dealer.board(columns, hasValues)));
  state.boards = drawn
    .filter(({ length }) => length > 0)
    .map((columns, index) =>
      columns.map(({ title, questions }) => ({
        title: title || say('potLuck'),
        clues: sortBy(questions, [({ points = 0, level = 1 }) => (hasValues ? points : level)]).map(
          (question, row) => ({
            ...clueOf(
              question,
              title,
              (hasValues && question.points) || USUAL_VALUE * (index + 1) * (row + 1),
            ),
            played: false,
          }),
        ),
      })),
    );

  const placesWagers = drawn.flat().some(({ questions }) => questions.some(({ isWager }) => isWager));
  if (options.wagers && !placesWagers)
    for (const index of range(state.boards.length)) hideWagers(at(state.boards, index), index, random);
  const [final, tie] = extrasOf(material, dealer).map(
    (each) => each && { ...clueOf(each, each.category, 0), isWager: false },
  );
  [state.finalClue, state.tieClue] = [final ?? null, tie ?? null];
}
