import { range } from 'es-toolkit';
import { z } from 'zod';
import { commandsOf, type Condition } from '../../../engine/command';
import { commonCommands, optionsCommand } from '../../../engine/common-commands';
import { playAgain } from '../../../engine/new-game';
import { AUTO, cancelTimer, stopClock } from '../../../kit/clock';
import { bankRefSchema } from '../../../kit/quiz';
import { at } from '../../../lists';
import type { TikTakKnoContext } from '../events';
import { chainedGame } from '../files/settings';
import { stepFrom } from '../rules/grid';
import { dealCategories, MOST_CHOICES } from '../rules/questions';
import { resultOf } from '../rules/result';
import { answer, askedIn, judge } from '../rules/rulings';
import { ask, begin, goOn, masterPicks, pickSquare, reactToResult, resumeClock } from '../rules/turns';
import {
  answererOf,
  kindOf,
  MODES,
  optionsSchema,
  scriptSchema,
  settingsSchema,
  type Situation,
  squareSchema,
  type TikTakKnoState,
} from '../state';

const command = commandsOf<TikTakKnoState, TikTakKnoContext>();

function during(label: string, situations: Situation[], otherwise: string): Condition {
  return { label, situations, otherwise };
}

const PICKING = during('While a player picks', ['picking'], "It is not a player's turn to pick.");
const ASKING = during('During a question', ['asking', 'stopped'], 'No question is open.');
const AT_REST = during(
  'While the clock is stopped',
  ['ready', 'picking', 'master', 'stopped', 'judged', 'over'],
  'Stop the clock first.',
);
const CHOICES = range(MOST_CHOICES).map((index) => index + 1);
const STEPS = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] } as const;

const NEXT: Record<Situation, (state: TikTakKnoState, context: TikTakKnoContext) => void> = {
  ready: begin,
  picking: (state, context) => pickSquare(state, state.highlight, context),
  master: masterPicks,
  asking: (_state, context) => context.note('The clock is running. Give an answer or a ruling.'),
  stopped: resumeClock,
  judged: goOn,
  over: playAgain,
};

export const COMMANDS = [
  command({
    id: 'next',
    title: 'Begin, pick the lit square, or go on',
    label: 'Next',
    group: 'Play',
    keys: ['Enter'],
    go: true,
    run: (state, _args, context) => NEXT[kindOf(state)](state, context),
  }),
  command({
    id: 'highlight.move',
    title: 'Move the highlight',
    group: 'Play',
    when: { ...PICKING, situations: ['picking', 'judged'] },
    args: z.strictObject({ way: z.enum(['up', 'down', 'left', 'right']) }),
    variants: ['Up', 'Down', 'Left', 'Right'].map((title) => ({
      name: title.toLowerCase(),
      title,
      args: { way: title.toLowerCase() },
      keys: [`Arrow${title}`],
    })),
    run(state, { way }, context) {
      // An arrow clears the last answer away too, so a quick player needs no Enter.
      if (state.phase === 'judged') goOn(state, context);
      else context.joinLastAction();
      if (kindOf(state) !== 'picking') return;
      const [across, down] = STEPS[way];
      state.highlight = stepFrom(state.highlight, across, down);
      context.emit({ type: 'highlight.moved' });
    },
  }),
  command({
    id: 'square.pick',
    title: 'Pick a square',
    group: 'Play',
    unlisted: true,
    when: PICKING,
    args: z.strictObject({ square: squareSchema }),
    run: (state, { square }, context) => pickSquare(state, square, context),
  }),
  command({
    id: 'answer',
    title: 'Answer',
    group: 'Play',
    when: ASKING,
    args: z.strictObject({ choice: z.int().min(1).max(MOST_CHOICES) }),
    variants: CHOICES.map((choice) => ({
      name: String(choice),
      title: `Choice ${choice}`,
      args: { choice },
      keys: [String(choice)],
    })),
    run: (state, { choice }, context) => answer(state, choice, context),
  }),
  command({
    id: 'rule',
    title: 'Rule on the answer, or overturn the ruling',
    group: 'Host',
    when: during(
      'During or after a question',
      ['asking', 'stopped', 'judged', 'over'],
      'There is no answer to rule on.',
    ),
    args: z.strictObject({ right: z.boolean() }),
    variants: [
      { name: 'right', title: 'Right', args: { right: true }, keys: ['Y'] },
      { name: 'wrong', title: 'Wrong', args: { right: false }, keys: ['N'] },
    ],
    run: (state, { right }, context) => judge(state, right, context),
  }),
  command({
    id: 'clock.stop',
    title: 'Stop the clock',
    group: 'Host',
    keys: ['Space'],
    when: during('While the clock runs', ['asking'], 'It is not running.'),
    run(state, _args, context) {
      stopClock(state, context);
      context.emit({ type: 'buzz', player: answererOf(state) });
    },
  }),
  command({
    id: 'question.swap',
    title: 'Ask another question instead',
    label: 'Another question',
    group: 'Host',
    keys: ['S'],
    when: ASKING,
    run: (state, _args, context) => ask(state, askedIn(state).square, context),
  }),
  command({
    id: 'instructions',
    title: 'How to play',
    group: 'Host',
    keys: ['I'],
    when: AT_REST,
    isOn: ({ live }) => live.instructions,
    run: ({ live }) => void (live.instructions = !live.instructions),
  }),
  command({
    id: 'leave',
    title: 'Leave the game',
    group: 'Host',
    keys: ['Ctrl+L'],
    when: AT_REST,
    run(state, _args, context) {
      const game = chainedGame(state.settings.chain);
      cancelTimer(state, AUTO);
      context.request(game ? { id: 'show.new', args: { game } } : { id: 'games' });
    },
  }),
  ...commonCommands<TikTakKnoState, TikTakKnoContext>({
    modes: MODES,
    setScore(state, player, score, context) {
      const before = resultOf(state)?.winner;
      at(state.players, player - 1).score = score;
      if (state.phase === 'over' && resultOf(state)?.winner !== before) reactToResult(state, context);
    },
  }),
  optionsCommand(optionsSchema),
  command({
    id: 'questions.redraw',
    title: 'Change how questions are drawn',
    group: 'Host',
    unlisted: true,
    run(state, _args, context) {
      if (state.phase !== 'ready' && state.phase !== 'over') dealCategories(state, context);
    },
  }),
  command({
    id: 'files.apply',
    title: 'Load a file',
    group: 'Host',
    unlisted: true,
    args: z.strictObject({
      name: z.string(),
      settings: settingsSchema.partial().optional(),
      script: scriptSchema.optional(),
      questionBank: bankRefSchema.optional(),
    }),
    run(state, { name, settings, script, questionBank }, context) {
      context.describe(`Load ${name}`);
      Object.assign(state.settings, settings);
      if (script) state.script = script;
      if (questionBank === undefined) return;
      state.questionBank = questionBank;
      if (state.phase !== 'ready') dealCategories(state, context);
    },
  }),
];
