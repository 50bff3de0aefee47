import { sortBy } from 'es-toolkit';
import { type DeskRow, rowsOf } from '../../../kit/desk';
import { urgencyOf } from '../../../kit/marking';
import type { Room } from '../../../kit/room';
import type { AskedCard, QuizState } from '../state';
import { pollOf } from './cards';

export function rowsAt(card: AskedCard, place: number, room: Room): DeskRow[] {
  return card.form !== 'typed' || card.stage === 'open'
    ? []
    : rowsOf(card, place, room.answersTo(pollOf(card, place)));
}

/** What the host has yet to rule on before the answers are read out: every question's near misses, and then the rest. */
export function unruledIn({ asked }: QuizState, room: Room): DeskRow[] {
  const rows = asked.flatMap((card, place) => (card.stage === 'closed' ? rowsAt(card, place, room) : []));
  return sortBy(
    rows.filter(({ isExact, ruling }) => !isExact && ruling === null),
    [urgencyOf],
  );
}
