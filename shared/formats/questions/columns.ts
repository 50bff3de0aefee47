import { z } from 'zod';
import type { TableRow } from '../table';

/** `choice` is one of several that the answer points to; `wrong` is never the answer. */
export const COLUMN_ROLES = ['question', 'answer', 'wrong', 'choice', 'category', 'level', 'unused'] as const;
export const ANSWER_STYLES = ['text', 'letter', 'number'] as const;

/** What a table's columns hold, as found or as the host says. */
export const mappingSchema = z.strictObject({
  roles: z.array(z.enum(COLUMN_ROLES)).max(100),
  /** Rows before this line are a title or a header. */
  firstLine: z.int().min(1),
  /** How the answer column names the right choice. Without it, that is worked out. */
  answerBy: z.enum(ANSWER_STYLES).optional(),
});

export type ColumnRole = (typeof COLUMN_ROLES)[number];
export type AnswerStyle = (typeof ANSWER_STYLES)[number];
export type Mapping = z.infer<typeof mappingSchema>;

/** The start of a table, and how it was read. */
export interface MappedTable {
  rows: TableRow[];
  mapping: Mapping;
}

const MOST_HEADING_ROWS = 10;

/** Tried in order, on a name in lower case with single spaces. */
const NAMES: [RegExp, ColumnRole][] = [
  [/^(wrong|incorrect|false|distractor|decoy|fake)/, 'wrong'],
  [/^(the )?(correct|right|solution|answer key)/, 'answer'],
  [
    /^((answer|option|choice|alternative|opt|ans) ?([a-h]|\d)( max.*)?|[a-h]|a\d|options?|choices?)$/,
    'choice',
  ],
  [/^(answers?|ans|key|response)( (text|letter|number|no))?$/, 'answer'],
  [/^(questions?( text| max.*)?|q|prompt|clue|text)$/, 'question'],
  [/^(category|categories|topic|subject|theme|genre)( name)?$/, 'category'],
  [/^(level|difficulty)( level)?$/, 'level'],
];

function rolesIn({ cells }: TableRow): ColumnRole[] {
  const names = cells.map((cell) =>
    cell
      .toLowerCase()
      .replace(/[^\p{L}\d]+/gu, ' ')
      .trim(),
  );
  const roles = names.map((name) => NAMES.find(([pattern]) => pattern.test(name))?.[1] ?? 'unused');
  // Beside Q, a lone A is the answer.
  const lone = roles.filter((role) => role === 'choice').length === 1 && !roles.includes('answer');
  if (lone) roles[roles.indexOf('choice')] = 'answer';
  // Where two columns could be the question or the answer, the fuller name wins: "Question" over "Q", "Correct" over "Answer".
  const keepBest = (role: ColumnRole, best: RegExp): void => {
    const kept = names.findIndex((name, index) => roles[index] === role && best.test(name));
    const keep = kept >= 0 ? kept : roles.indexOf(role);
    roles.forEach((each, index) => each === role && index !== keep && (roles[index] = 'unused'));
  };
  keepBest('question', /^question/);
  keepBest('answer', /correct|right/);
  return roles;
}

export function findHeader(rows: readonly TableRow[]): { header: TableRow; mapping: Mapping } | undefined {
  for (const header of rows.slice(0, MOST_HEADING_ROWS)) {
    const roles = rolesIn(header);
    const found = (['question', 'answer', 'wrong', 'choice'] as const).filter((role) => roles.includes(role));
    if (found.length > 1 && (found[0] === 'question' || found.includes('wrong')))
      return { header, mapping: { roles, firstLine: header.line + 1 } };
  }
  return undefined;
}

/** For a table with no header, whose first column is plainly questions. */
export function startsWithQuestions(rows: readonly TableRow[]): boolean {
  const asked = rows.filter(({ cells }) => cells.length > 1 && cells[0]?.endsWith('?'));
  return asked.length > 0 && asked.length * 2 >= rows.length;
}
