import type { Line } from '../lines';
import { type Problem, quote, warning } from '../problems';
import { soundsAsked } from './propose';

const NUMBERED = /^(?:q(?:uestion)? ?)?(\d{1,4})(?:[.):] |\)(?=\S)|\.(?=\p{L}))(.+)$/iu;
const HEADING =
  /^#{1,6} (.+)$|^((?:round|manche|runde|ronda) (?:\d+|one|two|three|four|five|six|seven|eight|nine|ten)\b[^?]{0,60}|tie[ -]?break(?:er)?s?:?)$/i;
const TIE_BREAK = /^tie[ -]?break(?:er)? ?[:–-] (.+)$/i;
const ANSWERS =
  /^(?:(?:the |quiz )?answers(?: key)?|answer key|solutions|réponses|antworten|lösungen|respuestas):?$|^round .* answers:?$/i;
const LONGEST_TITLE = 60;

export const MARKED_ANSWER = /^(?:> ?|(?:answer|ans|a|réponse|antwort|respuesta) ?: ?|answer [-–=] )(.+)$/i;
export const STARRED = /^(?:\* ?|\[x\] )(.+)$|^(.+?) ?(?:\*|✓|\(correct\))$/i;

/** A question or an answer, with the lines under it. */
export interface Entry {
  line: number;
  /** Empty where the quiz has no numbers. */
  number: string;
  heading: string;
  text: string;
  below: Line[];
  picture?: string;
}

/** A short line before a question 1 is a round's title, unless it is the only answer to the question above it. */
function isTitle(line: Line, next: Line | undefined, open: Entry | undefined, hasKeys: boolean): boolean {
  const { text, isBold } = line;
  const isPlain =
    !/[?.]$|^(- |\(?[a-h][.)] )/i.test(text) && !MARKED_ANSWER.test(text) && !STARRED.test(text);
  const isAnswered = !open || hasKeys || open.below.length > 0 || /\? +\S/.test(open.text);
  return (
    isPlain &&
    text.length <= LONGEST_TITLE &&
    NUMBERED.exec(next?.text ?? '')?.[1] === '1' &&
    !NUMBERED.test(text) &&
    (isAnswered || (isBold === true && !open.text.endsWith('?')))
  );
}

/** The questions, and the entries under a heading of answers. */
export function entriesIn(all: readonly Line[], problems: Problem[]): { asked: Entry[]; keys: Entry[] } {
  const lines = all
    .map((line) => ({ ...line, text: line.text.replace(/\s+/g, ' ').trim() }))
    .filter(({ text, picture }) => text !== '' || picture);
  const hasNumbers = lines.some(({ text }) => NUMBERED.test(text));
  const hasKeys = lines.some(({ text }) => ANSWERS.test(text.replace(/^#+ /, '')));
  const [asked, keys]: [Entry[], Entry[]] = [[], []];
  const headings = new Set<string>();
  let [heading, list] = ['', asked];
  let open: Entry | undefined;

  for (const [index, each] of lines.entries()) {
    const { number: line, text, picture } = each;
    const [, marked, named] = HEADING.exec(text) ?? [];
    const [, number = '', rest] = NUMBERED.exec(marked ?? text) ?? [];
    const tieBreak = TIE_BREAK.exec(text)?.[1];
    const title = rest?.includes('?')
      ? undefined
      : (marked ?? named ?? (isTitle(each, lines[index + 1], open, hasKeys) ? text : undefined));
    const isUnnumbered =
      (!hasNumbers || /^tie/i.test(heading)) &&
      soundsAsked(text) &&
      !MARKED_ANSWER.test(text) &&
      !STARRED.test(text);

    if (ANSWERS.test(title ?? text)) [list, open] = [keys, undefined];
    else if (title !== undefined) {
      // A repeated heading starts that round's answers, and a new one starts more questions.
      // Only the "Round N" part is compared.
      const round = /^(round|manche|runde|ronda) \w+/i.exec(title)?.[0].toLowerCase() ?? title.toLowerCase();
      if (!headings.has(round)) list = asked;
      headings.add(round);
      [heading, open] = [title.replace(/:$/, ''), undefined];
    } else if (tieBreak)
      list.push((open = { line, number: '', heading: 'Tie-break', text: tieBreak, below: [], picture }));
    else if (rest ?? isUnnumbered)
      list.push((open = { line, number, heading, text: rest ?? text, below: [], picture }));
    else if (open) {
      open.picture ??= picture;
      if (text !== '') open.below.push(each);
    } else if (text !== '')
      problems.push(warning(line, `${quote(text)} is not a question, and is not used.`));
  }
  return { asked, keys };
}
