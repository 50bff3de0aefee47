import { z } from 'zod';
import { quote } from '../../../formats/problems';
import { LIMITS } from '../../../limits';
import { refuse } from '../../../refusal';
import { askRoom, editGroup, makeBoards } from '../rules/room';
import { command, during } from './row';

const group = 'Ask the room';
const EDITING = during('Before the game', ['asking', 'review'], 'the room is not being asked.');
const place = z.int().min(0);
const gist = z.string().max(400);

export const ROOM_COMMANDS = [
  command({
    id: 'room.ask',
    title: "Send the surveys to the guests' phones",
    label: 'Ask the room',
    group,
    keys: ['A'],
    when: during('Before the game', ['ready', 'review'], 'that comes before the game.'),
    run: (state, _args, context) => askRoom(state, context),
  }),
  command({
    id: 'room.answers',
    title: "The room's answers",
    label: "The room's answers…",
    group,
    keys: ['K'],
    panel: 'marking',
  }),
  command({
    id: 'room.edit',
    title: "Merge, rename or drop one of the room's answers",
    roles: ['marker'],
    group,
    unlisted: true,
    when: EDITING,
    args: z.strictObject({
      place,
      gist,
      /** The group to merge into. Null undoes the merge. */
      into: gist.nullable().optional(),
      name: z.string().trim().min(1, 'Type a name for it.').max(LIMITS.answerLength).optional(),
      isDropped: z.boolean().optional(),
    }),
    run: (state, { place: at, gist: which, ...change }, { room }) =>
      editGroup(state, at, which, change, room),
  }),
  command({
    id: 'room.question',
    title: 'Ask the room something else',
    group,
    unlisted: true,
    when: EDITING,
    args: z.strictObject({ place, text: z.string().trim().min(1, 'Type a question.').max(LIMITS.itemText) }),
    run(state, args, context) {
      Object.assign(state.canvass[args.place] ?? refuse('The room was not asked that.'), {
        text: args.text,
        edits: [],
      });
      if (state.phase === 'review') makeBoards(state, context.room);
      context.describe(`Ask ${quote(args.text)}`);
    },
  }),
  command({
    id: 'room.save',
    title: "Save the room's surveys as a file",
    label: 'Save the surveys…',
    group,
    run({ surveys }, _args, context) {
      if (!surveys.some(({ asked }) => asked))
        refuse('No board has been made from the room. Close its survey first.');
      context.request({ id: 'file.save', args: { kind: 'surveys' } });
    },
  }),
];
