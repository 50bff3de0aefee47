import { distance } from 'fastest-levenshtein';
import { range } from 'es-toolkit';
import { LIMITS } from '../limits';
import { at } from '../lists';

const NUMBER = / \(\d+\)$/;

const INVISIBLE = /[\p{Cc}\p{Cf}\p{Default_Ignorable_Code_Point}\u2800]/gu;

/** Equal for names that differ only in their case, their spaces or characters that can't be seen. */
export function nameKey(name: string): string {
  return name
    .replace(/\s/g, ' ')
    .replace(INVISIBLE, '')
    .normalize('NFC')
    .trim()
    .replace(/ +/g, ' ')
    .toLowerCase();
}

/** Whether one name could be the other with its spelling mended, or with a surname added. */
export function isRespelling(one: string, other: string): boolean {
  const [shorter = '', longer = ''] = [nameKey(one), nameKey(other)].toSorted((a, b) => a.length - b.length);
  return longer.startsWith(shorter) || distance(shorter, longer) <= (longer.length > 5 ? 2 : 1);
}

/** Hands out names that nobody has: Sam, then Sam (2). */
export class Namer {
  readonly #isTaken: (name: string) => boolean;
  readonly #lastNumber = new Map<string, number>();

  constructor(isTaken: (name: string) => boolean) {
    this.#isTaken = isTaken;
  }

  unused(wanted: string): string {
    const base = wanted.replace(NUMBER, '');
    let name = wanted;
    while (this.#isTaken(name)) {
      const number = (this.#lastNumber.get(nameKey(base)) ?? 1) + 1;
      this.#lastNumber.set(nameKey(base), number);
      name = numbered(base, number);
    }
    return name;
  }
}

/** Sam (2), cut to fit the limit. */
export function numbered(name: string, number: number): string {
  const suffix = ` (${number})`;
  return (
    Array.from(name)
      .slice(0, LIMITS.nameLength - suffix.length)
      .join('') + suffix
  );
}

const HEADING = /^(#|no\.?|(first |last |full |team )?names?|surname|players?|teams?|people|guests?)$/i;
const BULLET = /^(\d+[.)]|[-*•])\s+/;

/**
 * The names in a typed or pasted list: one a line, or on a single line between commas or semicolons. A spreadsheet's
 * columns are joined, and its heading and row numbers left out.
 */
export function namesInText(text: string): string[] {
  const lines = text.split(/\r\n?|\n/).filter((line) => line.trim() !== '');
  const rows = (lines.length === 1 ? at(lines, 0).split(/[,;]/) : lines).map((line) =>
    line
      .split('\t')
      .map((cell) => cell.trim())
      .filter(Boolean),
  );
  const hasHeading = rows.length > 1 && at(rows, 0).every((cell) => HEADING.test(cell));
  return rows
    .slice(hasHeading ? 1 : 0)
    .map((cells) => (cells.length > 1 && /^\d+$/.test(at(cells, 0)) ? cells.slice(1) : cells))
    .map((cells) =>
      cells
        .join(' ')
        .replace(BULLET, '')
        .replace(/^"(.*)"$/, '$1')
        .replace(/\s+/g, ' '),
    )
    .filter(Boolean);
}

/** "Table 1-12" stands for twelve. Any other name stands for itself. */
export function numberedTeams(name: string): string[] {
  const [, word, from, to] = /^(.*\s)(\d{1,3}) ?[-–] ?(\d{1,3})$/.exec(name.trim()) ?? [];
  const run = word === undefined ? [] : range(Number(from), Number(to) + 1).map((number) => word + number);
  return run.length > 0 ? run : [name];
}

/** Teams between commas or semicolons, each once. */
export function teamsInText(text: string): string[] {
  const names = text
    .split(/[,;\n]/)
    .flatMap((each) => (each.trim() === '' ? [] : numberedTeams(each.trim())));
  return [...new Map(names.map((name) => [nameKey(name), name])).values()];
}
