import type { TextFormat } from '../../../formats/files';
import { INI_SHEET, looksLikeIni, readIni, type IniEntry, type Setting } from '../../../formats/ini';
import { error, quote, warning, type Problem } from '../../../formats/problems';

export const DEFAULTS_FILE = 'TRIVIA.INI';
export const SLOWEST = 0.01;
export const FASTEST = 100;

const KEYS = ['SPEED', 'CHAIN', 'INPUT'];
const INPUTS = ['BASIC', 'INFLD', 'ALPHA'];
/** The game ids that `--game` accepts. */
const GAME_IDS = [
  'whammy',
  'press-your-luck',
  'second-chance',
  'jottomania',
  'question-time',
  'dont-go-to-jail',
  'tik-tak-kno',
  'crowd-quiz',
  'clue-grid',
  'top-answers',
];

const isOurs = (key: string): boolean => KEYS.includes(key.toUpperCase());

function speedOf(text: string): number | undefined {
  const speed = /^(\d+(\.\d*)?|\.\d+)$/.test(text) ? Number(text) : 0;
  return speed >= SLOWEST && speed <= FASTEST ? speed : undefined;
}

/** The id of the game that CHAIN names, by id or title. Undefined for anything else, such as a program's name. */
export function chainedGame(chain: string): string | undefined {
  const letters = (text: string): string => text.toLowerCase().replace(/[^a-z]/g, '');
  return GAME_IDS.find((id) => letters(id) === letters(chain));
}

/** Returns only the settings that the file sets. */
export function settingsOf(entries: readonly Setting[]): { speed?: number; chain?: string } {
  const valueOf = (wanted: string): string | undefined =>
    entries.findLast(({ key }) => key === wanted)?.value;
  const [speed, chain] = [valueOf('SPEED'), valueOf('CHAIN')];
  return {
    ...(speed && { speed: speedOf(speed) ?? 1 }),
    ...(chain !== undefined && { chain }),
  };
}

function problemWith({ line, key, value }: IniEntry, seen: Set<string>): Problem | undefined {
  if (!isOurs(key)) return warning(line, `${quote(key)} is not a setting of Tik-Tak-Kno, and is ignored.`);
  if (key === 'SPEED' && value !== '' && speedOf(value) === undefined)
    return error(line, `SPEED must be a number from ${SLOWEST} to ${FASTEST}, not ${quote(value)}.`);
  if (key === 'INPUT' && value !== '' && !INPUTS.includes(value.toUpperCase()))
    return warning(line, `INPUT is one of ${INPUTS.join(', ')}, not ${quote(value)}. It has no effect.`);
  const repeated = seen.has(key);
  seen.add(key);
  return repeated ? warning(line, `${key} is set again, and this later value is used.`) : undefined;
}

export const TRIVIA_SETTINGS: TextFormat<Setting> = {
  kind: 'settings',
  editing: { title: 'Defaults for a new show' },
  byKeyword: true,
  sheet: INI_SHEET,
  looksLike(lines) {
    if (!looksLikeIni(lines)) return false;
    const { items } = readIni(lines);
    return items.length > 0 && items.filter(({ key }) => isOurs(key)).length * 2 >= items.length;
  },
  read(lines) {
    const { items, problems } = readIni(lines);
    const entries = items.map(({ line, key, value }) => ({
      line,
      key: isOurs(key) ? key.toUpperCase() : key,
      // In this file, a semicolon starts a comment even with no space before it.
      value: value.replace(/;.*/, '').trim(),
    }));
    const seen = new Set<string>();
    return {
      items: entries.map(({ key, value }) => ({ key, value })),
      problems: [...problems, ...entries.flatMap((entry) => problemWith(entry, seen) ?? [])],
    };
  },
};
