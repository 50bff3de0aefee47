import type { Content } from '../content';
import type { Draft } from '../questions/draft';
import { withLinesTidied } from '../table';
import { below, eachElement, type Element } from './xml';

const FOLDERS: Record<string, string> = { image: 'Images', voice: 'Audio', audio: 'Audio', video: 'Video' };

const parameter = (question: Element, name: string): Element[] =>
  below(question, 'params', 'param').filter(({ attributes }) => attributes.name === name);
const textOf = (elements: readonly Element[]): string =>
  withLinesTidied(elements.map(({ text }) => text.trim()).join('\n'));

/** The parts shown while a question is asked: in version 4 the atoms before the answer marker, in version 5 the items. */
function partsOf(question: Element): Element[] {
  const atoms = below(question, 'scenario', 'atom');
  const marker = atoms.findIndex(({ attributes }) => attributes.type === 'marker');
  return [
    ...(marker < 0 ? atoms : atoms.slice(0, marker)),
    ...parameter(question, 'question').flatMap((each) => below(each, 'item')),
  ];
}

/** `nameOf` returns the media name for an entry in the pack, or undefined if the pack has no such entry. */
export function readSiGame(xml: string, nameOf: (entry: string) => string | undefined): Content {
  const drafts: Draft[] = [];
  eachElement(xml, 'question', (question, ancestors) => {
    const named = (tag: string): string => ancestors.find((each) => each.tag === tag)?.attributes.name ?? '';
    const parts = partsOf(question);
    const media = parts.flatMap(({ attributes: { type = '' }, text }) => {
      const name = text.trim().replace(/^@/, '');
      return FOLDERS[type] ? (nameOf(`${FOLDERS[type]}/${name}`) ?? name) : [];
    });
    const text = textOf(
      parts.filter(({ attributes: { type = 'text' } }) => type === 'text' || type === 'say'),
    );
    const options = parameter(question, 'answerOptions').flatMap((each) => below(each, 'param'));
    const chosen = (key: string): string =>
      textOf(
        options.filter(({ attributes }) => attributes.name === key).flatMap((each) => below(each, 'item')),
      );
    const [answer = '', ...also] = below(question, 'right', 'answer').map(
      (each) => chosen(textOf([each])) || textOf([each]),
    );
    drafts.push({
      // The whole file is one line, so the question's number stands in for a line number.
      line: drafts.length + 1,
      // A question that is only a picture or a tune uses its theme as its text.
      text: text || (media.length > 0 ? named('theme') : ''),
      answer,
      also,
      choices: options.map((option) => textOf(below(option, 'item'))),
      category: named('theme'),
      round: named('round'),
      points: question.attributes.price?.replace(/^-.*/, ''),
      media,
    });
  });
  return { drafts, problems: [] };
}
