import { z } from 'zod';
import { LIMITS } from '../../limits';
import { type Preset, presetSchema } from '../../protocol/preferences';
import type { AppServices } from '../services';
import { asking, command, group } from './row';

const presetName = z.string().trim().min(1, 'Give it a name.').max(LIMITS.nameLength);

/** Saves a preset, or with no options deletes it. What was there can be put back. */
function setPreset(
  { settings, bin }: AppServices,
  game: string,
  name: string,
  options?: Preset['options'],
): void {
  const isIt = (preset: Preset): boolean => preset.game === game && preset.name === name;
  const put = (own: Preset[]): void =>
    settings.update({ presets: [...settings.value.presets.filter((preset) => !isIt(preset)), ...own] });
  const old = settings.value.presets.filter(isIt);
  put(options ? [{ game, name, options }] : []);
  if (old.length > 0) bin.add(`The preset "${name}" was ${options ? 'replaced' : 'deleted'}`, () => put(old));
}

export const SHOW_COMMANDS = [
  command({
    id: 'undo',
    title: 'Undo',
    group,
    keys: ['Ctrl+Backspace'],
    overPages: true,
    run({ order }, _args, dispatcher) {
      if (order.undoLabel === undefined)
        dispatcher.restore('undo', () => `Undone: ${dispatcher.show.undo()}`);
      else order.takeBack();
    },
  }),
  command({
    id: 'redo',
    title: 'Redo',
    group,
    keys: ['Ctrl+Shift+Backspace'],
    overPages: true,
    run: (_services, _args, dispatcher) =>
      dispatcher.restore('redo', () => `Redone: ${dispatcher.show.redo()}`),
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
    run: ({ exports }) => exports.log(),
  }),
  command({ id: 'shows', title: 'Earlier shows', label: 'Shows', group, panel: 'shows' }),
  command({
    id: 'show.list',
    title: 'Look for earlier shows',
    group,
    unlisted: true,
    run: ({ files }) => files.listShows(),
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
      computers: z.boolean().optional(),
      setup: z.unknown().optional(),
    }),
    run: ({ shows }, wanted) => shows.startNew(wanted),
  }),
  command({
    id: 'show.choose',
    title: 'Choose the game that the set-up page is for',
    group,
    unlisted: true,
    args: z.strictObject({ game: z.string() }),
    run: ({ shows }, { game }) => shows.choose(game),
  }),
  command({
    id: 'preset.save',
    title: 'Save a preset',
    group,
    unlisted: true,
    args: z.strictObject({
      name: presetName,
      options: presetSchema.shape.options,
      game: z.string().optional(),
    }),
    run: (services, { name, options, game }, { show }) =>
      setPreset(services, game ?? show.game.id, name, options),
  }),
  command({
    id: 'preset.delete',
    title: 'Delete a preset',
    group,
    unlisted: true,
    args: z.strictObject({ name: presetName, game: z.string().optional() }),
    run: (services, { name, game }, { show }) => setPreset(services, game ?? show.game.id, name),
  }),
  command({
    id: 'put-back',
    title: 'Put back what was last replaced or deleted',
    group,
    unlisted: true,
    run: ({ bin }, _args, dispatcher) => dispatcher.tell(`Undone: ${bin.putBack()}`),
  }),
  command({
    id: 'save.elsewhere',
    title: 'Save everything to another folder',
    group,
    unlisted: true,
    run: ({ exports }) => exports.everything(),
  }),
  command({
    id: 'warning.dismiss',
    title: 'Dismiss a warning',
    group,
    unlisted: true,
    args: z.strictObject({ text: z.string() }),
    run: ({ saver }, { text }) => saver.dismiss(text),
  }),
  command({
    id: 'quit',
    title: 'Quit',
    group,
    keys: ['Alt+E'],
    ...asking('Quit Big Board?', ({ saver: { unsaved } }) =>
      unsaved
        ? `NOT SAVED: ${unsaved}. Quitting now loses that, unless you save to another folder first.`
        : "The audience's screens will close.",
    ),
    run: (services) => services.quit(),
  }),
];
