import { sortBy } from 'es-toolkit';
import { Memo } from '../memo';
import { gistOf, type Group, grouped, type Mark, type Suggestion, suggestionFor } from './marking';
import type { Answered } from './room';

/** What a game keeps of a question that the crowd types answers to. */
export interface Marked {
  /** Every answer that counts as right. */
  answers: readonly string[];
  language: string;
  rulings: readonly { gist: string; mark: Mark }[];
}

type Suggested = Group & Suggestion;

/** A row of the marking desk. */
export interface DeskRow extends Suggested {
  place: number;
  ruling: Mark | null;
}

export interface DeskQuestion {
  place: number;
  /** From 0. */
  round: number;
  number: number;
  text: string;
  answer: string;
  isRead: boolean;
  /** The guest's answer that is on air, in a game that can show one. */
  quoted?: string | null;
  rows: Pick<DeskRow, 'gist' | 'text' | 'count' | 'mark' | 'ruling' | 'isExact' | 'isNear'>[];
  /** How many further rows were left out. */
  more: number;
}

export const MARK_NAMES: Record<Mark, string> = { 1: 'right', 0.5: 'half', 0: 'wrong' };

/** Rows beyond this limit are left out, since they are far from right and few people gave them. */
const MOST_ROWS = 200;
const MOST_ROWS_ONCE_READ = 60;

/** Caches the groups by a question's map of answers, which stays the same object until a new answer comes. */
const known = new WeakMap<Answered['people'], Memo<Suggested[]>>();

/** The answers to a typed question, in groups: the near misses, closest first, and then the rest, largest first. */
function groupsFor({ answers, language }: Marked, { people }: Answered): Suggested[] {
  const memo = known.get(people) ?? new Memo<Suggested[]>();
  known.set(people, memo);
  return memo.of([answers.join('\n'), language], () => {
    const texts = Array.from(people.values(), ({ given }) => given);
    const groups = grouped(texts, language).map((group) => ({
      ...group,
      ...suggestionFor(group.text, answers, language),
    }));
    return sortBy(groups, [({ isNear, off }) => (isNear ? off : 2)]);
  });
}

/** Returns a function that marks any of these answers: by the host's ruling, or else as is suggested. */
export function markerFor(card: Marked, answered: Answered): (given: string) => Mark {
  const marks = new Map(
    [...groupsFor(card, answered), ...card.rulings].map(({ gist, mark }) => [gist, mark]),
  );
  return (given) => marks.get(gistOf(given, card.language)) ?? 0;
}

export function rowsOf(card: Marked, place: number, answered: Answered): DeskRow[] {
  const rulings = new Map(card.rulings.map(({ gist, mark }) => [gist, mark]));
  return groupsFor(card, answered).map((group) => ({
    ...group,
    place,
    ruling: rulings.get(group.gist) ?? null,
  }));
}

export function withRuling({ rulings }: Marked, gist: string, mark: Mark): { gist: string; mark: Mark }[] {
  return [...rulings.filter((each) => each.gist !== gist), { gist, mark }];
}

const desks = new WeakMap<Marked, Memo<DeskQuestion>>();

/** Returns the same object until the card or its answers change. */
export function deskOf(
  card: Marked,
  answered: Answered,
  question: Omit<DeskQuestion, 'answer' | 'rows' | 'more'>,
): DeskQuestion {
  const memo = desks.get(card) ?? new Memo<DeskQuestion>();
  desks.set(card, memo);
  return memo.of([answered], () => {
    const all = rowsOf(card, question.place, answered);
    const most = question.isRead ? MOST_ROWS_ONCE_READ : MOST_ROWS;
    const rows = all.filter(({ ruling }, index) => ruling !== null || index < most);
    return {
      ...question,
      answer: card.answers.join(' / '),
      rows: rows.map(({ place: _place, off: _off, ...row }) => row),
      more: all.length - rows.length,
    };
  });
}
