import { say } from '../words';
import { z } from 'zod';
import { commandsOf, type Condition } from '../../../engine/command';
import { commonCommands, optionsCommand } from '../../../engine/common-commands';
import { readClock, startClock, stopClock } from '../../../kit/clock';
import { at } from '../../../lists';
import { refuse } from '../../../refusal';
import type { JottoContext } from '../events';
import { borderAfter, LETTERS, MODES, WORD_LENGTH } from '../rules/constants';
import { backOut, enterWord, goOn, offerSolve, overrule } from '../rules/play';
import { soloScore } from '../rules/timed';
import { followScores, passTurn, spin } from '../rules/tournament';
import { current, isTimed, optionsSchema, wordListSchema, type JottoState } from '../state';

const command = commandsOf<JottoState, JottoContext>();

const TYPING: Condition = {
  label: 'While a word is typed',
  situations: ['guess', 'solve', 'timed'],
  otherwise: 'no word is being typed. Begin, spin or choose to solve first.',
};
const CHOICE: Condition = {
  label: 'At spin or solve',
  situations: ['choice'],
  otherwise: 'only at the choice to spin or solve, in Wheel of Jotto.',
};

const PLAY = [
  command({
    id: 'game.next',
    title: 'Begin, spin, enter the word or go on',
    group: 'Play',
    keys: ['Enter'],
    go: true,
    run: (state, _args, context) => goOn(state, context),
  }),
  command({
    id: 'wheel.spin',
    title: 'Spin the wheel',
    label: 'Spin',
    group: 'Play',
    keys: ['Space'],
    when: CHOICE,
    run: (state, _args, context) => spin(state, context),
  }),
  command({
    id: 'word.solve',
    title: 'Solve',
    group: 'Play',
    keys: ['/'],
    when: CHOICE,
    run: (state, _args, context) => offerSolve(state, context),
  }),
  command({
    id: 'wheel.hurry',
    title: 'Start the hurry-up',
    label: 'Hurry-up',
    group: 'Play',
    keys: ['Shift+5'],
    when: CHOICE,
    run(state, _args, context) {
      spin(state, context);
      state.hurry = true;
      context.describe('Start the hurry-up');
    },
  }),
  command({
    id: 'word.leave',
    title: 'Give up, swap the word or go back',
    group: 'Play',
    keys: ['Escape'],
    run: (state, _args, context) => backOut(state, context),
  }),
  command({
    id: 'letter.type',
    title: 'Type a letter',
    group: 'Typing',
    when: TYPING,
    variants: LETTERS.map((letter) => ({ name: letter, title: letter, args: { letter }, keys: [letter] })),
    args: z.strictObject({ letter: z.string().regex(/^[A-Z]$/) }),
    run(state, { letter }, context) {
      if (state.live.typed.length === WORD_LENGTH)
        refuse('That is five letters already. Enter them, or rub one out.');
      if (isTimed(state)) startClock(state, context);
      state.live.typed += letter;
      context.emit({ type: 'letter.typed' });
    },
  }),
  command({
    id: 'letter.erase',
    title: 'Rub out a letter',
    label: 'Rub out',
    group: 'Typing',
    keys: ['Backspace'],
    when: TYPING,
    run: ({ live }) => void (live.typed = live.typed.slice(0, -1)),
  }),
  command({
    id: 'word.enter',
    title: 'Enter a word',
    group: 'Typing',
    unlisted: true,
    when: TYPING,
    args: z.strictObject({ text: z.string() }),
    run: (state, { text }, context) => enterWord(state, text, context),
  }),
];

const HOST = [
  command({
    id: 'clock.pause',
    title: 'Stop the clock',
    group: 'Host',
    keys: ['F8'],
    run: (state, _args, context) =>
      state.live.clock ? stopClock(state, context) : refuse('No clock is running.'),
  }),
  command({
    id: 'turn.pass',
    title: 'Pass the turn on',
    group: 'Host',
    keys: [']'],
    when: {
      label: "On a player's turn",
      situations: ['choice', 'guess', 'solve'],
      otherwise: "only on a player's turn, in Wheel of Jotto.",
    },
    run(state) {
      state.news = say('passes', { name: current(state).name });
      passTurn(state);
    },
  }),
  command({
    id: 'ruling.solved',
    title: 'Rule the last try right',
    group: 'Host',
    keys: ['='],
    run: (state, _args, context) => overrule(state, context),
  }),
  ...commonCommands<JottoState>({
    modes: MODES,
    setScore(state, player, score, context) {
      readClock(state, context);
      if (state.mode === 'solo' && state.phase !== 'over') state.correction += score - soloScore(state);
      else at(state.players, player - 1).score = score;
      followScores(state);
    },
  }),
  command({
    id: 'words.use',
    title: 'Use a word list',
    group: 'Host',
    unlisted: true,
    args: z.strictObject({ list: wordListSchema }),
    run(state, { list }, context) {
      state.list = { ...list, kind: 'words' };
      context.describe(`Load ${list.name}`);
      context.note(`The next word comes from ${list.name}.`);
    },
  }),
  optionsCommand(optionsSchema),
];

const SCREENS = [
  command({
    id: 'sound.switch',
    title: 'Sound on or off',
    group: 'Screens',
    keys: ['F1'],
    run: (_state, _args, context) => context.request({ id: 'sound' }),
  }),
  command({
    id: 'instructions',
    title: 'Show or hide the instructions',
    group: 'Screens',
    keys: ['F5'],
    run: ({ display }) => void (display.instructions = !display.instructions),
  }),
  command({
    id: 'game.quit',
    title: 'Quit',
    group: 'Screens',
    keys: ['F7'],
    run: (_state, _args, context) => context.request({ id: 'quit' }),
  }),
  command({
    id: 'monochrome',
    title: 'Monochrome or colour',
    group: 'Screens',
    keys: ['F9'],
    run: ({ display }) => void (display.mono = !display.mono),
  }),
  command({
    id: 'border.next',
    title: 'Next border colour',
    group: 'Screens',
    keys: ['F10'],
    run: ({ display }) => void (display.border = borderAfter(display.border)),
  }),
];

export const COMMANDS = [...PLAY, ...HOST, ...SCREENS];
