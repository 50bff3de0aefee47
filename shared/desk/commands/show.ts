import { partition } from 'es-toolkit';
import { z } from 'zod';
import { edit } from '../../evening/edits';
import { asking, group, unlisted } from '../../evening/row';
import { gameCalled } from '../../games';
import { LIMITS } from '../../limits';
import { type Preset, presetSchema } from '../../protocol/preferences';
import { takeEdit } from '../edits';
import type { AppServices } from '../services';
import { command } from './row';

const presetName = z.string().trim().min(1, 'Give it a name.').max(LIMITS.nameLength);

/** Saves a preset, or with no options deletes it. */
function setPreset(
  { libraryNotes, tonight }: AppServices,
  { name, options, game = tonight.show.game.id }: Partial<Preset> & { name: string },
): void {
  const [old, others] = partition(
    libraryNotes.value.presets,
    (preset) => preset.game === game && preset.name === name,
  );
  const what = options ? (old.length > 0 ? 'replaced' : 'saved') : 'deleted';
  libraryNotes.change(
    { presets: options ? [...others, { game, name, options }] : others },
    edit(`The preset "${name}" was ${what}`),
  );
}

export const SHOW_COMMANDS = [
  command({
    id: 'undo',
    title: 'Undo',
    group,
    keys: ['Ctrl+Backspace'],
    overPages: true,
    run: (_services, _args, dispatcher) => dispatcher.restore('undo'),
  }),
  command({
    id: 'redo',
    title: 'Redo',
    group,
    keys: ['Ctrl+Shift+Backspace'],
    overPages: true,
    run: (_services, _args, dispatcher) => dispatcher.restore('redo'),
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
    id: 'show.reopen',
    title: 'Reopen a show',
    group,
    unlisted: true,
    args: z.strictObject({ name: z.string() }),
    run({ tonight }, { name }, { close }) {
      tonight.reopen(name);
      close();
    },
  }),
  command({
    id: 'show.new',
    title: 'Start a new show',
    label: 'New show',
    group,
    keys: ['Ctrl+G'],
    panel: 'new-show',
    args: z.strictObject({
      game: z.string().optional(),
      mode: z.string().optional(),

      computers: z.boolean().optional(),
      setup: z.unknown().optional(),
    }),
    run: ({ tonight }, wanted) => tonight.startNew(wanted),
  }),
  command({
    id: 'show.choose',
    title: 'Choose the game that the set-up page is for',
    group,
    unlisted: true,
    args: z.strictObject({ game: z.string() }),
    run: (_services, { game }, dispatcher) => dispatcher.chooseGame(gameCalled(game)),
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
    run: setPreset,
  }),
  command({
    id: 'preset.delete',
    title: 'Delete a preset',
    group,
    unlisted: true,
    args: z.strictObject({ name: presetName, game: z.string().optional() }),
    run: setPreset,
  }),
  command({
    ...unlisted,
    id: 'put-back',
    title: 'Undo the last change that was made on a page',
    run: (services, _args, { tell }) => tell(`Undone: ${takeEdit(services, 'undo')}`),
  }),
  command({
    ...unlisted,
    id: 'put-back.redo',
    title: 'Make that change again',
    run: (services, _args, { tell }) => tell(`Redone: ${takeEdit(services, 'redo')}`),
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
    ...asking('Quit Big Board?', ({ saver: { unsaved } }: AppServices) =>
      unsaved
        ? `NOT SAVED: ${unsaved}. Quitting now loses that, unless you save to another folder first.`
        : "The audience's screens will close.",
    ),
    run: (services) => services.quit(),
  }),
];
