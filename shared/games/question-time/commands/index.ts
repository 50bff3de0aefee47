import { range } from 'es-toolkit';
import { z } from 'zod';
import { commandsOf } from '../../../engine/command';
import { commonCommands, optionsCommand } from '../../../engine/common-commands';
import { sameSeats } from '../../../engine/new-game';
import { AUTO, isClockRunning, isPending } from '../../../kit/clock';
import { nameSchema } from '../../../kit/schemas';
import { checked, refuse } from '../../../refusal';
import type { QuestionTimeContext } from '../events';
import { checkCode } from '../rules/code';
import { MOST_CHOICES } from '../rules/numbers';
import { answer, goOn, hold, reverseRuling } from '../rules/play';
import { loadedSchema, MODES, optionsSchema, type QuestionTimeState } from '../state';

const command = commandsOf<QuestionTimeState, QuestionTimeContext>();

const newName = nameSchema.trim().min(1, 'Type a name.');

function overlayCommand<Id extends 'instructions' | 'records'>(overlay: Id, label: string, key: string) {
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

export const COMMANDS = [
  command({
    id: 'next',
    title: 'Begin, go on, or start the clock again',
    label: 'Go on',
    group: 'Play',
    keys: ['Enter'],
    go: true,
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
      if (!isClockRunning(state) && !isPending(state, AUTO)) refuse('Nothing is running.');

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
        return context.request({
          id: 'show.new',
          args: { setup: { ...sameSeats(state), options: { code: text } } },
        });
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
    args: z.strictObject({ name: newName }),
    prompt: [
      {
        label: () => "The contestant's name",
        read: (name) => ({ name: checked(newName, name) }),
      },
    ],
    run: ({ players: [player] }, { name }) => void (player.name = name),
  }),
  overlayCommand('instructions', 'How to play', 'I'),
  overlayCommand('records', 'Best scores', 'B'),
  ...commonCommands<QuestionTimeState>({ modes: MODES }),
  optionsCommand(optionsSchema),
  command({
    id: 'files.apply',
    title: 'Load questions',
    group: 'Host',
    unlisted: true,
    args: z.strictObject({ sources: z.tuple([loadedSchema, loadedSchema]) }),
    run: (state, { sources }) => void (state.sources = sources),
  }),
];
