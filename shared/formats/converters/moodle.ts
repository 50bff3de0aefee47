import type { Content } from '../content';
import { textOfHtml } from '../markup';
import { type Problem, quote, warning } from '../problems';
import type { Draft } from '../questions/draft';
import { leftOut } from '../questions/left-out';
import { withLinesTidied } from '../table';
import { below, eachElement, type Element } from './xml';

const UNASKABLE: Record<string, string> = {
  essay: 'is an essay, which has no right answer.',
  matching: 'asks for pairs to be matched.',
  description: 'is a description, and no question.',
};

/** Text is HTML unless its element names another format. An answer that players type is always plain text. */
function textIn(element: Element | undefined, isPlain = false): string {
  const text = (element && below(element, 'text')[0]?.text) ?? '';
  const format = element?.attributes.format ?? 'html';
  return isPlain || !/html|moodle/.test(format) ? withLinesTidied(text) : textOfHtml(text);
}

function draftOf(question: Element, category: string, problems: Problem[]): Draft[] {
  const { line, attributes } = question;
  const type = attributes.type ?? '';
  const [asked] = below(question, 'questiontext');
  const text = textIn(asked);
  const fail = (why: string): Draft[] => (problems.push(leftOut(line, `${quote(text)} ${why}`)), []);
  if (!['multichoice', 'truefalse', 'shortanswer', 'numerical', 'ordering'].includes(type))
    return fail(UNASKABLE[type] ?? `is of the type ${quote(type)}, which can't be asked here.`);
  if (asked && below(asked, 'text').some((each) => /<(img|audio|video)\b/i.test(each.text)))
    problems.push(warning(line, `The picture or clip of ${quote(text)} is not used. Add it in the editor.`));

  const options = below(question, 'answer').map((answer) => ({
    text: textIn(answer, type === 'shortanswer' || type === 'numerical').replace(/\s+/g, ' '),
    weight: Number(answer.attributes.fraction ?? 0),
    tolerance: Number(below(answer, 'tolerance')[0]?.text ?? 0),
  }));
  const common = { line, text, category, explanation: textIn(below(question, 'generalfeedback')[0]) };
  const choices = options.map((option) => option.text);
  if (type === 'ordering') return [{ ...common, type: 'order', answer: '', choices }];

  // An answer with partial marks counts as right only if no answer has full marks.
  const least = options.some(({ weight }) => weight === 100) ? 100 : Number.MIN_VALUE;
  const [right, ...others] = options.filter(({ weight }) => weight >= least);
  if (!right) return fail('has no answer that earns marks.');
  if (right.tolerance > 0) return fail('takes a range of numbers.');
  return [
    {
      ...common,
      answer: right.text,
      also: others.map((option) => option.text),
      choices: type === 'multichoice' ? choices : [],
    },
  ];
}

export function readMoodle(xml: string): Content {
  const [drafts, problems]: [Draft[], Problem[]] = [[], []];
  let category = '';
  eachElement(xml, 'question', (question) => {
    if (question.attributes.type === 'category')
      category = textIn(below(question, 'category')[0], true).split('/').at(-1) ?? '';
    else drafts.push(...draftOf(question, category, problems));
  });
  return { drafts, problems };
}
