import { z } from 'zod';
import { faultIn, replaceWord } from '../../kit/words';
import { refuse } from '../../refusal';
import { LONGEST_MESSAGE, ownWords, withOwnWords } from './wording';
import { asking, command, group } from '../../desk/commands/row';
import { plural } from '../../kit/money';

const unlisted = { group, unlisted: true };
const word = z
  .string()
  .trim()
  .min(1, 'Type both words.')
  .max(40)
  .regex(/^[^{}#]*$/, "A word can't hold { } or #.");

export const OWN_SHOW_COMMANDS = [
  command({
    id: 'look',
    title: 'Theme, logo, fonts and clips',
    label: 'Theme and brand…',
    group,
    panel: 'look',
  }),
  command({
    id: 'words',
    title: 'Language, money and wording',
    label: 'Language and money…',
    group,
    panel: 'words',
  }),
  command({
    id: 'winnings',
    title: 'Prizes, and who won what',
    label: 'Prizes and winnings…',
    group,
    panel: 'winnings',
  }),
  command({
    ...unlisted,
    id: 'words.set',
    title: 'Reword a message',
    args: z.strictObject({ key: z.string(), text: z.string().max(LONGEST_MESSAGE) }),
    run({ settings, wording }, { key, text }) {
      const { english, ours } =
        wording.messages().find((each) => each.key === key) ?? refuse(`There is no message called "${key}".`);
      const fault = faultIn(text, english);
      if (fault) refuse(fault);
      const { [key]: _old, ...others } = ownWords(settings.value);
      settings.update(
        withOwnWords(
          settings.value,
          text.trim() === '' || text === ours ? others : { ...others, [key]: text },
        ),
      );
    },
  }),
  command({
    ...unlisted,
    id: 'words.replace',
    title: 'Change a word everywhere',
    args: z.strictObject({ from: word, to: word }),
    run({ settings, wording, bin }, { from, to }, dispatcher) {
      const changed = wording.messages().flatMap(({ key, english, ours, own = ours }) => {
        const text = replaceWord(own, from, to);
        return text === own || faultIn(text, english) ? [] : [[key, text] as const];
      });
      if (changed.length === 0) refuse(`The audience reads "${from}" nowhere.`);
      const { rewordings } = settings.value;
      settings.update(
        withOwnWords(settings.value, { ...ownWords(settings.value), ...Object.fromEntries(changed) }),
      );
      bin.add(`"${from}" was changed to "${to}"`, () => settings.update({ rewordings }));
      dispatcher.tell(`Changed in ${plural(changed.length, 'message')}.`);
    },
  }),
  command({
    ...unlisted,
    id: 'words.reset',
    title: 'Go back to our words',
    ...asking('Drop your own words for this language?', 'Other languages keep theirs.'),
    run({ settings, bin }) {
      const { rewordings } = settings.value;
      settings.update(withOwnWords(settings.value, {}));
      bin.add('Your own words were dropped', () => settings.update({ rewordings }));
    },
  }),
  command({
    id: 'winnings.show',
    title: 'Who won what, on the scoreboard',
    label: 'On the scoreboard',
    group,
    isOn: ({ evening }) => evening.showing === 'winnings',
    run: ({ evening }) => (evening.showing = evening.showing === 'winnings' ? null : 'winnings'),
  }),
  command({
    ...unlisted,
    id: 'winnings.export',
    title: 'Export who won what',
    run: ({ exports }) => exports.winnings(),
  }),
];
