import { range, sumBy } from 'es-toolkit';
import { LIMITS } from '../limits';

export const ROLL_MS = 5200;
/** So many names pass the window, each more slowly than the one before. */
export const REEL_NAMES = 26;

/** When each name reaches the window, in milliseconds. The screens and the ticking both go by this. */
export const REEL_TIMES = range(1, REEL_NAMES).map((index) =>
  Math.round(0.88 * ROLL_MS * (1 - Math.sqrt(1 - index / (REEL_NAMES - 0.8)))),
);

export const TICKETS_FORM = `Type ticket numbers such as 1-200, 301-350, with a space after each comma, and no comma inside a number. There can be ${LIMITS.tickets.toLocaleString('en')} of them.`;

/** Each ticket once, with the zeros that its number was typed with. Undefined if the text is not such a list. */
export function readTickets(text: string): string[] | undefined {
  // Whether 1-20,300 ends at 20 or at 20,300 can't be told.
  if (/\d,\d{3}(?!\d|\s*(-|–|to))/.test(text)) return undefined;
  const parts = text.split(/[,;]/).filter((part) => part.trim() !== '');
  const runs = parts.map((part) => {
    const [, from = '', to = from] = /^\s*(\d{1,9})(?:\s*(?:-|–|to)\s*(\d{1,9}))?\s*$/.exec(part) ?? [];
    return { digits: from.length, from: Number(from || NaN), count: Number(to) - Number(from || NaN) + 1 };
  });
  if (
    runs.length === 0 ||
    !runs.every(({ count }) => count > 0) ||
    sumBy(runs, ({ count }) => count) > LIMITS.tickets
  )
    return undefined;
  const tickets = runs.flatMap(({ digits, from, count }) =>
    range(from, from + count).map((number) => [number, String(number).padStart(digits, '0')] as const),
  );
  return [...new Map(tickets).values()];
}
