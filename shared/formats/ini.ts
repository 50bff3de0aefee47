import type { Line } from './lines';
import { type Problem, quote, type Reading, warning } from './problems';
import type { Sheet } from './sheet';

export interface Setting {
  key: string;
  value: string;
}

export interface IniEntry extends Setting {
  line: number;
}

/** Every game's settings are one kind of file, so they are all written alike. */
export const INI_SHEET: Sheet<Setting> = {
  columns: () => ['Setting', 'Value'],
  toRow: ({ key, value }) => [key, value],
  write: (rows) => ({
    head: ['[Settings]'],
    records: rows.map(([key, value = '']) => [`${key}=${/[;#]/.test(value) ? `"${value}"` : value}`]),
  }),
};

const ENTRY = /^([a-z][\w ]*)=(.*)$/i;

function isIgnored(text: string): boolean {
  return text === '' || /^[;#]|^\[.*\]/.test(text);
}

function meaningful(lines: readonly Line[]): Line[] {
  return lines
    .map(({ number, text }) => ({ number, text: text.replaceAll('\t', ' ').trim() }))
    .filter(({ text }) => !isIgnored(text));
}

export function looksLikeIni(lines: readonly Line[]): boolean {
  const texts = meaningful(lines);
  if (texts.length === 0) return lines.some(({ text }) => /^\[.*\]$/.test(text.trim()));
  return texts.filter(({ text }) => ENTRY.test(text)).length * 2 >= texts.length;
}

function valueOf(text: string): string {
  return /^"([^"]*)"\s*(;.*)?$/.exec(text)?.[1] ?? text.replace(/(^|\s)(;|# ).*$/, '').trim();
}

/** Reads `key=value` lines. Sections are ignored, and `;` starts a comment. */
export function readIni(lines: readonly Line[]): Reading<IniEntry> {
  const items: IniEntry[] = [];
  const problems: Problem[] = [];
  for (const { number, text } of meaningful(lines)) {
    const [, key, value] = ENTRY.exec(text) ?? [];
    if (key === undefined || value === undefined)
      problems.push(warning(number, `${quote(text)} is not of the form key=value, and is ignored.`));
    else items.push({ line: number, key: key.trim(), value: valueOf(value.trim()) });
  }
  return { items, problems };
}
