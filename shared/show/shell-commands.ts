import { z } from 'zod';
import { commandsOf, type PromptStep } from './command';

import { MEDIA_KINDS } from './media';
import { OUTPUTS, SCREEN_LABELS } from './outputs';
import { refuse } from './refusal';
import { preferencesSchema } from './settings';
import type { DeskControls, Shell } from './shell';
import { SOUND_NAMES } from './sounds';

const command = commandsOf<Shell, DeskControls>();
const group = 'Program';

const mediaSlot = z.strictObject({ kind: z.enum(MEDIA_KINDS), slot: z.string().regex(/^[\w-]{1,80}$/) });
const confirmed = z.strictObject({ confirm: z.literal(true) });

function confirmation(question: string): PromptStep<Shell>[] {
  return [
    {
      label: () => question,
      hint: () => 'Enter for yes, Esc for no',
      read: (text) =>
        /^(y|yes)?$/i.test(text) ? { confirm: true } : refuse('Press Enter for yes, or Esc for no.'),
    },
  ];
}

/** The commands that every game has. */
export const SHELL_COMMANDS = [
  command({
    id: 'search',
    title: 'Search the commands',
    label: 'Search',
    group,
    keys: ['Ctrl+K'],
    run: (_shell, _args, desk) => desk.openSearch(),
  }),
  command({ id: 'key-sheet', title: 'Key sheet', label: 'Keys', group, keys: ['Ctrl+H'], panel: 'keys' }),
  command({
    id: 'close',
    title: 'Cancel the prompt or close the page',
    group,
    unlisted: true,
    run: (_shell, _args, desk) => desk.close(),
  }),
  command({
    id: 'sound',
    title: 'Sound on or off',
    label: 'Sound',
    group,
    keys: ['\\'],
    isOn: (shell) => shell.soundOn,
    run: (shell) => shell.setSound(!shell.soundOn),
  }),
  command({
    id: 'sound.theme',
    title: 'Play the theme',
    label: 'Theme music',
    group,
    run: (_shell, _args, desk) => desk.play('theme'),
  }),
  command({
    id: 'sound.play',
    title: 'Play a cue',
    group,
    unlisted: true,
    args: z.strictObject({ name: z.enum(SOUND_NAMES) }),
    run: (_shell, { name }, desk) => desk.play(name),
  }),
  command({
    id: 'holding',
    title: 'Holding screen on every output',
    label: 'Holding',
    group,
    keys: ['Ctrl+O'],
    isOn: (shell) => shell.settings.holding,
    run: (shell) => shell.changeSettings({ holding: !shell.settings.holding }),
  }),
  command({
    id: 'settings.change',
    title: 'Change settings',
    group,
    unlisted: true,
    args: preferencesSchema.partial(),
    run: (shell, changes) => shell.changeSettings(changes),
  }),
  command({
    id: 'media.choose',
    title: 'Choose a sound or picture',
    group,
    unlisted: true,
    args: mediaSlot,
    run: (shell, { kind, slot }) => shell.chooseMedia(kind, slot),
  }),
  command({
    id: 'media.restore',
    title: 'Go back to our sound or picture',
    group,
    unlisted: true,
    args: mediaSlot,
    run: (shell, { kind, slot }) => shell.restoreMedia(kind, slot),
  }),
  command({
    id: 'media.scan',
    title: 'Look for sounds and pictures',
    group,
    unlisted: true,
    run: (shell) => shell.scanMedia(),
  }),
  command({
    id: 'output.toggle',
    title: 'Open or close a window',
    group,
    args: z.strictObject({ output: z.enum(OUTPUTS) }),
    variants: OUTPUTS.map((output) => ({
      name: output,
      title: SCREEN_LABELS[output],
      args: { output },
      keys: [],
    })),
    isOn: (shell, { output }) => shell.isOutputOpen(output),
    run: (shell, { output }) => shell.setOutputOpen(output, !shell.isOutputOpen(output)),
  }),
  command({
    id: 'file.load',
    title: 'Load a file',
    group,
    unlisted: true,
    args: z.strictObject({
      path: z.string().optional(),
      as: z.string().optional(),
      round: z.int().optional(),
    }),
    run: (shell, { path, ...options }) => shell.loadFile(path, options),
  }),
  command({
    id: 'file.list',
    title: 'Look for files',
    group,
    unlisted: true,
    run: (shell) => shell.listFiles(),
  }),
  command({
    id: 'file.save',
    title: 'Save a file',
    group,
    unlisted: true,
    args: z.strictObject({ kind: z.string() }),
    run: (shell, { kind }) => shell.saveFile(kind),
  }),
  command({ id: 'folder.open', title: 'Open my folder', group, run: (shell) => shell.openDataFolder() }),
  command({ id: 'settings', title: 'Settings', group, panel: 'settings' }),
  command({
    id: 'show.new',
    title: 'Start a new show',
    label: 'New show',
    group,
    args: confirmed,
    prompt: confirmation('Start a new show?'),
    run: (shell) => shell.newShow(),
  }),
  command({
    id: 'quit',
    title: 'Quit',
    group,
    keys: ['Alt+E'],
    args: confirmed,
    prompt: confirmation('Quit Big Board?'),
    run: (shell) => shell.quit(),
  }),
];
