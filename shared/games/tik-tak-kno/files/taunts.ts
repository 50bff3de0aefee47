import type { Line } from '../../../formats/lines';
import type { TextFormat } from '../../../formats/files';
import { error, quote, type Problem } from '../../../formats/problems';
import { lengthOf, LIMITS } from '../../../limits';

export const SHIPPED_TAUNTS = 'MASTER.DAT';
export const OCCASIONS = ['name', 'hello', 'pick', 'right', 'wrong', 'late', 'win', 'lose', 'draw'] as const;
const LONGEST_TAUNT = 120;
const MOST_LINES = 1000;

export type Occasion = (typeof OCCASIONS)[number];

export interface Taunt {
  when: Occasion;
  text: string;
}

function meaningful(lines: readonly Line[]): Line[] {
  return lines.filter(({ text }) => /^[^;]/.test(text.trim()));
}

function tauntIn(line: string): Taunt | undefined {
  const colon = line.indexOf(':');
  const head = line.slice(0, Math.max(0, colon)).trim().toLowerCase();
  const when = OCCASIONS.find((each) => each === head);
  return when && { when, text: line.slice(colon + 1).trim() };
}

function faultIn({ when, text }: Taunt): string | undefined {
  const longest = when === 'name' ? LIMITS.nameLength : LONGEST_TAUNT;
  if (text === '') return `There is nothing after "${when}".`;
  return lengthOf(text) > longest ? `${quote(text)} is longer than ${longest} characters.` : undefined;
}

/** The Master's names and taunts: `occasion: text` on each line. */
export const TAUNTS_FORMAT: TextFormat<Taunt> = {
  kind: 'taunts',
  editing: {
    title: "The Master's names and taunts",
    hint: 'When is name, hello, pick, right, wrong, late, win, lose or draw. {player} is his opponent.',
  },
  byKeyword: true,
  sheet: {
    columns: () => ['When', 'Words'],
    toRow: ({ when, text }) => [when, text],
    write: (rows) => ({ records: rows.map(([when, text = '']) => [`${when}: ${text}`]) }),
  },
  looksLike(lines) {
    const sample = meaningful(lines.slice(0, 200));
    return sample.filter(({ text }) => tauntIn(text)).length * 2 > sample.length;
  },
  read(lines) {
    const items: Taunt[] = [];
    const problems: Problem[] = [];
    for (const { number, text } of meaningful(lines)) {
      const taunt = tauntIn(text);
      const fault = taunt
        ? faultIn(taunt)
        : `${quote(text)} must start with one of ${OCCASIONS.join(', ')}, and then a colon.`;
      if (fault) problems.push(error(number, fault));
      else if (taunt) items.push(taunt);
    }
    if (items.length > MOST_LINES) problems.push(error(1, `There are more than ${MOST_LINES} lines.`));
    if (items.length + problems.length === 0) problems.push(error(1, 'The file holds no names or taunts.'));
    return { items, problems };
  },
};
