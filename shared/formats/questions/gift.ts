import type { Question } from '../../kit/quiz';
import { at } from '../../lists';
import type { Line } from '../lines';
import type { TextFormat } from '../files';
import { textOfHtml } from '../markup';
import { type Problem, quote } from '../problems';
import type { Draft } from './draft';
import { leftOut } from './left-out';
import { finish } from './question';
import { QUESTIONS } from './sheet';

const BRACES = /^((?:\\.|[^\\{])*)\{((?:\\.|[^\\}])*)\}(.*)$/s;
const TRUTH = /^(t|true|f|false)\s*(#|$)/i;

interface Block {
  line: number;
  text: string;
  category: string;
}

const isMarkedHtml = (text: string): boolean => /^\s*\[html\]/i.test(text);

/** An answer has its question's format, unless it names its own. */
function plainIn(inHtml: boolean, text: string): string {
  const isHtml = isMarkedHtml(text) || (inHtml && !/^\s*\[(moodle|plain|markdown)\]/i.test(text));
  const bare = text
    .replace(/^\s*\[(html|moodle|plain|markdown)\]/i, '')
    .replace(/\\(.)/g, (_all, mark: string) => (mark === 'n' ? ' ' : mark));
  return (isHtml ? textOfHtml(bare) : bare).replace(/\s+/g, ' ').trim();
}

/** Questions are separated by empty lines, but one may also start straight after a closing brace. */
function blocksIn(lines: readonly Line[]): Block[] {
  const blocks: Block[] = [];
  let [category, isOpen, inBraces] = ['', false, false];
  for (const { number, text: raw } of lines) {
    const text = raw.trim();
    const named = /^\$CATEGORY:(.*)/i.exec(text)?.[1];
    if (named !== undefined) category = named.split('/').at(-1)?.trim() ?? '';
    if (text.startsWith('::')) [isOpen, inBraces] = [false, false];
    if (text === '' && !inBraces) isOpen = false;
    if (text === '' || named !== undefined || text.startsWith('//')) continue;

    if (isOpen) at(blocks, blocks.length - 1).text += ` ${text}`;
    else blocks.push({ line: number, text, category });
    const brace = text.replace(/\\./g, '').replace(/[^{}]/g, '').at(-1);
    if (brace) inBraces = brace === '{';
    isOpen = !(brace === '}' && text.endsWith('}'));
  }
  return blocks;
}

function draftOf({ line, text: block, category }: Block, problems: Problem[]): Draft[] {
  const [, before, inside = '', after = ''] = BRACES.exec(block.replace(/^::.*?(?<!\\)::/, '')) ?? [];
  const plain = (part: string): string => plainIn(isMarkedHtml(before ?? ''), part);
  const text = plain(before ?? block) + (plain(after) && ` _____ ${plain(after)}`);
  const fail = (why: string): Draft[] => {
    problems.push(leftOut(line, `${quote(text)} ${why}`));
    return [];
  };
  if (before === undefined) return fail('has no answers in braces.');
  const [answers = '', general = ''] = inside.trim().split(/(?<!\\)####/);
  const common = { line, text, category, explanation: plain(general) };

  if (answers.trim() === '') return fail('is an essay, which has no right answer.');
  if (TRUTH.test(answers))
    return [{ ...common, answer: /^t/i.test(answers) ? 'True' : 'False', choices: [] }];
  if (answers.startsWith('#')) {
    const exact = /^#\s*=?(?:%100%)?(-?[\d.]+)(:0+)?\s*(#|$)/.exec(answers)?.[1];
    return exact && !exact.includes('..')
      ? [{ ...common, answer: exact, choices: [] }]
      : fail('takes a range of numbers.');
  }
  if (answers.includes('->') && !/(?<!\\)~/.test(answers)) return fail('asks for pairs to be matched.');

  const options = [...answers.matchAll(/([=~])(?:%(-?[\d.]+)%)?((?:\\.|[^\\=~])*)/g)].map(
    ([, mark, weight, body = '']) => {
      const [answer = '', feedback = ''] = body.split(/(?<!\\)#/);
      return {
        mark,
        weight: Number(weight ?? (mark === '=' ? 100 : 0)),
        answer: plain(answer),
        feedback: plain(feedback),
      };
    },
  );
  // An answer with partial marks counts as right only if no answer has full marks.
  const least = options.some(({ weight }) => weight === 100) ? 100 : Number.MIN_VALUE;
  const [right, ...others] = options.filter(({ weight }) => weight >= least);
  if (!right) return fail('has no answer marked with =.');
  const choices = options.some(({ mark }) => mark === '~') ? options.map(({ answer }) => answer) : [];
  return [
    {
      ...common,
      choices,
      answer: right.answer,
      also: others.map(({ answer }) => answer),
      explanation: common.explanation || right.feedback,
    },
  ];
}

/** Moodle's GIFT: `Question {=right ~wrong}`. */
export const GIFT: TextFormat<Question> = {
  ...QUESTIONS,
  looksLike(lines) {
    const blocks = blocksIn(lines.slice(0, 200));
    const answered = blocks.filter(
      ({ text }) => /\{\s*([=~#]|(t|true|f|false)\s*[#}])/i.test(text) && !/\}"?\s*[,;\t]\S/.test(text),
    );
    return answered.length > 0 && answered.length * 3 >= blocks.length;
  },
  read(lines) {
    const problems: Problem[] = [];
    return finish(
      blocksIn(lines).flatMap((block) => draftOf(block, problems)),
      problems,
    );
  },
};
