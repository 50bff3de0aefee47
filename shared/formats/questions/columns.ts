import { z } from 'zod';
import { parseAmount } from '../../kit/money';
import type { TableRow } from '../table';

/** A `choice` column holds one choice, which may be right. `choices` holds them all in one cell. `wrong` is never right. */
export const COLUMN_ROLES = [
  'question',
  'answer',
  'wrong',
  'choice',
  'choices',
  'also',
  'category',
  'level',
  'round',
  'points',
  'wager',
  'type',
  'explanation',
  'seconds',
  'media',
  'start',
  'end',
  'place',
  'unused',
] as const;
/** A `number` counts the choices from 1, and an `index` from 0. */
export const ANSWER_STYLES = ['text', 'letter', 'number', 'index'] as const;

/** What a table's columns hold, as found or as the host says. */
export const mappingSchema = z.strictObject({
  roles: z.array(z.enum(COLUMN_ROLES)).max(100),
  /** Rows before this line are a title or a header. */
  firstLine: z.int().min(1),
  /** How the answer column names the right choice. If this is missing, it is inferred. */
  answerBy: z.enum(ANSWER_STYLES).optional(),
  /** Keeps text that looks like HTML as it is, instead of converting it. */
  keepsMarkup: z.boolean().optional(),
});

export type ColumnRole = (typeof COLUMN_ROLES)[number];
export type AnswerStyle = (typeof ANSWER_STYLES)[number];
export type Mapping = z.infer<typeof mappingSchema>;

/** The start of a table, and how it was read. */
export interface MappedTable {
  rows: TableRow[];
  mapping: Mapping;
  /** True if the mapping was guessed rather than read from a header. */
  isGuess: boolean;
}

const MOST_HEADING_ROWS = 10;

/** Header patterns in English, French, German and Spanish, tried in order. Names are lower-cased and unaccented first. */
const NAMES: [RegExp, ColumnRole][] = [
  [/^(questions?|q|frage|pregunta) (no|nr|num|number|numero|nummer|id)$/, 'unused'],
  [/^((question|frage|pregunta) ?)?(type|typ|tipo|kind)$/, 'type'],
  [/^(round|manche|runde|ronda)( (name|title|no|number))?$/, 'round'],
  [/^(points?|pts|marks?|(point |clue )?value|punkte|puntos|valeur|wert|valor)$/, 'points'],
  [/^(is )?(wager|daily double)( value)?$|^(pari|risiko|apuesta)$/, 'wager'],
  [/^answer (place|position)$/, 'place'],
  [/^(in)?correct (answer )?(feedback|message|comment)|^feedback (if |for )?(in)?correct/, 'unused'],
  [/^(clip )?(start|begin|debut|anfang|beginn|inicio)( at| time| s| sec| seconds)?$/, 'start'],
  [/^(clip )?(end|stop|fin|ende)( at| time| s| sec| seconds)?$/, 'end'],
  [
    /^(question )?(media|medien|medios|multimedia|images?|img|pictures?|photo|foto|bild|imagen|audio|sound|son|ton|sonido|video|clip)( (file|name|filename|link|url|path|optional).*)?$/,
    'media',
  ],
  [/^(also (right|correct|accept)|accept|other (right|correct))/, 'also'],
  [
    /^(explanation|explain|feedback|rationale|explication|erklarung|erlauterung|explicacion)|answer explanation/,
    'explanation',
  ],
  [
    /^(time( limit| in seconds| sec|$)|timer$|seconds?$|temps|duree|secondes$|zeit|sekunden$|tiempo|segundos$)/,
    'seconds',
  ],
  [
    /^(wrong|incorrect|false|distractor|decoy|fake|mauvaise|fau(x|sse)|falsch|fals[ao])|^(reponse|respuesta)s? (fausse|incorrect|falsa)/,
    'wrong',
  ],
  [
    /^(the )?(correct|right|solution|answer key|bonne|losung|richtig|korrekt|solucion)|^(reponse|respuesta|opcion)s? correct/,
    'answer',
  ],
  [
    /^((answer|option|choice|alternative|opt|ans|reponse|choix|proposition|antwort|auswahl|respuesta|opcion) ?([a-h]|\d)( (max|optional).*)?|[a-h]|a\d|option|choice)$/,
    'choice',
  ],
  [
    /^(options|choices|choix|propositions|antwortmoglichkeiten|optionen|auswahl|opciones|alternativas|possible answers|answer (options|choices))$/,
    'choices',
  ],
  [/^(answers?|ans|key|response|reponses?|antwort(en)?|respuestas?)( (text|letter|number|no))?$/, 'answer'],
  [
    /^((questions?|fragen?|preguntas?)( text| max.*)?|q|prompt|clue|text|statement|enonce|fragetext|aufgabe|enunciado)$/,
    'question',
  ],
  [
    /^(category|categories|topic|subject|theme|genre|categorie|sujet|kategorie|thema|fach|categoria|tema)( name)?$/,
    'category',
  ],
  [/^(level|difficulty|niveau|difficulte|schwierigkeit(sgrad)?|stufe|nivel|dificultad)( level)?$/, 'level'],
];

function rolesIn({ cells }: TableRow): ColumnRole[] {
  const names = cells.map((cell) =>
    cell
      .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
      .toLowerCase()
      .replace(/ ?#$/, ' no')
      .normalize('NFD')
      .replace(/\p{M}/gu, '')
      .replace(/[^\p{L}\d]+/gu, ' ')
      .trim(),
  );
  const roles = names.map((name) => NAMES.find(([pattern]) => pattern.test(name))?.[1] ?? 'unused');
  // Columns that are headed 1, 2, 3 are choices, as are those headed A, B, C.
  const first = names.indexOf('1');
  for (let at = first; first >= 0 && names[first + 1] === '2' && names[at] === String(at - first + 1); at++)
    roles[at] = 'choice';
  // If several columns have a plural name such as "Options", each holds one choice.
  if (roles.filter((role) => role === 'choices').length > 1)
    roles.forEach((role, index) => role === 'choices' && (roles[index] = 'choice'));
  // A lone choice column, such as A next to Q, is really the answer.
  const lone = roles.filter((role) => role === 'choice').length === 1 && !roles.includes('answer');
  if (lone) roles[roles.indexOf('choice')] = 'answer';
  // Where two columns could be the question or the answer, the fuller name wins: "Question" over "Q", "Correct" over "Answer".
  const keepBest = (role: ColumnRole, best: RegExp): void => {
    const kept = names.findIndex((name, index) => roles[index] === role && best.test(name));
    const keep = kept >= 0 ? kept : roles.indexOf(role);
    roles.forEach((each, index) => each === role && index !== keep && (roles[index] = 'unused'));
  };
  keepBest('question', /^(question|frage|pregunta)/);
  keepBest('answer', /correct|right|bonne|losung|richtig|korrekt|solu/);
  return roles;
}

export function findHeader(rows: readonly TableRow[]): { header: TableRow; mapping: Mapping } | undefined {
  for (const header of rows.slice(0, MOST_HEADING_ROWS)) {
    const roles = rolesIn(header);
    const found = (['question', 'answer', 'wrong', 'choice', 'choices'] as const).filter((role) =>
      roles.includes(role),
    );
    if (found.length > 1 && (found[0] === 'question' || found.includes('wrong')))
      return { header, mapping: { roles, firstLine: header.line + 1 } };
  }
  return undefined;
}

const OF_OTHER_TABLES = /^(prize|caption|player|score|lot|cadeau|prix|preis|gewinn|premio)s?\b/i;

/** True if the header names a column of answers. Such a table holds questions even if no question column is named. */
export function namesAnswers(rows: readonly TableRow[]): boolean {
  const header = rows.slice(0, MOST_HEADING_ROWS).find(({ cells }) => cells.filter(Boolean).length > 1);
  const isName = (cell: string): boolean =>
    cell.split(' ').length <= 4 && parseAmount(cell) === undefined && !OF_OTHER_TABLES.test(cell);
  if (!header?.cells.every(isName)) return false;
  return rolesIn(header).some(
    (role, index) => (role === 'answer' || role === 'wrong') && (header.cells[index]?.length ?? 0) > 3,
  );
}

const ABOUT_MONEY =
  /valu|price|amount|worth|cost|total|winnings|montant|wert|betrag|punkte|precio|importe|quantity|qty/i;

/** True for a header of three or more unknown names that doesn't look like a list of prizes or scores. */
export function hasUnknownHeader([header, ...body]: readonly TableRow[]): boolean {
  const isName = (cell: string): boolean =>
    /^\D{1,30}$/.test(cell) && !/\?/.test(cell) && !OF_OTHER_TABLES.test(cell) && !ABOUT_MONEY.test(cell);
  const isText = (column: number): boolean => body.some(({ cells }) => /\p{L}/u.test(cells[column] ?? ''));
  return (
    header !== undefined &&
    header.cells.length > 2 &&
    body.length > 1 &&
    header.cells.every(isName) &&
    body.every(({ cells }) => cells.length === header.cells.length) &&
    header.cells.filter((_name, column) => isText(column)).length > 1 &&
    header.cells.some((_name, column) => !isText(column))
  );
}
