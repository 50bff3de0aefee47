import { sortBy, uniq } from 'es-toolkit';
import type { Question } from '../../../kit/quiz';
import { groupsOf } from '../../../lists';
import { BOARDS_IN_GAME, MOST_BOARDS, MOST_CATEGORIES, MOST_CLUES } from './numbers';

export interface Column {
  title: string;
  questions: Question[];
}

/** A file's questions, by the part that they can play in a game. */
export interface Material {
  /** For each board, the categories that it is made from. */
  boards: Column[][];
  finals: Question[];
  ties: Question[];
  /** True if the file gives the clues' values. Otherwise they are worth the usual amounts. */
  hasValues: boolean;
  /** True if every clue fits on a board, so the file is played as written. Otherwise clues are drawn from it. */
  isWhole: boolean;
}

const FINAL = /^((the|la|das) )?(finale?( (round|clue|question|jeopardy))?|endrunde)\W*$/i;
const TIE = /^(tie([ -]?break(er)?)?|d[ée]partage|stechen|stichfrage|desempate)\W*$/i;

/** True if most questions have points to use as values. Points that are all equal are a quiz's marks, and don't count. */
function areValued(questions: readonly Question[]): boolean {
  const values = questions.flatMap(({ points }) => points || []);
  const isFlat =
    uniq(values).length === 1 && uniq(questions.map(({ category }) => category)).length < values.length;
  return values.length * 2 > questions.length && !isFlat;
}

/** Groups the questions by category. People who lay out a board often name a category only on its first row. */
function columnsOf(questions: readonly Question[], hasValues: boolean): Column[] {
  let last = '';
  const titled = questions.map((question) => {
    last = question.category || (hasValues ? last : '');
    return { title: last, question };
  });
  return groupsOf(titled, ({ title }) => title.toLowerCase()).map(([, all]) => ({
    title: all[0]?.title ?? '',
    questions: all.map(({ question }) => question),
  }));
}

/** Groups the questions into rounds, ordered by round number or else as in the file. */
function roundsOf(questions: readonly Question[]): Question[][] {
  const rounds = groupsOf(questions, ({ round = '' }) => round);
  return sortBy(rounds, [([name]) => Number(/\d+/.exec(name)?.[0] ?? Infinity)]).map(([, all]) => all);
}

/** Splits too many columns into two boards: where their lowest value changes, or else in half. */
function splitInTwo(columns: Column[]): Column[][] {
  if (columns.length <= MOST_CATEGORIES) return [columns];
  const lowest = columns.map(({ questions }) => Math.min(...questions.map(({ points = 0 }) => points)));
  const change = lowest.findIndex((value) => value !== lowest[0]);
  const fits = change > 0 && Math.max(change, columns.length - change) <= MOST_CATEGORIES;
  const place = fits ? change : Math.ceil(columns.length / 2);
  return [columns.slice(0, place), columns.slice(place)];
}

function sorted(all: readonly Question[]): Material {
  const isTie = ({ type, round = '' }: Question): boolean => type === 'tie-break' || TIE.test(round);
  const isFinal = ({ round, category, points }: Question): boolean =>
    round === undefined ? points === undefined && /^(the )?finale?$/i.test(category) : FINAL.test(round);
  const usable = all.filter(({ type }) => type !== 'order');
  const usual = usable.filter((each) => !isTie(each) && !isFinal(each));
  // If the file has no categories, its rounds are used as the categories.
  const hasCategories = usual.some(({ category }) => category !== '');
  const rounds = hasCategories ? roundsOf(usual) : [usual];
  const finals = usable.filter((each) => !isTie(each) && isFinal(each));
  if (finals.length === 0 && rounds.length > 1 && rounds.at(-1)?.length === 1)
    finals.push(...(rounds.pop() ?? []));

  const hasValues = areValued(rounds.flat());
  const byRound = rounds.map((questions) =>
    hasCategories
      ? columnsOf(questions, hasValues)
      : groupsOf(questions, ({ round = '' }) => round).map(([title, own]) => ({ title, questions: own })),
  );
  const [only = []] = byRound;
  const isOneList =
    byRound.length === 1 ||
    byRound.length > MOST_BOARDS ||
    (!hasValues && byRound.every(({ length }) => length === 1));
  const columns = byRound.length === 1 ? only : byRound.flat();

  const fits = columns.every(({ questions }) => questions.length <= MOST_CLUES);
  const parts = { finals, ties: usable.filter(isTie), hasValues };

  if (!isOneList)
    return {
      ...parts,
      boards: byRound,
      isWhole: fits && byRound.every(({ length }) => length <= MOST_CATEGORIES),
    };
  if (fits && columns.length <= BOARDS_IN_GAME * MOST_CATEGORIES)
    return {
      ...parts,
      boards: splitInTwo(columns),
      isWhole: true,
    };
  const hasEnough =
    columns.length >= BOARDS_IN_GAME * MOST_CATEGORIES ||
    columns.every(({ questions }) => questions.length >= BOARDS_IN_GAME * MOST_CLUES);
  return { ...parts, boards: hasEnough ? [columns, columns] : [columns], isWhole: false };
}

const known = new WeakMap<readonly Question[], Material>();

export function materialIn(questions: readonly Question[]): Material {
  const material = known.get(questions) ?? sorted(questions);
  known.set(questions, material);
  return material;
}
