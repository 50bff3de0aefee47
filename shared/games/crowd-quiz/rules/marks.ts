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

/** The typed answers that the host must rule on before the reveal, with near misses first. */
export function unruledIn({ asked }: QuizState, room: Room): DeskRow[] {
  const rows = asked.flatMap((card, place) => (card.stage === 'closed' ? rowsAt(card, place, room) : []));
  return sortBy(
    rows.filter(({ isExact, ruling }) => !isExact && ruling === null),
    [urgencyOf],
  );
}
