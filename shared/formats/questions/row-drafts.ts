import { range } from 'es-toolkit';
import { plural } from '../../kit/money';
import { fingerprint } from '../../kit/quiz';
import { hasMarkup, textOfHtml } from '../markup';
import { type Problem, quote, warning } from '../problems';
import { linesInCell, tableRow, type TableRow, typedInCell } from '../table';
import { choicesInCell } from './answers';
import { COLUMN_ROLES, type ColumnRole, type Mapping } from './columns';
import { type Draft, typeIn } from './draft';
import { leftOut } from './left-out';
import { BETWEEN_ANSWERS, FIXED, unguarded } from './sheet';

const SPARE_ROLES: ColumnRole[] = [
  'unused',
  'seconds',
  'level',
  'category',
  'round',
  'points',
  'wager',
  'type',
];
const ABOUT_MARKUP = /\b(html|xml|tags?|entity|markup)\b/i;

/** Inserts the answer among the choices. With no place given, a hash of the text picks one, so it isn't always first. */
function placed(draft: Draft, written: string): Draft {
  const wrong = draft.choices.filter((choice) => choice !== '' && choice !== draft.answer);
  const place = Number(written) || ' abcdefgh'.indexOf(written.toLowerCase() || '?');
  const index = place > 0 ? place - 1 : parseInt(fingerprint(draft.text).slice(-4), 36) % (wrong.length + 1);
  return wrong.length > 0 ? { ...draft, choices: wrong.toSpliced(index, 0, draft.answer) } : draft;
}

/** Turns a web page's markup into text, unless the question is about markup. */
function withoutMarkup(rows: readonly TableRow[], question: number, problems: Problem[]): TableRow[] {
  const marked = new Set(
    rows.filter(
      ({ cells }) => cells.some(hasMarkup) && !ABOUT_MARKUP.test(textOfHtml(cells[question] ?? '')),
    ),
  );
  const [first] = marked;
  if (first)
    problems.push(
      warning(
        first.line,
        `A web page's markup is taken out of ${plural(marked.size, 'row')}, such as ${quote(first.cells.find(hasMarkup) ?? '')}.`,
      ),
    );
  return rows.map((row) =>
    marked.has(row)
      ? {
          ...row,
          ...tableRow(
            row.line,
            row.cells.map((cell, column) => (hasMarkup(cell) ? textOfHtml(cell) : typedInCell(row, column))),
          ),
        }
      : row,
  );
}

function draftOf(row: TableRow, columns: ReadonlyMap<ColumnRole, number[]>): Draft {
  const { line, cells, errors = [] } = row;
  const all = (role: ColumnRole): string[] =>
    (columns.get(role) ?? []).map((index) =>
      errors.includes(index)
        ? ''
        : unguarded(role === 'question' ? typedInCell(row, index) : (cells[index] ?? '')),
    );
  const one = (role: ColumnRole): string | undefined => all(role)[0];
  const [answer = '', type] = [one('answer'), one('type')];
  const listed = all('choices').flatMap((cell, index) =>
    choicesInCell(cell, answer, linesInCell(row, columns.get('choices')?.[index] ?? -1)),
  );
  // An order question's items can start in the answer column and continue in the columns for wrong answers.
  const isAcross = typeIn({ type }) === 'order' && all('wrong').some(Boolean);
  return {
    line,
    type,
    text: one('question') ?? '',
    answer: isAcross ? '' : answer,
    choices: [...all('choice'), ...listed, ...(isAcross ? [answer] : []), ...all('wrong')],
    also: all('also').flatMap((cell) => cell.split(BETWEEN_ANSWERS)),
    category: one('category'),
    level: one('level'),
    round: one('round'),
    points: one('points'),
    wager: one('wager'),
    explanation: one('explanation'),
    seconds: one('seconds'),
    media: all('media'),
    start: one('start'),
    end: one('end'),
  };
}

/** Reads a table's questions with a known mapping. `hasPlaces` is true if the table gives its answers' positions. */
export function draftsIn(
  rows: readonly TableRow[],
  { roles, firstLine, keepsMarkup }: Mapping,
  isByHand: boolean,
  problems: Problem[],
): { drafts: Draft[]; hasPlaces: boolean } {
  const header = rows.findLast(({ line }) => line < firstLine)?.cells.join();
  const columns = new Map(
    COLUMN_ROLES.map((role) => [role, range(roles.length).filter((index) => roles[index] === role)]),
  );
  const body = rows.filter(({ line, cells }) => line >= firstLine && cells.join() !== header);
  const place = roles.indexOf('place');
  const hasPlaces = body.some(({ cells }) => cells[place]);
  // A file saved by our editor is already plain text, so its markup is not converted.
  const isText = keepsMarkup ?? header?.startsWith(FIXED.join());
  let round: string | undefined;

  const drafts = (isText ? body : withoutMarkup(body, roles.indexOf('question'), problems)).flatMap((row) => {
    const { line, cells, errors = [] } = row;
    const read = draftOf(row, columns);
    // People often name a round only on its first row.
    const draft = { ...read, round: (round = read.round || round) };
    // A template's spare rows have only their number, and perhaps a time limit.
    if (cells.every((cell, index) => cell === '' || SPARE_ROLES.includes(roles[index] ?? 'question')))
      return [];

    const broken = errors.find((index) => roles[index] !== 'unused');
    if (broken !== undefined)
      problems.push(
        leftOut(line, `A cell holds the error ${cells[broken]}.`, {
          ...draft,
          answer: '',
          choices: [draft.answer, ...draft.choices],
        }),
      );
    else if (cells.length > roles.length && !isByHand)
      problems.push(
        leftOut(line, 'This row has more cells than the header; a text with a comma needs quotes round it.', {
          line,
          text: cells.join(', '),
          answer: '',
          choices: [],
        }),
      );
    else return [hasPlaces && typeIn(draft) !== 'order' ? placed(draft, cells[place] ?? '') : draft];
    return [];
  });
  return { drafts, hasPlaces };
}
