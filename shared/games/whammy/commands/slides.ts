import { z } from 'zod';
import { plural } from '../../../kit/money';
import { scoreSchema } from '../../../kit/schemas';
import { refuse } from '../../../refusal';
import { addWhammy, placeForWhammy, removeAddedWhammies } from '../rules/added-whammies';
import { dealPrize, describeSlide, litPlace, litSlide, putSlide, slideAt } from '../rules/board';
import { LONGEST_CAPTION } from '../rules/counts';
import { colorSchema } from '../rules/schemas';
import { isWonOnce, makeSlide, valueProblem } from '../rules/slides';
import { command, STOPPED } from './row';

export const SLIDE_COMMANDS = [
  command({
    id: 'slide.next-prize',
    title: 'Put the next prize in the current slide',
    label: 'Next prize',
    group: 'Slides',
    keys: ['P'],
    when: STOPPED,
    run(state, _args, context) {
      const { kind } = litSlide(state);
      if (kind !== 'prize' && !isWonOnce(kind)) refuse('The current slide is not a prize.');
      if (kind === 'prize') dealPrize(state, litPlace(state));
      else putSlide(state, litPlace(state), makeSlide('PRIZE', 0));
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
