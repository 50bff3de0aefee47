import { z } from 'zod';
import { edit } from '../../evening/edits';
import { setMedia } from '../../evening/plan/files';
import { group, unlisted } from '../../evening/row';
import { MEDIA_KINDS } from '../../formats/media';
import { changesTo } from '../../kit/schemas';
import { rowsSchema } from '../../protocol/editing';
import { loadOptionsSchema } from '../../protocol/order';
import {
  computerPreferencesSchema,
  eveningPreferencesSchema,
  fieldsIn,
  preferencesSchema,
} from '../../protocol/preferences';
import { command } from './row';

export const mediaSlotSchema = z.strictObject({
  kind: z.enum(MEDIA_KINDS),
  slot: z.string().regex(/^[\p{L}\p{M}\p{N}_-]{1,80}$/u),
});

const PREFERENCE_TITLES = {
  title: 'The title',
  holdingText: "The holding screen's text",
  explainOnAir: 'Whether explanations go on air',
  language: 'The language',
  currency: 'The money',
  theme: 'The theme',
  brand: 'A brand colour',
  keepers: 'Who keeps their winnings',
};

export const FILE_COMMANDS = [
  command({ id: 'settings', title: 'Settings', group, panel: 'settings' }),
  command({
    ...unlisted,
    id: 'settings.change',
    title: 'Change settings',
    args: changesTo(preferencesSchema),
    run({ settings, tonight }, changes) {
      settings.update(fieldsIn(computerPreferencesSchema, changes));
      const ofEvening = fieldsIn(eveningPreferencesSchema, changes);
      const [name = 'title'] = Object.keys(ofEvening) as (keyof typeof ofEvening)[];
      tonight.evening.plan.change(ofEvening, edit(`${PREFERENCE_TITLES[name]} was changed`));
    },
  }),
  command({ id: 'folder.open', title: 'Open my folder', group, run: ({ files }) => files.openFolder() }),
  command({ ...unlisted, id: 'file.list', title: 'Look for files', run: ({ files }) => files.list() }),
  command({
    ...unlisted,
    id: 'file.load',
    title: 'Load a file',
    args: loadOptionsSchema.extend({ path: z.string() }),
    run: ({ files }, { path, ...options }) => files.load(path, options),
  }),
  command({
    ...unlisted,
    id: 'file.preview',
    title: 'Preview a file',
    args: loadOptionsSchema.extend({ path: z.string().optional(), item: z.string().nullish() }),
    run: ({ files }, { path, item, ...options }) => files.preview(path, options, item),
  }),
  command({
    ...unlisted,
    id: 'preview.use',
    title: 'Choose the item that the previewed file is for, or with null the whole evening',
    args: z.strictObject({ item: z.string().nullable() }),
    run: ({ files }, { item }) => files.previews.useFor(item),
  }),
  command({
    ...unlisted,
    id: 'file.remove',
    title: 'Take a file out of the library, or bring it back',
    args: z.strictObject({ path: z.string(), removed: z.boolean().default(true) }),
    run: ({ files }, { path, removed }) => files.setRemoved(path, removed),
  }),
  command({
    ...unlisted,
    id: 'preview.reread',
    title: 'Read the previewed file another way',
    args: loadOptionsSchema,
    run: ({ files }, options) => files.previews.reread(options),
  }),
  command({
    ...unlisted,
    id: 'preview.end',
    title: 'Load the previewed file, or leave it',
    args: z.strictObject({ load: z.boolean(), now: z.boolean().default(true) }),
    run: ({ files }, { load, now }) => files.previews.end(load, now),
  }),
  command({
    ...unlisted,
    id: 'pack.save',
    title: 'Make a show pack',
    args: z.strictObject({ play: z.boolean().default(false), addresses: z.array(z.int()).default([]) }),
    run: ({ exports }, wanted) => exports.pack(wanted),
  }),
  command({
    id: 'editor',
    title: "Edit the games' files",
    label: 'Edit',
    group,
    panel: 'editor',
  }),
  command({
    id: 'diagnostics.save',
    title: 'Save diagnostics, to attach to a report',
    label: 'Save diagnostics…',
    group,
    run: ({ exports }) => exports.diagnostics(),
  }),
  command({ id: 'pre-show', title: 'Pre-show check', label: 'Check', group, panel: 'pre-show' }),
  command({
    ...unlisted,
    id: 'simulation.start',
    title: 'Simulate games',
    args: z.strictObject({ rows: rowsSchema }),
    run: ({ simulations }, { rows }) => simulations.start(rows),
  }),
  command({
    ...unlisted,
    id: 'simulation.stop',
    title: 'Stop simulating',
    run: ({ simulations }) => simulations.stop(),
  }),
  command({
    ...unlisted,
    id: 'file.save',
    title: 'Save a file',
    args: z.strictObject({ kind: z.string() }),
    run: ({ exports }, { kind }) => exports.gameFile(kind),
  }),
  command({
    ...unlisted,
    id: 'media.scan',
    title: 'Look for sounds and pictures',
    run: ({ media }) => media.scan(),
  }),
  command({
    ...unlisted,
    id: 'media.choose',
    title: 'Choose a sound or picture',
    args: mediaSlotSchema,
    run: ({ files }, { kind, slot }) => files.chooseMedia(kind, slot),
  }),
  command({
    ...unlisted,
    id: 'media.restore',
    title: 'Go back to our sound or picture',
    args: mediaSlotSchema,
    run: ({ tonight }, { kind, slot }) => setMedia(tonight.evening, kind, slot, null),
  }),
];
