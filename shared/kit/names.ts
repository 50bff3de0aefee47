import { range } from 'es-toolkit';
import { LIMITS } from '../limits';
import { at } from '../lists';

const NUMBER = / \(\d+\)$/;

/** Equal for names that differ only in their case or their spaces. */
export function nameKey(name: string): string {
  return name.normalize('NFC').trim().replace(/\s+/g, ' ').toLowerCase();
}

export function withoutNumber(name: string): string {
  return name.replace(NUMBER, '');
}

/** Hands out names that nobody has: Sam, then Sam (2). */
export class Namer {
  readonly #taken: Set<string>;
  readonly #lastNumber = new Map<string, number>();

  constructor(taken: readonly string[]) {
    this.#taken = new Set(taken.map(nameKey));
  }

  unused(wanted: string): string {
    const base = withoutNumber(wanted);
    let name = wanted;
    while (this.#taken.has(nameKey(name))) {
      const number = (this.#lastNumber.get(nameKey(base)) ?? 1) + 1;
      this.#lastNumber.set(nameKey(base), number);
      const suffix = ` (${number})`;
      name =
        Array.from(base)
          .slice(0, LIMITS.nameLength - suffix.length)
          .join('') + suffix;
    }
    this.#taken.add(nameKey(name));
    return name;
  }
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

/** Names between commas or semicolons, each once. "Table 1-12" stands for twelve. */
export function teamsInText(text: string): string[] {
  const names = text.split(/[,;\n]/).flatMap((each) => {
    const [, word, from, to] = /^(.*\s)(\d{1,3}) ?[-–] ?(\d{1,3})$/.exec(each.trim()) ?? [];
    const run = word === undefined ? [] : range(Number(from), Number(to) + 1).map((number) => word + number);
    return run.length > 0 ? run : each.trim() || [];
  });
  return [...new Map(names.map((name) => [nameKey(name), name])).values()];
}
