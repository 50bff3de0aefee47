import { without } from 'es-toolkit';
import { z } from 'zod';
import { modeOf } from '../../engine/new-game';
import { findGame, gameCalled } from '../../games';
import type { Mode } from '../../kit/seats';
import { at } from '../../lists';
import { type Casting, type Item, itemSchema, type Play, playSchema } from '../../protocol/order';
import { shuffled } from '../../random';
import { checked, refuse } from '../../refusal';
import { edit } from '../edits';
import { held, THE_GAME } from '../play/on-air';
import { command, tableCommand } from '../row';
import { Caster } from './casting';
import { bracketOf, sketchHeats } from './heats';
import { cue, newItems, replaceOrder, setItems, type Sketch, stopOrder } from './items';
import { Progress } from './lead';
import { coveringIn, itemIn, playsOf, previousIn, titleOf } from './progress';
import { TEMPLATES } from './templates';

const group = 'Running order';
const unlisted = { group, unlisted: true };
const id = z.string().max(20);

const fields = z.record(z.string(), z.unknown());

/** Refuses a game that could not be started. */
function checkPlay({ game: name, mode, options }: Play): Mode {
  const game = gameCalled(name);
  if (game.options) checked(game.options.schema, options);
  return modeOf(game, mode);
}

/** Whatever a change leaves out stays as it was.  */
function changed(old: Item, changes: Sketch): Item {
  const given = changes.players as Partial<Casting> | undefined;
  const players = old.kind === 'game' && {
    ...old.players,
    ...given,
  };
  return checked(itemSchema, { ...old, ...changes, ...(players && { players }), id: old.id, kind: old.kind });
}

export const REHEARSING = 'This is a rehearsal. Nothing that is played is kept or used up.';

export const ORDER_COMMANDS = [
  command({
    id: 'go',
    title: 'GO: take the next step, or stop a spin',
    label: 'GO',
    group,
    keys: ['PageDown'],
    run: (_services, _args, dispatcher) => dispatcher.go(),
  }),
  command({
    id: 'go.back',
    title: "Undo, for a presenter's clicker",
    group,
    keys: ['PageUp'],
    run: (_services, _args, dispatcher) => dispatcher.run({ id: 'undo' }),
  }),
  command({ id: 'order', title: 'The running order', label: 'Running order', group, panel: 'order' }),
  command({
    id: 'order.next',
    title: 'Go to the next item now',
    label: 'Next item',
    group,
    keys: ['Shift+PageDown'],
    run: ({ order }) => order.goOn(),
  }),
  command({
    id: 'order.previous',
    title: 'Go back to the item before',
    label: 'Back',
    group,
    keys: ['Shift+PageUp'],
    run: ({ order, tonight }) =>
      order.goTo(previousIn(tonight.evening) ?? refuse('There is no item before this one.')),
  }),
  command({
    ...unlisted,
    id: 'order.step',
    title: 'Take the next step of a draw or a prize-giving',
    run: ({ order }) => order.step(),
  }),
  command({
    id: 'draw.again',
    title: 'The winner of the draw is not here: draw again',
    label: 'Draw again',
    group,
    run: ({ order }) => order.drawAgain(),
  }),
  command({
    ...unlisted,
    id: 'draw.strike',
    title: "Take a draw's result back, so that its prize is drawn for afresh",
    args: z.strictObject({ key: z.string() }),
    run(
      {
        tonight: {
          evening: { play },
          show,
        },
      },
      { key },
    ) {
      const { name } = play.value.draws.get(key) ?? refuse('There is no such draw.');
      play.change({ draws: { [key]: null } }, edit(`${name}'s win in the draw was taken back`));
      show.renewStep();
    },
  }),
  tableCommand('bracket.show', 'bracket', {
    title: 'The bracket on the scoreboard',
    label: 'Bracket on the scoreboard',
    group,
    whyNot: ({ evening }) =>
      bracketOf(new Caster(evening)).length === 0 &&
      'There is no bracket, since no game in the running order takes winners.',
  }),
  command({
    id: 'rehearsal',
    title: 'Rehearsal on or off',
    label: 'Rehearsal',
    group,
    isOn: ({ tonight }) => tonight.isRehearsal,
    run({ tonight }, _args, { tell }) {
      if (tonight.isRehearsal) tonight.endRehearsal();
      else tonight.rehearse();
      tell(tonight.isRehearsal ? REHEARSING : 'The rehearsal is over, and everything is as it was.');
    },
  }),
  command({
    id: 'go-live',
    title: 'Go live: end any rehearsal, lift Holding and begin the running order',
    label: 'Go live',
    group,
    run({ tonight, order }) {
      tonight.endRehearsal();
      tonight.evening.play.change({ aired: null });
      order.goLive();
    },
  }),
  command({
    ...unlisted,
    id: 'order.go',
    title: 'Put an item on air',
    args: z.strictObject({ id }),
    run: ({ order, tonight }, args) => order.goTo(itemIn(tonight.evening, args.id)),
  }),
  command({
    ...unlisted,
    id: 'order.reset',
    title: 'Stop the running order, and cue its first item',
    run({ tonight }) {
      const by = edit('The running order went back to its start');
      // Put Holding up, or stopping the order would uncover the game behind a slide.
      if (coveringIn(tonight.evening)) tonight.putOnAir(held(THE_GAME), by);
      stopOrder(tonight.evening, by);
      cue(tonight.evening);
      tonight.show.renewStep();
    },
  }),
  command({
    ...unlisted,
    id: 'order.add',
    title: 'Add an item',
    args: z.strictObject({ item: fields, after: id.optional() }),
    run({ tonight }, { item, after }) {
      const { evening } = tonight;
      const index = after === undefined ? Infinity : evening.items.indexOf(itemIn(evening, after)) + 1;
      const added = at(
        newItems(evening, () => [item]),
        0,
      );
      if (added.kind === 'game') checkPlay(added);
      setItems(tonight, evening.items.toSpliced(index, 0, added), edit('An item was added'));
    },
  }),
  command({
    ...unlisted,
    id: 'order.change',
    title: 'Change an item',
    args: z.strictObject({ id, changes: fields }),
    run({ tonight }, args) {
      const old = itemIn(tonight.evening, args.id);
      const item = changed(old, args.changes);
      if (item.kind === 'game' && old.kind === 'game') {
        checkPlay(item);
        // A title that was only the game's follows the game.
        if (item.game !== old.game && item.title === findGame(old.game)?.title) item.title = '';
      }
      setItems(
        tonight,
        tonight.evening.items.map((each) => (each === old ? item : each)),
        edit(`${titleOf(old)} was changed`),
      );
    },
  }),
  command({
    ...unlisted,
    id: 'order.move',
    title: 'Move an item to a place, from 1',
    args: z.strictObject({ id, to: z.int().min(1) }),
    run({ tonight }, args) {
      const item = itemIn(tonight.evening, args.id);
      setItems(
        tonight,
        without(tonight.evening.items, item).toSpliced(args.to - 1, 0, item),
        edit(`${titleOf(item)} was moved`),
      );
    },
  }),
  command({
    ...unlisted,
    id: 'order.remove',
    title: 'Remove an item',
    args: z.strictObject({ id }),
    run({ tonight }, args) {
      const item = itemIn(tonight.evening, args.id);
      if (new Progress(tonight).inUse.includes(item.id))
        refuse(`${titleOf(item)} is on air, or waits behind a rehearsal.`);
      setItems(tonight, without(tonight.evening.items, item), edit(`${titleOf(item)} was removed`));
    },
  }),
  command({
    ...unlisted,
    id: 'order.heats',
    title: 'Make heats of a game, from the list of people',
    args: z.strictObject({ id, shuffle: z.boolean().default(false), size: z.int().optional() }),
    run({ tonight }, args) {
      const { evening, show } = tonight;
      const item = itemIn(evening, args.id);
      if (item.kind !== 'game') refuse('Only a game can be made into heats.');
      if (playsOf(evening, item).length > 0 || new Progress(tonight).inUse.includes(item.id))
        refuse(`${titleOf(item)} has begun. Add another game, and make heats of that.`);
      const {
        seats: [fewest, most],
        usual = most,
      } = checkPlay(item);
      const { size = usual } = args;
      if (size < Math.min(most, Math.max(2, fewest)) || size > most)
        refuse(`${titleOf(item)} can't seat heats of ${size}.`);

      const listed = evening.people.contenders.map((person) => ({
        person,
        name: evening.people.nameOf(person) ?? '',
      }));
      const entrants = args.shuffle ? shuffled(show.random, listed) : listed;
      const play = { ...playSchema.parse(item), minutes: item.minutes };
      const heats = newItems(evening, (idOf) => sketchHeats(entrants, play, size, idOf));
      setItems(
        tonight,
        evening.items.flatMap((each) => (each === item ? heats : each)),
        edit(`${titleOf(item)} was made into heats`),
      );
    },
  }),
  command({
    ...unlisted,
    id: 'order.template',
    title: 'Start from one of our running orders, or from none',
    args: z.strictObject({ name: z.string().nullable() }),
    run({ tonight }, { name }) {
      const template =
        name === null
          ? undefined
          : (TEMPLATES.find((each) => each.id === name) ??
            refuse(`Choose from: ${TEMPLATES.map((each) => each.id).join(', ')}.`));
      replaceOrder(
        tonight,
        newItems(tonight.evening, () => template?.sketch() ?? []),
      );
      const { plan } = tonight.evening;
      if (template?.crowd) plan.change({ crowd: { ...plan.value.crowd, ...template.crowd } });
    },
  }),
];
