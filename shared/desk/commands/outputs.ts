import { z } from 'zod';
import { group } from '../../evening/row';
import { changesTo } from '../../kit/schemas';
import { fittingSchema, sizeSchema, windowNameSchema } from '../../protocol/displays';
import { OUTPUTS, PAGE_LABELS, SCREENS } from '../../protocol/outputs';
import { refuse } from '../../refusal';
import { command } from './row';

export const OUTPUT_COMMANDS = [
  command({
    id: 'sound',
    title: 'Sound on or off',
    label: 'Sound',
    group,
    keys: ['\\'],
    isOn: ({ settings }) => settings.soundOn,
    run: ({ settings }) => settings.setSound(!settings.soundOn),
  }),
  command({
    id: 'sound.theme',
    title: 'Play the theme music',
    label: 'Theme music',
    group,
    run: (_services, _args, dispatcher) => dispatcher.emit({ type: 'sound.asked', name: 'theme' }),
  }),
  command({
    id: 'sound.play',
    title: 'Play a cue',
    group,
    unlisted: true,
    args: z.strictObject({ name: z.string().max(80) }),
    run({ media }, { name }, dispatcher) {
      if (!media.hasSound(name)) refuse(`There is no sound called "${name}".`);
      dispatcher.emit({ type: 'sound.asked', name });
    },
  }),
  command({ id: 'displays', title: 'Screens and windows', label: 'Screens', group, panel: 'displays' }),
  command({
    id: 'screen.one',
    title: 'One screen: a full-screen Program, and back',
    label: 'One screen',
    group,
    keys: ['Ctrl+Enter'],
    overPages: true,
    isOn: ({ settings }) => settings.value.oneScreen,
    run({ settings, outputs }, _args, dispatcher) {
      const oneScreen = !settings.value.oneScreen;
      // The audience sees this display, so it will see the console when the host goes back to it.
      settings.update({ oneScreen, ...(oneScreen && { hideAnswers: true }) });
      outputs.fitConsole();
      dispatcher.close();
    },
  }),
  command({
    id: 'displays.identify',
    title: 'Show each display its number',
    label: 'Identify',
    group,
    run: ({ outputs }) => outputs.identify(),
  }),
  command({
    id: 'output.toggle',
    title: 'Open or close a window',
    group,
    args: z.strictObject({ output: windowNameSchema }),
    variants: OUTPUTS.map((output) => ({
      name: output,
      title: PAGE_LABELS[output],
      args: { output },
      keys: [],
    })),
    isOn: ({ outputs }, { output }) => outputs.isOpen(output),
    run: ({ outputs }, { output }) => outputs.setOpen(output, !outputs.isOpen(output)),
  }),
  command({
    id: 'output.assign',
    title: 'Put an output on a display',
    group,
    unlisted: true,
    args: z.strictObject({
      output: windowNameSchema,
      display: z.number().nullable(),
      size: sizeSchema.nullable().default(null),
    }),
    run: ({ outputs }, { output, display, size }) => outputs.assign(output, display, size),
  }),
  command({
    id: 'output.fit',
    title: "Fit an output's picture to its display",
    group,
    unlisted: true,
    args: z.strictObject({ output: windowNameSchema, fitting: changesTo(fittingSchema) }),
    run: ({ outputs }, { output, fitting }) => outputs.fit(output, fitting),
  }),
  command({
    id: 'output.add',
    title: 'Open another window',
    group,
    unlisted: true,
    args: z.strictObject({ screen: z.enum(SCREENS) }),
    run: ({ outputs }, { screen }) => outputs.add(screen),
  }),
  command({
    id: 'output.remove',
    title: 'Close a window, and forget it',
    group,
    unlisted: true,
    args: z.strictObject({ output: windowNameSchema }),
    run: ({ outputs }, { output }) => outputs.remove(output),
  }),
  command({
    id: 'displays.test',
    title: 'A test card on every screen, while Screens is open',
    label: 'Test card',
    group,
    run: (_services, _args, dispatcher) => dispatcher.toggleTestCard(),
  }),
];
