import { z } from 'zod';
import { LIMITS } from '../../limits';
import { presetSchema, type Preset } from '../../protocol/preferences';
import type { Settings } from '../settings';
import { asking, command, group } from './row';

const presetName = z.string().trim().min(1, 'Give it a name.').max(LIMITS.nameLength);

function presetsWithout({ presets }: Settings, game: string, name: string): Preset[] {
  return presets.filter((preset) => preset.game !== game || preset.name !== name);
}

export const SHOW_COMMANDS = [
  command({
    id: 'undo',
    title: 'Undo',
    group,
    keys: ['Ctrl+Backspace'],
    overPages: true,
    run: (_services, _args, dispatcher) => dispatcher.restore(() => `Undone: ${dispatcher.show.undo()}`),
  }),
  command({
    id: 'redo',
    title: 'Redo',
    group,
    keys: ['Ctrl+Shift+Backspace'],
    overPages: true,
    run: (_services, _args, dispatcher) => dispatcher.restore(() => `Redone: ${dispatcher.show.redo()}`),
  }),
  command({ id: 'log', title: 'The show log', label: 'Log', group, panel: 'log' }),
  command({
    id: 'log.page',
    title: 'Turn the log to a page',
    group,
    unlisted: true,
    args: z.strictObject({ page: z.int().min(0) }),
    run: (_services, { page }, dispatcher) => dispatcher.turnLogTo(page),
  }),
  command({
    id: 'log.export',
    title: 'Export the log as CSV',
    group,
    unlisted: true,
    run: ({ files }) => files.exportLog(),
  }),
  command({ id: 'shows', title: 'Earlier shows', label: 'Shows', group, panel: 'shows' }),
  command({
    id: 'show.list',
    title: 'Look for earlier shows',
    group,
    unlisted: true,
    run: ({ shows }) => shows.list(),
  }),
  command({
    id: 'show.reopen',
    title: 'Reopen a show',
    group,
    unlisted: true,
    args: z.strictObject({ name: z.string() }),
    run: ({ shows }, { name }) => shows.reopen(name),
  }),
  command({
    id: 'show.new',
    title: 'Start a new show',
    label: 'New show',
    group,
    keys: ['Ctrl+G'],
    panel: 'new-show',
    args: z.strictObject({
      confirm: z.literal(true).optional(),
      game: z.string().optional(),
      mode: z.string().optional(),
      openSetup: z.boolean().optional(),
      setup: z.unknown().optional(),
    }),
    run: ({ shows }, wanted) => shows.startNew(wanted),
  }),
  command({
    id: 'preset.save',
    title: 'Save a preset',
    group,
    unlisted: true,
    args: z.strictObject({ name: presetName, options: presetSchema.shape.options }),
    run({ settings }, { name, options }, { show: { game } }) {
      settings.update({
        presets: [...presetsWithout(settings.value, game.id, name), { game: game.id, name, options }],
      });
    },
  }),
  command({
    id: 'preset.delete',
    title: 'Delete a preset',
    group,
    unlisted: true,
    args: z.strictObject({ name: presetName }),
    run: ({ settings }, { name }, { show }) =>
      settings.update({ presets: presetsWithout(settings.value, show.game.id, name) }),
  }),
  command({
    id: 'quit',
    title: 'Quit',
    group,
    keys: ['Alt+E'],
    ...asking('Quit Big Board?', "The audience's screens will close."),
    run: (services) => services.quit(),
  }),
];
