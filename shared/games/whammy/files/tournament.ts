import type { TextFormat } from '../../../formats/files';
import { error, quote, type Problem } from '../../../formats/problems';
import { readRows, soleCell, writeRow, type Row } from '../../../formats/rows';
import { lengthOf, LIMITS } from '../../../limits';
import { at } from '../../../lists';
import { formatMoney, parseAmount } from '../../../kit/money';
import type { Slot } from '../rules/schemas';
import { readAmountRows, readTextAndAmount } from './amount-rows';
import { TOURNAMENT_SLOTS } from '../rules/counts';

/** `5,200` is a score, not a player called 5. */
function loneScore(text: string): number | undefined {
  return parseAmount(soleCell(text));
}

/** Parses a line as a slot, or returns an error message. */
function slotOf(text: string, row: Row): Slot | string {
  if (row.cells.length === 0) return null;
  const score = loneScore(text);
  const record = score === undefined ? readTextAndAmount(row) : { text: '', amount: score, rest: [] };
  if (!record || record.rest.length > 0)
    return `${quote(text.trim())} is not a score, or a name and a score such as Ann,5200.`;
  if (lengthOf(record.text) > LIMITS.nameLength) return `A name has at most ${LIMITS.nameLength} characters.`;
  if (record.amount > LIMITS.money) return `A score is at most ${formatMoney(LIMITS.money)}.`;
  return { name: record.text, score: record.amount };
}

/** Parses a slot as the operator types it, or returns an error message. */
export function readSlot(text: string): Slot | string {
  return slotOf(text, at(readRows([{ number: 1, text }], [], [',']), 0));
}

export function writeSlot(slot: Slot): string {
  if (!slot) return '';
  if (slot.name === '') return String(slot.score);
  // Quotes keep a name from reading as part of the score, or as another separator.
  return writeRow([slot.name, slot.score], [/[\d;\t]/.test(slot.name)]);
}

export function writeTournament(slots: readonly Slot[]): string {
  const used = slots.slice(0, slots.findLastIndex(Boolean) + 1);
  // If every line has a name, the file needs a header or it would look like a list of prizes.
  const header = used.some((slot) => slot?.name === '') ? [] : ['Player,Score'];
  return [...header, ...used.map(writeSlot)].map((line) => `${line}\r\n`).join('');
}

export const TOURNAMENT_FORMAT: TextFormat<Slot> = {
  kind: 'tournament',
  sheet: { columns: () => ['Name', 'Score'], toRow: (slot) => [slot?.name ?? '', String(slot?.score ?? '')] },

  /** Only its name, its header or a score with no name sets it apart from a prize file. */
  looksLike(lines, name = '') {
    const filled = lines.filter(({ text }) => soleCell(text) !== '');
    if (
      /^"?(player|contestant|name)s?"?\s*[,;\t]\s*"?(score|winnings)s?"?[,;\s]*$/i.test(filled[0]?.text ?? '')
    )
      return true;
    const scores = filled.filter(({ text }) => loneScore(text) !== undefined).length;
    const named = readRows(filled.filter(({ text }) => loneScore(text) === undefined)).filter(
      readTextAndAmount,
    ).length;
    return (
      (scores > 0 || (/^tournament(?!.*prize)/i.test(name) && named > 0)) &&
      (scores + named) * 3 >= filled.length * 2
    );
  },

  read(lines) {
    const problems: Problem[] = [];
    const { rows } = readAmountRows(readRows(lines), problems);
    const used = rows.slice(0, rows.findLastIndex(({ cells }) => cells.length > 0) + 1);
    const firstTooMany = used[TOURNAMENT_SLOTS];
    if (firstTooMany) {
      problems.push(
        error(
          firstTooMany.line,
          `The file has ${used.length} slots, and a tournament has ${TOURNAMENT_SLOTS}.`,
        ),
      );
    }
    const items = rows.slice(0, TOURNAMENT_SLOTS).map((row) => {
      const slot = slotOf(at(lines, row.line - 1).text, row);
      if (typeof slot !== 'string') return slot;
      problems.push(error(row.line, slot));
      return null;
    });
    return { items, problems };
  },
};
