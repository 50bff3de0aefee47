import { z } from 'zod';
import { optionsCommand } from '../../../engine/common-commands';
import { plural } from '../../../kit/money';
import { scoreSchema } from '../../../kit/schemas';
import { refuse } from '../../../refusal';
import { addWhammy, placeForWhammy, removeAddedWhammies } from '../rules/added-whammies';
import { dealPrize, describeSlide, litPlace, litSlide, putSlide, slideAt } from '../rules/board';
import { LONGEST_CAPTION } from '../rules/counts';
import { applyMaterial } from '../rules/material';
import { optionsSchema } from '../rules/referee/options';
import { redrawHeld } from '../rules/referee/quiz';
import { enterRound } from '../rules/referee/rounds';
import { colorSchema, materialSchema } from '../rules/schemas';
import { makeSlide, valueProblem } from '../rules/slides';
import { command, STOPPED } from './row';

export const ROUND_COMMANDS = [
  command({
    id: 'round.one',
    title: 'Load the round 1 board',
    label: 'Round 1',
    group: 'Rounds',
    keys: ['Q'],
    when: STOPPED,
    isOn: ({ round }) => round === 1,
    run: (state) => enterRound(state, 1),
  }),
  command({
    id: 'round.spin-board',
    title: 'Load the spin board',
    label: 'Spin board',
    group: 'Rounds',
    keys: ['`'],
    when: STOPPED,
    isOn: ({ round }) => round === 2,
    run: (state) => enterRound(state, 2),
  }),
  command({
    id: 'round.three',
    title: 'Load the round 3 board',
    label: 'Round 3',
    group: 'Rounds',
    keys: ['W'],
    when: STOPPED,
    isOn: ({ round }) => round === 3,
    run: (state) => enterRound(state, 3),
  }),
  optionsCommand(optionsSchema, { when: STOPPED }),
  command({
    id: 'questions.redraw',
    title: 'Change how questions are drawn',
    group: 'Rounds',
    unlisted: true,
    run: (state, _args, context) => redrawHeld(state, context),
  }),
  command({
    id: 'files.apply',
    title: 'Load files',
    group: 'Rounds',
    unlisted: true,
    when: STOPPED,
    args: z.strictObject({ name: z.string(), material: materialSchema }),
    run(state, { name, material }, context) {
      applyMaterial(state, material);
      if (material.questions !== undefined) redrawHeld(state, context);
      context.describe(`Load ${name}`);
    },
  }),
];

export const SLIDE_COMMANDS = [
  command({
    id: 'slide.next-prize',
    title: 'Put the next prize in the current slide',
    label: 'Next prize',
    group: 'Slides',
    keys: ['P'],
    when: STOPPED,
    run(state, _args, context) {
      if (litSlide(state).kind !== 'prize') refuse('The current slide is not a prize.');
      dealPrize(state, litPlace(state));
      state.currentValue = litSlide(state).value;
      context.describe(`Deal ${describeSlide(litSlide(state))}`);
    },
  }),
  command({
    id: 'slide.edit',
    title: 'Edit the current slide',
    label: 'Edit slide…',
    group: 'Slides',
    keys: ['Ctrl+N'],
    when: STOPPED,
    panel: 'slide-editor',
    args: z.strictObject({
      caption: z.string().trim().min(1, 'Type a caption.').max(LONGEST_CAPTION),
      value: scoreSchema,
      color: colorSchema.optional(),
    }),
    run(state, { caption, value, color }, context) {
      const slide = makeSlide(caption, value, color);
      const { prize } = litSlide(state);
      const problem = valueProblem(slide.kind, value);
      if (problem) refuse(problem);
      const keepsPrize = prize && slide.kind === 'prize';
      putSlide(
        state,
        litPlace(state),
        keepsPrize ? { ...slide, prize: { ...prize, value, color: slide.color } } : slide,
      );
      state.currentValue = litSlide(state).value;
      context.describe(`Edit square ${state.pointer} to ${describeSlide(litSlide(state))}`);
    },
  }),
  command({
    id: 'whammy.add',
    title: 'Make a whammy in the current square',
    label: 'Add whammy',
    group: 'Slides',
    keys: ['F5'],
    run(state, _args, context) {
      const place = placeForWhammy(state);
      context.describe(`Whammy for ${describeSlide(slideAt(state, place))} in square ${place.square}`);
      addWhammy(state, place, context);
    },
  }),
  command({
    id: 'whammy.put-back',
    title: 'Put back the slides that whammies replaced',
    label: 'Put back',
    group: 'Slides',
    keys: ['Backspace'],
    run(state, _args, context) {
      context.describe(`Put back ${plural(state.replaced.length, 'slide')}`);
      removeAddedWhammies(state);
    },
  }),
  command({
    id: 'whammy.smart',
    title: 'Smart Whammy on or off',
    label: 'Smart Whammy',
    group: 'Slides',
    keys: ['F7'],
    isOn: ({ settings }) => settings.smartWhammy,
    run: ({ settings }) => (settings.smartWhammy = !settings.smartWhammy),
  }),
  command({
    id: 'whammy.smart-whole-board',
    title: 'Smart Whammy looks over the whole board',
    label: 'Whole board',
    group: 'Slides',
    isOn: ({ settings }) => settings.smartWholeBoard,
    run: ({ settings }) => (settings.smartWholeBoard = !settings.smartWholeBoard),
  }),
];
