import { omit } from 'es-toolkit';
import { z } from 'zod';
import { plural } from '../../kit/money';
import { faultIn, replaceWord } from '../../kit/words';
import { nameOfFile } from '../../protocol/file-refs';
import { refuse } from '../../refusal';
import { edit } from '../edits';
import { asking, command, group, unlisted } from '../row';
import { LONGEST_MESSAGE, ownWords, withOwnWords } from './wording';

const word = z
  .string()
  .trim()
  .min(1, 'Type both words.')
  .max(40)
  .regex(/^[^{}#]*$/, "A word can't hold { } or #.");

export const PLAN_COMMANDS = [
  command({
    id: 'look',
    title: 'Theme, logo, fonts and clips',
    label: 'Theme and brand…',
    group,
    panel: 'look',
  }),
  command({
    id: 'plan.air',
    title: 'Put the look, the words and the media that are waiting on air',
    label: 'Put on air',
    group,
    run({
      tonight: {
        evening: { play },
      },
    }) {
      if (!play.value.aired) refuse('Nothing is waiting to go on air.');
      play.change({ aired: null });
    },
  }),
  command({
    ...unlisted,
    id: 'plan.drop-file',
    title: "Take one of the evening's files out, by its place from 0",
    args: z.strictObject({ index: z.int().min(0), path: z.string() }),
    run(
      {
        tonight: {
          evening: { plan },
        },
      },
      { index, path },
    ) {
      const { files } = plan.value;
      if (files[index]?.path !== path) refuse('The evening has no such file.');
      plan.change({ files: files.toSpliced(index, 1) }, edit(`${nameOfFile({ path })} was taken out`));
    },
  }),
  command({
    id: 'words',
    title: 'Language, money and wording',
    label: 'Language and money…',
    group,
    panel: 'words',
  }),
  command({
    ...unlisted,
    id: 'words.set',
    title: 'Reword a message',
    args: z.strictObject({ key: z.string(), text: z.string().max(LONGEST_MESSAGE) }),
    run(
      {
        tonight: {
          evening: { plan },
        },
        wording,
      },
      { key, text },
    ) {
      const { english, ours } =
        wording.messages(plan.value).find((each) => each.key === key) ??
        refuse(`There is no message called "${key}".`);
      const fault = faultIn(text, english);
      if (fault) refuse(fault);
      const others = omit(ownWords(plan.value), [key]);
      const words = text.trim() === '' || text === ours ? others : { ...others, [key]: text };
      plan.change(withOwnWords(plan.value, words), edit('A message was reworded'));
    },
  }),
  command({
    ...unlisted,
    id: 'words.replace',
    title: 'Change a word everywhere',
    args: z.strictObject({ from: word, to: word }),
    run(
      {
        tonight: {
          evening: { plan },
        },
        wording,
      },
      { from, to },
      dispatcher,
    ) {
      const changed = wording.messages(plan.value).flatMap(({ key, english, ours, own = ours }) => {
        const text = replaceWord(own, from, to);
        return text === own || faultIn(text, english) ? [] : [[key, text] as const];
      });
      if (changed.length === 0) refuse(`The audience reads "${from}" nowhere.`);
      const words = { ...ownWords(plan.value), ...Object.fromEntries(changed) };
      plan.change(withOwnWords(plan.value, words), edit(`"${from}" was changed to "${to}"`));
      dispatcher.tell(`Changed in ${plural(changed.length, 'message')}.`);
    },
  }),
  command({
    ...unlisted,
    id: 'words.reset',
    title: 'Go back to our words',
    ...asking('Drop your own words for this language?', 'Other languages keep theirs.'),
    run: ({
      tonight: {
        evening: { plan },
      },
    }) => plan.change(withOwnWords(plan.value, {}), edit('Your own words were dropped')),
  }),
];
