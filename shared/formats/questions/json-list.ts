import { range } from 'es-toolkit';
import type { Question } from '../../kit/quiz';
import type { TextFormat } from '../files';
import { entriesIn, isObject, type JsonEntry, type JsonObject, parseJson, startOfJson } from '../json';
import { error } from '../problems';
import { checkRowCount, MOST_COLUMNS, tableRow, type TableRow } from '../table';
import { findHeader } from './columns';
import { BETWEEN_ANSWERS, QUESTIONS } from './sheet';
import { askingForStyle, readQuestionRows } from './table';

const IS_RIGHT = /^(is_?)?(correct|right|answer)$/i;
const RIGHT_ONES = /^(correct|right)/i;

const textOf = (value: unknown): string =>
  typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean' ? String(value) : '';

/** An object is an entry if it has a key such as "question", or has several keys and no nested list of objects. */
const isEntry = (value: JsonObject): boolean =>
  Object.keys(value).some((key) => /^(q$|question(?!s)|text$|prompt|clue|frage|pregunta)/i.test(key)) ||
  (Object.keys(value).length > 1 &&
    Object.values(value).every((each) => !Array.isArray(each) || !each.some(isObject)));

/** Reads choices that are objects, each with a flag that says whether it is right. */
function markedChoices(list: readonly JsonObject[]): [string, string[]][] {
  const texts = list.map((each) =>
    textOf(Object.entries(each).find(([key, value]) => typeof value === 'string' && !/^id$/i.test(key))?.[1]),
  );
  const right = list.flatMap((each, index) =>
    Object.entries(each).some(([key, value]) => IS_RIGHT.test(key) && (value === true || value === 1))
      ? 'ABCDEFGH'.charAt(index)
      : [],
  );
  return [
    ['Option', texts],
    ...(right.length > 0 ? [['Correct answer', [right.join()]] as [string, string[]]] : []),
  ];
}

/** An entry's cells, keyed by column name. A list takes one column per item. */
function cellsOf({ value: entry, group }: JsonEntry): Map<string, string[]> {
  const hasKey = Object.keys(entry).some(
    (key) => RIGHT_ONES.test(key) || /^(answer|solution)(_?index)?$/i.test(key),
  );
  const cells = Object.entries(entry).flatMap(([key, value]): [string, string[]][] => {
    if (isObject(value))
      return Object.entries(value).map(([inner, each]) => [
        inner.length > 1 ? `${key} ${inner}` : inner,
        [textOf(each)],
      ]);
    if (!Array.isArray(value)) return [[key, [textOf(value)]]];
    if (value.some(isObject)) return markedChoices(value.filter(isObject));
    const texts = value.map(textOf);
    if (RIGHT_ONES.test(key) || /^tags$/i.test(key)) return [[key, [texts.join(BETWEEN_ANSWERS)]]];
    return [[hasKey && /^answers$/i.test(key) ? 'Option' : key, texts]];
  });
  return new Map([...cells, ...(group ? [['Category', [group]] as [string, string[]]] : [])]);
}

/** Builds a table whose header is the entries' keys. The header is numbered as if it came before the first line. */
function tableOf(entries: readonly JsonEntry[]): TableRow[] {
  const all = entries.map(cellsOf);
  const widths = new Map<string, number>();
  for (const cells of all)
    for (const [name, { length }] of cells) widths.set(name, Math.max(length, widths.get(name) ?? 0));
  const columns = [...widths]
    .slice(0, MOST_COLUMNS)
    .flatMap(([name, width]) => range(Math.min(width, MOST_COLUMNS)).map((index) => ({ name, index })))
    .slice(0, MOST_COLUMNS);
  const names = columns.map(({ name }) =>
    name
      .replace(/^(answer|correct).?(index|idx)$/i, 'Correct answer')
      .replace(/^(options|choices)$/i, 'Option'),
  );
  return [
    tableRow(0, names),
    ...entries.map(({ line }, row) =>
      tableRow(
        line,
        columns.map(({ name, index }) => all[row]?.get(name)?.[index] ?? ''),
      ),
    ),
  ];
}

/** A list of objects, read as a table whose columns are their keys. */
export const JSON_QUESTIONS: TextFormat<Question> = {
  ...QUESTIONS,
  looksLike: (lines) => startOfJson(lines) !== undefined,
  read(lines, { mapping } = {}) {
    const parsed = parseJson(lines);
    if ('problem' in parsed) return { items: [], problems: [parsed.problem] };
    const entries = entriesIn(parsed.value, lines, isEntry);
    if (entries.length === 0)
      return { items: [], problems: [error(1, 'This JSON has no list of objects, one for each question.')] };
    checkRowCount(entries.length);
    const rows = tableOf(entries);
    const reading = readQuestionRows(rows, [], mapping);
    const problems = reading.problems.map((problem) => ({ ...problem, line: Math.max(1, problem.line) }));

    // Some programs count choices from 0 and others from 1, so numbers that fit both ways are ambiguous.
    const { roles = [] } = findHeader(rows)?.mapping ?? {};
    const keyed = rows
      .slice(1)
      .map(({ cells }) => ({
        key: cells[roles.indexOf('answer')] ?? '',
        choices: cells.filter((cell, index) => cell !== '' && roles[index] === 'choice'),
      }))
      .filter(({ choices }) => choices.length > 0);
    const fitsBoth = keyed.every(({ key, choices }) =>
      key.split(BETWEEN_ANSWERS).every((each) => /^[1-7]$/.test(each) && Number(each) < choices.length),
    );
    if (mapping?.answerBy || reading.proposals || !reading.table || keyed.length === 0 || !fitsBoth)
      return { ...reading, problems };
    return askingForStyle(rows, reading.table, {
      line: rows[1]?.line ?? 1,
      doubt: 'The choices could be counted from 0 or from 1.',
      styles: ['index', 'number', 'text'],
    });
  },
};
