import { z } from 'zod';
import { MEDIA_KINDS } from '../media';
import { preferencesSchema } from '../settings';
import { command, group } from './row';

const unlisted = { group, unlisted: true };
const mediaSlot = z.strictObject({ kind: z.enum(MEDIA_KINDS), slot: z.string().regex(/^[\w-]{1,80}$/) });

export const FILE_COMMANDS = [
  command({ id: 'settings', title: 'Settings', group, panel: 'settings' }),
  command({
    ...unlisted,
    id: 'settings.change',
    title: 'Change settings',
    args: preferencesSchema.partial(),
    run: ({ settings }, changes) => settings.update(changes),
  }),
  command({ id: 'folder.open', title: 'Open my folder', group, run: ({ files }) => files.openFolder() }),
  command({ ...unlisted, id: 'file.list', title: 'Look for files', run: ({ files }) => files.list() }),
  command({
    ...unlisted,
    id: 'file.load',
    title: 'Load a file',
    args: z.strictObject({
      path: z.string().optional(),
      as: z.string().optional(),
      round: z.int().optional(),
    }),
    run: ({ files }, { path, ...options }) => files.load(path, options),
  }),
  command({
    ...unlisted,
    id: 'file.save',
    title: 'Save a file',
    args: z.strictObject({ kind: z.string() }),
    run: ({ files }, { kind }) => files.save(kind),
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
    args: mediaSlot,
    run: ({ files }, { kind, slot }) => files.chooseMedia(kind, slot),
  }),
  command({
    ...unlisted,
    id: 'media.restore',
    title: 'Go back to our sound or picture',
    args: mediaSlot,
    run: ({ media }, { kind, slot }) => media.restoreOurs(kind, slot),
  }),
];
