import { z } from 'zod';
import type { Game } from '../../engine/game';
import { modeOf } from '../../engine/new-game';
import type { Mode } from '../../kit/seats';
import { at } from '../../lists';
import { itemSchema, itemsSchema, type Play, playSchema } from '../../protocol/order';
import { shuffled } from '../../random';
import { checked, refuse } from '../../refusal';
import { sketchHeats } from './heats';
import { itemIn, NO_ORDER, NOT_BEGUN, type Order, previousIn, titleOf, withItem, withItems } from './order';
import { TEMPLATES } from './templates';
import type { AppServices } from '../../desk/services';
import { command } from '../../desk/commands/row';

const group = 'Running order';
const unlisted = { group, unlisted: true };
const id = z.string().max(20);
const fields = z.record(z.string(), z.unknown());

/** Refuses a game that could not be started. */
function checkPlay(game: Game, { mode, options }: Play): Mode {
  if (game.options) checked(game.options.schema, options);
  return modeOf(game, mode);
}

/** After that item, or at the end. */
function placeAfter(order: Order, after: string | undefined): number {
  return after === undefined ? order.items.length : order.items.indexOf(itemIn(order, after)) + 1;
}

/** Replaces the whole order, which can then be put back. */
export function replaceOrder({ order, bin }: Pick<AppServices, 'order' | 'bin'>, next: Order): void {
  const old = order.value;
  if (order.inUse.length > 0)
    refuse('The running order is under way. Leave any rehearsal, and stop it first.');
  order.edit(next);
  if (old.items.length > 0)
    bin.add('The running order was replaced', () =>
      order.edit({ ...old, nextId: order.value.nextId, progress: NOT_BEGUN }),
    );
}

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
    run: ({ order }) => order.goTo(previousIn(order.value) ?? refuse('There is no item before this one.')),
  }),
  command({
    id: 'bracket.show',
    title: 'The bracket on the scoreboard',
    label: 'Bracket on the scoreboard',
    group,
    isOn: ({ evening }) => evening.showing === 'bracket',
    run({ evening, order }) {
      if (evening.showing !== 'bracket' && order.bracket.length === 0)
        refuse('There is no bracket, since no game in the running order takes winners.');
      evening.showing = evening.showing === 'bracket' ? null : 'bracket';
    },
  }),
  command({
    id: 'rehearsal',
    title: 'Rehearsal on or off',
    label: 'Rehearsal',
    group,
    isOn: ({ rehearsal }) => rehearsal.isOn,
    run: ({ rehearsal }) => (rehearsal.isOn ? rehearsal.end() : rehearsal.begin()),
  }),
  command({
    id: 'go-live',
    title: 'Go live: end any rehearsal, lift Holding and begin the running order',
    label: 'Go live',
    group,
    run({ rehearsal, order }) {
      if (rehearsal.isOn) rehearsal.end();
      order.goLive();
    },
  }),
  command({
    ...unlisted,
    id: 'order.go',
    title: 'Put an item on air',
    args: z.strictObject({ id }),
    run: ({ order }, args) => order.goTo(itemIn(order.value, args.id)),
  }),
  command({
    ...unlisted,
    id: 'order.reset',
    title: 'Stop the running order, and cue its first item',
    run({ order, bin, settings, rehearsal }) {
      const { progress } = order.value;
      // Or the game behind a slide would be uncovered.
      if (order.covering) settings.update({ holding: true });
      order.edit({ ...order.value, progress: NOT_BEGUN });
      if (progress.visits.length > 0 && !rehearsal.isOn)
        bin.add('The running order went back to its start', () => order.edit({ ...order.value, progress }));
    },
  }),
  command({
    ...unlisted,
    id: 'order.add',
    title: 'Add an item',
    args: z.strictObject({ item: fields, after: id.optional() }),
    run({ order, gameCalled }, { item, after }) {
      const index = placeAfter(order.value, after);
      const next = withItems(order.value, index, () => [item]);
      const added = at(next.items, index);
      if (added.kind === 'game') checkPlay(gameCalled(added.game), added);
      order.edit(next);
    },
  }),
  command({
    ...unlisted,
    id: 'order.change',
    title: 'Change an item',
    args: z.strictObject({ id, changes: fields }),
    run({ order, gameCalled }, args) {
      const old = itemIn(order.value, args.id);
      const item = checked(itemSchema, { ...old, ...args.changes, id: old.id, kind: old.kind });
      if (item.kind === 'game' && old.kind === 'game') {
        checkPlay(gameCalled(item.game), item);
        // A title that was only the game's follows the game.
        if (item.game !== old.game && item.title === gameCalled(old.game).title) item.title = '';
      }
      order.edit(withItem(order.value, item));
    },
  }),
  command({
    ...unlisted,
    id: 'order.move',
    title: 'Move an item to a place, from 1',
    args: z.strictObject({ id, to: z.int().min(1) }),
    run({ order }, args) {
      const item = itemIn(order.value, args.id);
      const others = order.value.items.filter((each) => each !== item);
      order.edit({ ...order.value, items: others.toSpliced(args.to - 1, 0, item) });
    },
  }),
  command({
    ...unlisted,
    id: 'order.remove',
    title: 'Remove an item',
    args: z.strictObject({ id }),
    run({ order, bin }, args) {
      const { items, progress } = order.value;
      const item = itemIn(order.value, args.id);
      if (order.inUse.includes(item.id)) refuse(`${titleOf(item)} is on air, or waits behind a rehearsal.`);
      const visits = progress.visits.filter((visit) => visit.item !== item.id);
      order.edit({
        ...order.value,
        items: items.filter((each) => each !== item),
        progress: { ...progress, visits },
      });
      bin.add(`${titleOf(item)} was removed`, () =>
        order.edit({
          ...order.value,
          items: checked(itemsSchema, order.value.items.toSpliced(items.indexOf(item), 0, item)),
        }),
      );
    },
  }),
  command({
    ...unlisted,
    id: 'order.heats',
    title: 'Make heats of a game, from the list of people',
    args: z.strictObject({ id, shuffle: z.boolean().default(false), size: z.int().optional() }),
    run({ order, evening, bin, gameCalled }, args, { show }) {
      const item = itemIn(order.value, args.id);
      if (item.kind !== 'game') refuse('Only a game can be made into heats.');
      if (order.value.progress.plays[item.id] ?? order.inUse.includes(item.id))
        refuse(`${titleOf(item)} has begun. Add another game, and make heats of that.`);

      const listed = evening.value.people.flatMap(({ name, listed: isListed }) => (isListed ? name : []));
      const names = args.shuffle ? shuffled(show.random, listed) : listed;
      const play = { ...playSchema.parse(item), minutes: item.minutes };
      const {
        seats: [fewest, most],
        usual = most,
      } = checkPlay(gameCalled(item.game), item);
      const { size = usual } = args;
      if (size < Math.min(most, Math.max(2, fewest)) || size > most)
        refuse(`${titleOf(item)} can't seat heats of ${size}.`);
      const { items } = order.value;
      const others = items.filter((each) => each !== item);
      const next = withItems({ ...order.value, items: others }, items.indexOf(item), (idOf) =>
        sketchHeats(names, play, size, idOf),
      );
      const made = new Set(
        next.items
          .slice(items.indexOf(item), items.indexOf(item) + next.items.length - others.length)
          .map((each) => each.id),
      );
      order.edit(next);
      bin.add(`${titleOf(item)} was made into heats`, () => {
        if (order.value.progress.visits.some((visit) => made.has(visit.item ?? '')))
          refuse('The heats have begun.');
        const rest = order.value.items.filter((each) => !made.has(each.id));
        order.edit({ ...order.value, items: rest.toSpliced(items.indexOf(item), 0, item) });
      });
    },
  }),
  command({
    ...unlisted,
    id: 'order.template',
    title: 'Start from one of our running orders, or from none',
    args: z.strictObject({ name: z.string().nullable() }),
    run(services, { name }) {
      const template =
        name === null
          ? undefined
          : (TEMPLATES.find((each) => each.id === name) ??
            refuse(`Choose from: ${TEMPLATES.map((each) => each.id).join(', ')}.`));
      const emptied = { ...NO_ORDER, nextId: services.order.value.nextId };
      replaceOrder(
        services,
        withItems(emptied, 0, () => template?.sketch() ?? []),
      );
    },
  }),
];
