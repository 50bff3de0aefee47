import { z } from 'zod';
import { commandsOf, type Command } from '../../../engine/command';
import { commonCommands } from '../../../engine/common-commands';
import { LIMITS } from '../../../limits';
import { range } from '../../../lists';
import { refuse } from '../../../refusal';
import type { QuestionTimeContext } from '../events';
import { checkCode } from '../rules/code';
import { MOST_CHOICES } from '../rules/numbers';
import { answer, goOn, hold, isOutOfTime, noteTime, reverseRuling } from '../rules/play';
import { loadedSchema, nameSchema, optionsSchema, type QuestionTimeState } from '../state';

type Row = Command<QuestionTimeState, QuestionTimeContext>;

const command = commandsOf<QuestionTimeState, QuestionTimeContext>();

function overlayCommand(overlay: NonNullable<QuestionTimeState['overlay']>, label: string, key: string): Row {
  return command({
    id: overlay,
    title: `Show or hide: ${label}`,
    label,
    group: 'Host',
    keys: [key],
    isOn: (state) => state.overlay === overlay,
    run(state, _args, context) {
      hold(state, context);
      state.overlay = state.overlay === overlay ? null : overlay;
    },
  });
}

export const COMMANDS: readonly Row[] = [
  command({
    id: 'next',
    title: 'Begin, go on, or start the clock again',
    label: 'Go on',
    group: 'Play',
    keys: ['Enter'],
    run: (state, _args, context) => goOn(state, context),
  }),
  command({
    id: 'answer',
    title: 'Answer',
    group: 'Play',
    when: { label: 'While a question is open', situations: ['asking'], otherwise: 'no question is open.' },
    variants: range(MOST_CHOICES).map((index) => {
      const key = String(index + 1);
      return { name: key, title: key, args: { choice: index + 1 }, keys: [key] };
    }),
    args: z.strictObject({ choice: z.int().min(1).max(MOST_CHOICES) }),
    run: (state, { choice }, context) => answer(state, choice, context),
  }),
  command({
    id: 'pause',
    title: 'Stop the clock, or keep the verdict up',
    label: 'Pause',
    group: 'Play',
    keys: ['P'],
    run(state, _args, context) {
      if (state.live.clockEndsAt === null && state.live.goOnAt === null) refuse('Nothing is running.');
      if (isOutOfTime(state, context)) return answer(state, null, context);
      hold(state, context);
      context.describe('Pause');
    },
  }),
  command({
    id: 'code',
    title: 'Enter the code for round 2',
    label: 'Code…',
    group: 'Play',
    keys: ['C'],
    when: {
      label: 'Before or after a game',
      situations: ['ready', 'over'],
      otherwise: 'a game is under way.',
    },
    args: z.strictObject({ text: z.string() }),
    prompt: [{ label: () => 'The code', read: (text) => ({ text }) }],
    run(state, { text }, context) {
      checkCode(text, state.sources);
      if (state.phase === 'over')
        return context.request({ id: 'show.new', args: { setup: { options: { code: text } } } });
      state.round = 2;
      context.emit({ type: 'code.accepted' });
      context.describe('The code opens round 2');
    },
  }),
  command({
    id: 'ruling.reverse',
    title: 'Reverse the last ruling',
    label: 'Overrule',
    group: 'Host',
    keys: ['R'],
    run: (state, _args, context) => reverseRuling(state, context),
  }),
  command({
    id: 'player.name',
    title: 'Name the contestant',
    label: 'Name…',
    group: 'Host',
    keys: ['N'],
    args: z.strictObject({ name: nameSchema.min(1) }),
    prompt: [
      {
        label: () => "The contestant's name",
        read: (name) =>
          nameSchema.min(1).safeParse(name).success
            ? { name }
            : refuse(`A name has 1 to ${LIMITS.nameLength} characters.`),
      },
    ],
    run(state, { name }, context) {
      noteTime(state, context);
      state.name = name;
    },
  }),
  overlayCommand('instructions', 'How to play', 'I'),
  overlayCommand('records', 'Best scores', 'B'),
  ...commonCommands<QuestionTimeState>({
    namesOf: ({ name }) => [name],
    setScore(state, _player, score, context) {
      noteTime(state, context);
      state.score = score;
    },
  }),
  command({
    id: 'options.set',
    title: 'Set the options',
    group: 'Host',
    unlisted: true,
    args: z.strictObject({ options: optionsSchema }),
    run: (state, { options }) => void (state.options = options),
  }),
  command({
    id: 'files.apply',
    title: 'Load questions',
    group: 'Host',
    unlisted: true,
    args: z.strictObject({ sources: z.tuple([loadedSchema, loadedSchema]) }),
    run: (state, { sources }) => void (state.sources = sources),
  }),
];
