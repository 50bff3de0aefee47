import { sum } from 'es-toolkit';
import { z } from 'zod';
import { nameKey } from '../../kit/names';
import { type Item, itemSchema, itemsSchema, type OrderView } from '../../protocol/order';
import { checked, refuse } from '../../refusal';

const MINUTE_MS = 60_000;

/** One time that an item went on air. */
const visitSchema = z.object({
  item: z.string().nullable(),
  at: z.number(),
  show: z.string(),
  /** How many actions that show had by then, which tells whether anything has been done since. */
  depth: z.int(),
});

const progressSchema = z.object({
  /** What has been on air, the latest last. No item is the end of the evening. */
  visits: z.array(visitSchema),
  /** The shows of each game item, by its id. There are several if it was played again. */
  plays: z.record(z.string(), z.array(z.string())),
  /** The game that was started last, as it was then. */
  started: visitSchema.nullable(),
  /** The show that was running before it began. */
  beganIn: z.string().nullable(),
  /** As the plan stood when it began. */
  plannedEnd: z.number().nullable(),
  /** The show that was running when the order was last worked on. In any other, GO is the game's. */
  cuedIn: z.string().nullable(),
});

export const orderSchema = z.object({
  items: itemsSchema,
  /** The number in the next id. None is used twice. */
  nextId: z.int(),
  /** The stamp of the pack that it came from. */
  source: z.string().nullable(),
  progress: progressSchema,
});

export type Order = z.infer<typeof orderSchema>;
export type Visit = z.infer<typeof visitSchema>;

export type Progress = Order['progress'];

export const NOT_BEGUN: Progress = {
  visits: [],
  plays: {},
  started: null,
  beganIn: null,
  plannedEnd: null,
  cuedIn: null,
};
export const NO_ORDER: Order = { items: [], nextId: 1, source: null, progress: NOT_BEGUN };

const KIND_TITLES = {
  game: 'Game',
  slide: 'Slide',
  video: 'Video',
  break: 'Break',
  standings: 'Standings',
  bracket: 'Bracket',
  winnings: 'Prize-giving',
};

export function titleOf({ title, kind }: Item): string {
  return title || KIND_TITLES[kind];
}

export function itemIn({ items }: Order, id: string): Item {
  return items.find((item) => item.id === id) ?? refuse('That item is not in the running order.');
}

/** Undefined before it has begun, and after its end. */
export function currentIn({ items, progress }: Order): Item | undefined {
  const id = progress.visits.at(-1)?.item;
  return items.find((item) => item.id === id);
}

/** Where it stands: -1 before it has begun, and after its end just past the last item that was on air. */
function placeIn({ items, progress: { visits } }: Order): number {
  const last = visits.findLast(({ item }) => item !== null);
  return items.findIndex(({ id }) => id === last?.item) + (last === visits.at(-1) ? 0 : 0.5);
}

export function upcomingIn(order: Order): Item[] {
  return order.items.slice(Math.floor(placeIn(order)) + 1).filter(({ skipped }) => !skipped);
}

export function previousIn(order: Order): Item | undefined {
  return order.items.slice(0, Math.max(0, Math.ceil(placeIn(order)))).findLast(({ skipped }) => !skipped);
}

export function lengthInMs(items: readonly Item[]): number {
  return sum(items.map(({ minutes }) => minutes)) * MINUTE_MS;
}

export function timingOf(order: Order): OrderView['timing'] {
  const { visits, plannedEnd } = order.progress;
  const [current, visit] = [currentIn(order), visits.at(-1)];
  if (!current || !visit || plannedEnd === null) return null;
  return { itemEndsAt: visit.at + lengthInMs([current]), restMs: lengthInMs(upcomingIn(order)), plannedEnd };
}

/** An item as it may be written, with no id and with defaults left out. */
export type Sketch = Record<string, unknown>;

/** Puts new items in at `index`. `sketch` is told the id that each of them will have. */
export function withItems(
  order: Order,
  index: number,
  sketch: (idOf: (index: number) => string) => Sketch[],
): Order {
  const idOf = (offset: number): string => `i${order.nextId + offset}`;
  const added = sketch(idOf).map((each, offset) => checked(itemSchema, { ...each, id: idOf(offset) }));
  const items = checked(itemsSchema, order.items.toSpliced(index, 0, ...added));
  return { ...order, items, nextId: order.nextId + added.length };
}

export function withItem(order: Order, item: Item): Order {
  return { ...order, items: order.items.map((each) => (each.id === item.id ? item : each)) };
}

/** Follows a person through a change of name. */
export function withRenamed(order: Order, from: string, to: string): Order {
  const renamed = (item: Item): Item =>
    item.kind === 'game' && 'names' in item.players
      ? {
          ...item,
          players: {
            ...item.players,
            names: item.players.names.map((name) => (nameKey(name) === nameKey(from) ? to : name)),
          },
        }
      : item;
  return { ...order, items: order.items.map(renamed) };
}

/** Takes a pack's items, under ids of its own. */
export function withPacked(order: Order, items: readonly Item[], source: string): Order {
  const emptied = { ...order, items: [], source, progress: NOT_BEGUN };
  return withItems(emptied, 0, (idOf) =>
    items.map((item) => {
      if (item.kind !== 'game' || item.players.from !== 'winners') return item;
      const places = item.players.of.map((id) => items.findIndex((each) => each.id === id));
      return { ...item, players: { ...item.players, of: places.filter((place) => place >= 0).map(idOf) } };
    }),
  );
}

export function withPlay(progress: Progress, { id }: Item, show: string): Progress {
  return { ...progress, plays: { ...progress.plays, [id]: [...(progress.plays[id] ?? []), show] } };
}

/** A game that is given up before anything has happened in it is seated afresh next time. */
export function withoutUntouched(progress: Progress, show: string, depth: number): Progress {
  const { started } = progress;
  if (!started?.item || started.show !== show || depth > started.depth) return progress;
  const { [started.item]: shows = [], ...others } = progress.plays;
  const kept = shows.filter((each) => each !== show);
  return {
    ...progress,
    started: null,
    plays: kept.length > 0 ? { ...others, [started.item]: kept } : others,
  };
}
