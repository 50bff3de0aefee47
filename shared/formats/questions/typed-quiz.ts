import type { Question } from '../../kit/quiz';
import { groupsOf } from '../../lists';
import type { Line } from '../decode';
import type { TextFormat } from '../files';
import { error, type Problem, quote, warning } from '../problems';
import { choicesNamed } from './answers';
import type { Draft } from './draft';
import { finish, leftOut } from './question';
import { QUESTIONS } from './sheet';

const SAMPLE_LINES = 400;
const NUMBERED = /^(?:q(?:uestion)? ?)?(\d{1,4})[.):] (.+)$/i;
const HEADING =
  /^#{1,6} (.+)$|^((?:round|manche|runde|ronda) (?:\d+|one|two|three|four|five|six|seven|eight|nine|ten)\b.{0,60})$/i;
const ANSWERS =
  /^(?:(?:the |quiz )?answers(?: key)?|answer key|solutions|réponses|antworten|lösungen|respuestas):?$|^round .* answers:?$/i;
const MARKED_ANSWER = /^(?:> ?|(?:answer|ans|a|réponse|antwort|respuesta) ?: ?)(.+)$/i;
const CHOICE = /^(\* ?)?\(?([a-h])[.)] (.+?)( ?\*)?$/i;
const BESIDE = /^(.+\?) +(?:[-–—=] |answer: ?)(.+)$/i;

interface Entry {
  line: number;
  number: string;
  heading: string;
  /** Counts the runs of numbers, each of which starts again from a lower one. */
  run: number;
  text: string;
  below: string[];
}

/** The numbered entries, apart from those under a heading of answers. */
function entriesIn(lines: readonly Line[], problems: Problem[]): { asked: Entry[]; keys: Entry[] } {
  const [asked, keys]: [Entry[], Entry[]] = [[], []];
  let [heading, list] = ['', asked];
  const headings = new Set<string>();
  let open: Entry | undefined;
  for (const { number: line, text: raw } of lines) {
    const text = raw.replaceAll('**', '').replace(/\s+/g, ' ').trim();
    if (text === '') continue;
    const [, marked, named] = HEADING.exec(text) ?? [];
    const [, number, rest] = NUMBERED.exec(text) ?? [];
    const title = marked ?? named;
    if (ANSWERS.test(title ?? text)) [list, open] = [keys, undefined];
    else if (title !== undefined) {
      // A heading that comes again is that round's answers. A new one is more questions.
      if (!headings.has(title)) list = asked;
      headings.add(title);
      [heading, open] = [title, undefined];
    } else if (number && rest) {
      const last = list.at(-1);
      const run = (last?.run ?? 0) + Number(last !== undefined && Number(number) <= Number(last.number));
      list.push((open = { line, number, heading, run, text: rest, below: [] }));
    } else if (open) open.below.push(text);
    else problems.push(warning(line, `${quote(text)} is not a numbered question, and is not used.`));
  }
  return { asked, keys };
}

function draftOf(
  { line, heading, text: first, below }: Entry,
  key: string | undefined,
  problems: Problem[],
): Draft[] {
  const options = below.flatMap((each) => [CHOICE.exec(each) ?? []].filter((match) => match.length > 0));
  const rest = below.filter((each) => !CHOICE.test(each));
  const marked = rest.flatMap((each) => MARKED_ANSWER.exec(each)?.[1] ?? []);
  const plain = rest.filter((each) => !MARKED_ANSWER.test(each));
  const [, asked = first, beside] = BESIDE.exec(first) ?? [];
  const choices = options.map((match) => match[3] ?? '');
  const starred = options.flatMap((match) => ((match[1] ?? match[4]) ? (match[3] ?? '') : []));

  const given = [key ?? [], beside ?? [], marked].flat();
  // With no other answer, a single line under the question is it. Otherwise such lines go on with the question.
  const isBelow =
    given.length + choices.length === 0 &&
    plain.length === 1 &&
    (asked.endsWith('?') || !plain[0]?.endsWith('?'));
  const [written = '', other] = isBelow ? plain : given;
  const draft = {
    line,
    text: [asked, ...(isBelow ? [] : plain)].join(' '),
    answer: written,
    choices,
    category: heading,
  };
  const fail = (why: string): Draft[] => (problems.push(leftOut(line, `${quote(asked)} ${why}`, draft)), []);

  if (other !== undefined && other !== written) return fail('has two different answers.');
  if (choices.length === 0) return [draft];
  const [answer, ...also] = written
    ? (choicesNamed(draft, 'letter') ?? choicesNamed(draft, 'text') ?? [])
    : starred;
  if (answer === undefined) return fail('needs a star on one choice, or an answer that names one.');
  return starred.every((choice) => [answer, ...also].includes(choice))
    ? [{ ...draft, answer, also }]
    : fail('has a star on one choice, and names another as its answer.');
}

/** A quiz as a host types it: rounds as headings, numbered questions, and answers below, beside, starred or at the end. */
export const TYPED_QUIZ: TextFormat<Question> = {
  ...QUESTIONS,

  looksLike(lines) {
    const { asked, keys } = entriesIn(lines.slice(0, SAMPLE_LINES), []);
    const isLaidOut =
      keys.length > 0 ||
      asked.some(({ heading, text, below }) => heading || BESIDE.test(text) || below[0]?.startsWith('>'));
    return asked.length > 1 && isLaidOut;
  },

  read(lines) {
    const problems: Problem[] = [];
    const { asked, keys } = entriesIn(lines, problems);
    // If the runs of numbers don't pair off, an answer could go to another round's question.
    const sizesOf = (entries: Entry[]): string =>
      groupsOf(entries, ({ run }) => String(run))
        .map(([, run]) => run.at(-1)?.number)
        .join(', ');
    if (keys.length > 0 && sizesOf(keys) !== sizesOf(asked))
      return {
        items: [],
        problems: [
          error(
            keys[0]?.line ?? 1,
            `The questions are numbered up to ${sizesOf(asked)}, but the answers up to ${sizesOf(keys)}. Give each question an answer with its number.`,
          ),
        ],
      };

    const answers = new Map(
      keys.map(({ run, number, text, below }) => [`${run} ${number}`, [text, ...below].join(' ')]),
    );
    return finish(
      asked.flatMap((entry) => draftOf(entry, answers.get(`${entry.run} ${entry.number}`), problems)),
      problems,
    );
  },
};
