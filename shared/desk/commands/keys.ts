import { z } from 'zod';
import { edit } from '../../evening/edits';
import { group } from '../../evening/row';
import { isBindable } from '../../input/chords';
import { KEYED_SEATS } from '../../input/seat-keys';
import { plural } from '../../kit/money';
import { refuse } from '../../refusal';
import { command } from './row';

const MOST_KEYS = 4;

export const KEY_COMMANDS = [
  command({
    id: 'search',
    title: 'Search the commands',
    label: 'Search',
    group,
    keys: ['Ctrl+K'],
    overPages: true,
    run: (_services, _args, dispatcher) => dispatcher.openSearch(),
  }),
  command({
    id: 'key-sheet',
    title: 'Key sheet',
    label: 'Keys',
    group,
    keys: ['Ctrl+H'],
    overPages: true,
    panel: 'keys',
  }),
  command({
    id: 'manual',
    title: 'Help: the manual',
    label: 'Help',
    group,
    keys: ['Ctrl+Shift+H'],
    overPages: true,
    panel: 'manual',
  }),
  command({
    id: 'seats.shift',
    title: 'The next key of player 1, 2 or 3 is for player 4, 5 or 6',
    group,
    keys: ['Shift+Space'],
    run({ tonight: { show } }, _args, { shiftSeats, tell }) {
      if (show.seats.length <= KEYED_SEATS)
        refuse(`This game has only ${plural(show.seats.length, 'player')}.`);
      shiftSeats();
      tell("Now press player 1, 2 or 3's key, for player 4, 5 or 6.");
    },
  }),
  command({
    id: 'close',
    title: 'Cancel the prompt or close the page',
    group,
    unlisted: true,
    run: (_services, _args, dispatcher) => dispatcher.close(),
  }),
  command({
    id: 'keys.edit',
    title: 'Change or test the keys',
    label: 'Change or test keys…',
    group,
    panel: 'keymap',
  }),
  command({
    id: 'keys.bind',
    title: "Set an action's keys",
    group,
    unlisted: true,
    args: z.strictObject({ action: z.string(), keys: z.array(z.string()).max(MOST_KEYS) }),
    run({ settings }, { action, keys }, { table }) {
      const unusable = keys.find((chord) => !isBindable(chord));
      if (unusable !== undefined) refuse(`${unusable} can't be given to a command.`);
      settings.update({ keys: table().keymapWith(action, [...new Set(keys)]) });
    },
  }),
  command({
    id: 'keys.reset',
    title: 'Go back to the original keys',
    group,
    unlisted: true,
    run: ({ settings }, _args, { table }) =>
      settings.update({ keys: table().keymapReset() }, edit('The keys were reset')),
  }),
  command({
    id: 'keys.print',
    title: 'Print the key sheet',
    group,
    unlisted: true,
    args: z.strictObject({
      to: z.enum(['printer', 'pdf']),
      layout: z.record(z.string(), z.string()).default({}),
    }),
    run: ({ exports }, { to, layout }) => exports.keys(new Map(Object.entries(layout)), to),
  }),
];
