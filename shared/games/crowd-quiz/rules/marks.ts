import { sortBy } from 'es-toolkit';
import {
  gistOf,
  type Group,
  grouped,
  type Mark,
  type Suggestion,
  suggestionFor,
  urgencyOf,
} from '../../../kit/marking';
import type { Answered, Room } from '../../../kit/room';
import { Memo } from '../../../memo';
import type { AskedCard, QuizState } from '../state';
import { pollOf } from './cards';

export type Suggested = Group & Suggestion;

/** A row of the marking desk. */
export interface DeskRow extends Suggested {
  place: number;
  ruling: Mark | null;
}

/** By a question's answers, which stay the same object until another comes. */
const known = new WeakMap<Answered['people'], Memo<Suggested[]>>();

/** The answers to a typed question, in groups: the near misses, closest first, and then the rest, largest first. */
export function groupsFor({ answers, language }: AskedCard, { people }: Answered): Suggested[] {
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
export function markerFor(card: AskedCard, answered: Answered): (given: string) => Mark {
  const marks = new Map(
    [...groupsFor(card, answered), ...card.rulings].map(({ gist, mark }) => [gist, mark]),
  );
  return (given) => marks.get(gistOf(given, card.language)) ?? 0;
}

export function rowsAt(card: AskedCard, place: number, room: Room): DeskRow[] {
  if (card.form !== 'typed' || card.stage === 'open') return [];
  const rulings = new Map(card.rulings.map(({ gist, mark }) => [gist, mark]));
  return groupsFor(card, room.answersTo(pollOf(card, place))).map((group) => ({
    ...group,
    place,
    ruling: rulings.get(group.gist) ?? null,
  }));
}

/** What the host has yet to rule on before the answers are read out: every question's near misses, and then the rest. */
export function unruledIn({ asked }: QuizState, room: Room): DeskRow[] {
  const rows = asked.flatMap((card, place) => (card.stage === 'closed' ? rowsAt(card, place, room) : []));
  return sortBy(
    rows.filter(({ isExact, ruling }) => !isExact && ruling === null),
    [urgencyOf],
  );
}
