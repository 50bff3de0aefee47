import { uniq } from 'es-toolkit';
import { readNumber } from '../../kit/numbers';
import { quote } from '../problems';
import { choicesNamed } from './answers';
import { ANSWER_STYLES } from './columns';
import { type Draft, typeIn } from './draft';

const MOST_ITEMS = 8;

/** An order question's items: its choices as written or as the answer orders them, or else the parts of the answer. */
function itemsOf(draft: Draft): string[] | undefined {
  const { answer } = draft;
  const choices = draft.choices.filter(Boolean);
  if (choices.length === 0) {
    const between = ['|', '→', ' > ', ';', ','].find((mark) => answer.includes(mark)) ?? '|';
    return answer.split(between).map((item) => item.trim());
  }
  if (answer === '') return choices;
  const listed = {
    ...draft,
    answer: answer.replace(/ ?(→|>) ?/g, ',').replace(/^[A-H]{2,8}$/, (all) => all.split('').join()),
  };
  return ANSWER_STYLES.map((style) => choicesNamed(listed, style)).find(
    (named) => named?.length === choices.length,
  );
}

/** Puts a question of a named type in the usual shape, or says why it can't be asked. */
export function asItsType(draft: Draft): Draft | string {
  const type = typeIn(draft);
  const given = draft.choices.filter(Boolean);
  // Quiz templates put a typed question's accepted answers in the columns for choices.
  if (type === 'typed' && draft.answer === '')
    return {
      ...draft,
      answer: given[0] ?? '',
      also: [...given.slice(1), ...(draft.also ?? [])],
      choices: [],
    };
  // The editor writes the other right choices under Also right.
  if (type === 'several')
    return { ...draft, choices: uniq([...given, ...(draft.also ?? []).filter(Boolean)]) };
  if (type === 'nearest' || type === 'tie-break')
    return readNumber(draft.answer) || draft.answer === ''
      ? { ...draft, choices: [], also: [] }
      : `The nearest answer wins ${quote(draft.text)}, so its answer must be a number in figures, and not ${quote(draft.answer)}.`;
  if (type !== 'order') return draft;
  const items = itemsOf(draft) ?? [];
  return new Set(items.filter(Boolean)).size === items.length &&
    items.length > 1 &&
    items.length <= MOST_ITEMS
    ? { ...draft, items, answer: items.join(', '), choices: [], also: [] }
    : `${quote(draft.text)} needs 2 to ${MOST_ITEMS} different things in the right order, such as Bronze | Silver | Gold.`;
}
