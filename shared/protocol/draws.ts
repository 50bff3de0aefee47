import { range, sumBy } from 'es-toolkit';
import { LIMITS } from '../limits';

export const ROLL_MS = 5200;
/** The number of names that roll past in a draw, each more slowly than the last. */
export const REEL_NAMES = 26;

/** When each name reaches the window, in milliseconds. The screens and the ticking both go by this. */
export const REEL_TIMES = range(1, REEL_NAMES).map((index) =>
  Math.round(0.88 * ROLL_MS * (1 - Math.sqrt(1 - index / (REEL_NAMES - 0.8)))),
);

export const TICKETS_FORM = `Type ticket numbers such as 1-200, 301-350, with a space after each comma, and no comma inside a number. There can be ${LIMITS.tickets.toLocaleString('en')} of them.`;

/** Parses ticket ranges into distinct numbers, keeping leading zeros. Returns undefined if the text is invalid. */
export function readTickets(text: string): string[] | undefined {
  // "1-20,300" is ambiguous: the range could end at 20 or at 20,300.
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
