import type { Line } from '../../../formats/lines';
import type { TextFormat } from '../../../formats/files';
import { INI_SHEET, type IniEntry, looksLikeIni, readIni } from '../../../formats/ini';
import { type Problem, quote, warning } from '../../../formats/problems';
import { formatMoney, parseAmount } from '../../../kit/money';
import { lengthOf, LIMITS } from '../../../limits';
import { MOST_INCREMENT } from '../rules/counts';
import type { Settings } from '../rules/schemas';

export interface Defaults extends Settings {
  sound: boolean;
  board: string;
  prizes: string;
  player1: string;
  player2: string;
  player3: string;
}

interface ValueType<T> {
  expected: string;
  read(text: string): T | undefined;
}

const number = (least: number, most: number, expected: string): ValueType<number> => ({
  expected,
  read(text) {
    const amount = parseAmount(text);
    return amount !== undefined && amount >= least && amount <= most ? amount : undefined;
  },
});

const MONEY = number(0, LIMITS.money, `a whole amount up to ${formatMoney(LIMITS.money)}`);
const SWITCH: ValueType<boolean> = {
  expected: 'on or off',
  read: (text) =>
    /^(on|yes|true|-?1)$/i.test(text) ? true : /^(off|no|false|0)$/i.test(text) ? false : undefined,
};
const PATH: ValueType<string> = { expected: 'a file name', read: (text) => text };
const NAME: ValueType<string> = {
  expected: `a name of at most ${LIMITS.nameLength} characters`,
  read: (text) => (lengthOf(text) <= LIMITS.nameLength ? text : undefined),
};

const TYPES: { [Key in keyof Defaults]: ValueType<Defaults[Key]> } = {
  bigBank: MONEY,
  startingMoney: MONEY,
  car: MONEY,
  board: PATH,
  prizes: PATH,
  sound: SWITCH,
  smartWhammy: SWITCH,
  smartWholeBoard: SWITCH,
  fairPlay: SWITCH,
  increment: number(1, MOST_INCREMENT, `a number from 1 to ${MOST_INCREMENT}`),
  player1: NAME,
  player2: NAME,
  player3: NAME,
};

const FIELDS = Object.keys(TYPES) as (keyof Defaults)[];
const keyOf = (field: string): string => field.charAt(0).toUpperCase() + field.slice(1);

function fieldOf(key: string): keyof Defaults | undefined {
  return FIELDS.find((field) => field.toLowerCase() === key.toLowerCase());
}

/** Converts validated entries to defaults. An empty value sets nothing. */
export function defaultsOf(entries: readonly { key: string; value: string }[]): Partial<Defaults> {
  const pairs = entries.flatMap(({ key, value }) => {
    const field = fieldOf(key);
    return field && value !== '' ? [[field, TYPES[field].read(value)]] : [];
  });
  return Object.fromEntries(pairs) as Partial<Defaults>;
}

function isUsable({ key, value }: IniEntry): boolean {
  const field = fieldOf(key);
  return !field || value === '' || TYPES[field].read(value) !== undefined;
}

function problemWith({ line, key, value }: IniEntry, seen: Set<string>): Problem | undefined {
  const field = fieldOf(key);
  if (!field) return warning(line, `${quote(key)} is not a setting, and is ignored.`);
  if (value !== '' && TYPES[field].read(value) === undefined) {
    const message = `${keyOf(field)} must be ${TYPES[field].expected}, not ${quote(value)}. This line is ignored.`;
    return { ...warning(line, message), leftOut: [keyOf(field), value] };
  }
  const repeated = seen.has(field);
  seen.add(field);
  return repeated ? warning(line, `${keyOf(field)} is set again, and this later value is used.`) : undefined;
}

/** The line that sets a field, for reporting on the file that it names. */
export function lineOf(lines: readonly Line[], field: keyof Defaults): number {
  return readIni(lines).items.findLast(({ key }) => fieldOf(key) === field)?.line ?? 1;
}

export const SETTINGS_FORMAT: TextFormat<{ key: string; value: string }> = {
  kind: 'settings',
  editing: { title: 'Defaults for a new show' },
  sheet: INI_SHEET,
  looksLike: looksLikeIni,
  read(lines) {
    const { items, problems } = readIni(lines);
    const seen = new Set<string>();
    return {
      items: items.filter(isUsable).map(({ key, value }) => {
        const field = fieldOf(key);
        return { key: field ? keyOf(field) : key, value };
      }),
      problems: [...problems, ...items.flatMap((entry) => problemWith(entry, seen) ?? [])],
    };
  },
};
