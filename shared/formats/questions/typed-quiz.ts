import type { Question } from '../../kit/quiz';
import type { TextFormat } from '../files';
import type { Line } from '../lines';
import { error, type Problem, quote, warning } from '../problems';
import { choicesNamed } from './answers';
import { type Draft, typeIn } from './draft';
import { leftOut } from './left-out';
import { finish } from './question';
import { QUESTIONS } from './sheet';
import { entriesIn, type Entry, MARKED_ANSWER, STARRED } from './typed-entries';

const SAMPLE_LINES = 400;
const LETTERED = /^(\* ?)?\(?[a-h][.)] (.+)$/i;
const BULLET = /^[-•] (?:\[ \] )?/;
const BESIDE = /^(.+\?) +(?:[-–—=] |answer: ?)(.+)$|^(.+\.) +answer: ?(.+)$/i;
const POINTS = / ?[([](\d{1,4}) ?(?:points?|pts?|marks?)[)\]]/i;
const TYPE = / ?[([]((?:nearest|closest)(?: [a-z ]{1,20})?|order)[)\]]/i;

interface Option {
  text: string;
  isStarred: boolean;
  isBold: boolean;
}

function optionOf({ text: written, isBold = false }: Line): Option {
  const [, star, lettered] = LETTERED.exec(written) ?? [];
  const text = lettered ?? written.replace(BULLET, '');
  const [, before, after] = STARRED.exec(text) ?? [];
  return { text: before ?? after ?? text, isStarred: (star ?? before ?? after) !== undefined, isBold };
}

/** The lines that are choices: those with letters, or else two or more with bullets or with a star on one. */
function choicesAmong(lines: readonly Line[]): Line[] {
  const lettered = lines.filter(({ text }) => LETTERED.test(text));
  if (lettered.length > 1) return lettered;
  const bulleted = lines.filter(({ text }) => BULLET.test(text));
  if (bulleted.length > 1) return bulleted;
  const stars = lines.filter(({ text }) => STARRED.test(text)).length;
  // Without letters, a second star probably belongs to another question that wasn't recognised.
  return stars === 1 && lines.length > 1 ? [...lines] : [];
}

/** Extracts the points and the type from notes in brackets, or from the round's title. */
function notesIn({ heading, text }: Entry): Pick<Draft, 'text' | 'points' | 'type' | 'round'> {
  const isTieBreak = typeIn({ type: heading }) === 'tie-break';
  return {
    text: text.replace(POINTS, '').replace(TYPE, ''),
    points: POINTS.exec(text)?.[1],
    type: isTieBreak ? 'tie-break' : TYPE.exec(text)?.[1],
    round: heading,
  };
}

function draftOf(entry: Entry, key: string | undefined, problems: Problem[]): Draft[] {
  const { line, below, picture } = entry;
  const notes = notesIn(entry);
  const marked = below.flatMap(({ text }) => MARKED_ANSWER.exec(text)?.[1] ?? []);
  const unmarked = below.filter(({ text }) => !MARKED_ANSWER.test(text));
  const listed = choicesAmong(unmarked);
  const options = listed.map(optionOf);
  const plain = unmarked.filter((each) => !listed.includes(each));
  const [, ...sides] = BESIDE.exec(notes.text) ?? [];
  const [asked = notes.text, beside] = sides.filter(Boolean);
  const choices = options.map(({ text }) => text);

  const given = [key ?? [], beside ?? [], marked].flat();
  // If no other answer is given, a single line under the question is the answer. Otherwise such lines continue the question.
  const isBelow =
    given.length + choices.length === 0 &&
    plain.length === 1 &&
    (asked.endsWith('?') || !plain[0]?.text.endsWith('?'));
  const [written = '', other] = isBelow ? plain.map((each) => optionOf(each).text) : given;
  const end = beside ? line : (below.find((each) => !plain.includes(each))?.number ?? Infinity);
  const more = isBelow ? [] : plain.filter(({ number }) => number < end);
  for (const { number, text } of plain.filter((each) => each.number >= end))
    problems.push(warning(number, `${quote(text)} comes after a question's answer, and is not used.`));
  const text = [asked, ...more.map((each) => each.text)].join('\n');
  const draft = { ...notes, line, text, answer: written, choices, media: picture ? [picture] : [] };
  const fail = (why: string): Draft[] => (problems.push(leftOut(line, `${quote(asked)} ${why}`, draft)), []);

  if (other !== undefined && other !== written) return fail('has two different answers.');
  if (choices.length === 0 || draft.type) return [draft];
  const starred = options.filter(({ isStarred }) => isStarred).map((each) => each.text);
  const [bold, ...alsoBold] = options.filter(({ isBold }) => isBold);
  if (!written && starred.length === 0 && bold && alsoBold.length === 0) {
    problems.push(warning(line, `${quote(bold.text)} is in bold, and is taken as the answer.`));
    return [{ ...draft, answer: bold.text }];
  }
  const [answer, ...also] = written
    ? (choicesNamed(draft, 'letter') ?? choicesNamed(draft, 'text') ?? [])
    : starred;
  if (answer === undefined) return fail('needs a star on one choice, or an answer that names one.');
  return starred.every((choice) => [answer, ...also].includes(choice))
    ? [{ ...draft, answer, also }]
    : fail('has a star on one choice, and names another as its answer.');
}

/** Splits the entries' numbers into rising runs. A new run begins wherever the numbering restarts. */
function runsOf(entries: readonly Entry[]): number[][] {
  const runs: number[][] = [];
  for (const number of entries.map((entry) => Number(entry.number)))
    if (number > (runs.at(-1)?.at(-1) ?? Infinity)) runs.at(-1)?.push(number);
    else runs.push([number]);
  return runs;
}

const lastNumbers = (entries: readonly Entry[]): string =>
  runsOf(entries)
    .map((run) => run.at(-1))
    .join(', ');

/** Each question's answer from the list at the end. Undefined if an answer could go to the wrong question. */
function pairedOff(
  asked: readonly Entry[],
  keys: readonly Entry[],
): Map<Entry, Entry | undefined> | undefined {
  const [questions, answers] = [runsOf(asked), runsOf(keys)];
  const placesIn = (runs: number[][]): string[] =>
    runs.flatMap((run, index) => run.map((number) => `${index} ${number}`));
  if (lastNumbers(asked) === lastNumbers(keys)) {
    const byPlace = new Map(placesIn(answers).map((place, index) => [place, keys[index]]));
    const places = placesIn(questions);
    return new Map(asked.map((entry, index) => [entry, byPlace.get(places[index] ?? '')]));
  }
  // The questions may be numbered straight through and the answers round by round, or the reverse.
  const isWhole = [...questions, ...answers].every((run) =>
    run.every((number, index) => number === index + 1),
  );
  return isWhole && asked.length === keys.length && Math.min(questions.length, answers.length) === 1
    ? new Map(asked.map((entry, index) => [entry, keys[index]]))
    : undefined;
}

/** A quiz as a host types it: rounds as headings, numbered questions, and answers below, beside, starred or at the end. */
export const TYPED_QUIZ: TextFormat<Question> = {
  ...QUESTIONS,

  looksLike(lines) {
    const { asked, keys } = entriesIn(lines.slice(0, SAMPLE_LINES), []);
    const isLaidOut = ({ heading, number, text, below, picture }: Entry): boolean =>
      Boolean(heading || picture) ||
      (number !== '' && (BESIDE.test(text) || choicesAmong(below).some(({ isBold }) => isBold))) ||
      below.some((line) => line.text.startsWith('>')) ||
      choicesAmong(below).some((line) => STARRED.test(line.text) && !/^\* ?\(?[a-h][.)] /i.test(line.text));
    // A long quiz has its answers beyond the sample.
    const hasKeys =
      keys.length > 0 ||
      (lines.length > SAMPLE_LINES &&
        asked.every(({ number, below }) => number && below.length === 0) &&
        entriesIn(lines, []).keys.length > 0);
    return asked.length > 1 && (hasKeys || asked.some(isLaidOut));
  },

  read(lines) {
    const problems: Problem[] = [];
    const { asked, keys } = entriesIn(lines, problems);
    const isNumbered = ({ number }: Entry): boolean => number !== '';
    const [numbered, numberedKeys] = [asked.filter(isNumbered), keys.filter(isNumbered)];
    const answers = keys.length > 0 ? pairedOff(numbered, numberedKeys) : new Map<Entry, undefined>();
    if (!answers) {
      const why = `The questions are numbered up to ${lastNumbers(numbered)}, but the answers up to ${lastNumbers(numberedKeys)}. Give each question an answer with its number.`;
      return { items: [], problems: [error(keys[0]?.line ?? 1, why)] };
    }

    // An unnumbered tie-break may have its answer in the answer list, or may appear there whole.
    const unnumbered = asked.filter((entry) => !isNumbered(entry));
    const spare = keys.filter((key) => !isNumbered(key));
    const drafts = [...asked, ...spare.filter(({ text }) => text.includes('?'))].flatMap((entry) => {
      const key =
        answers.get(entry) ??
        (unnumbered.length === 1 && entry === unnumbered[0]
          ? spare.find(({ text }) => !text.includes('?'))
          : undefined);
      for (const { number, text } of key?.below ?? [])
        problems.push(warning(number, `${quote(text)} comes after an answer, and is not used.`));
      return draftOf(entry, key?.text, problems);
    });
    return finish(drafts, problems);
  },
};
