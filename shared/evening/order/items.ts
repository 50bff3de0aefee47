import { findGame } from '../../games';
import { isStandIn } from '../../kit/seats';
import { type Item, itemSchema, itemsSchema } from '../../protocol/order';
import { checked, refuse } from '../../refusal';
import type { Edit } from '../book';
import { edit } from '../edits';
import type { Evening } from '../evening';
import type { Tonight } from '../tonight';
import { Progress } from './lead';

/** An item as it may be written, with no id and with defaults left out. */
export type Sketch = Record<string, unknown>;

/** Makes items, each with an id that no other has had. `sketch` is told the id that each of them will have. */
export function newItems({ plan }: Evening, sketch: (idOf: (index: number) => string) => Sketch[]): Item[] {
  const idOf = (index: number): string => `i${plan.value.nextItem + index}`;
  return sketch(idOf).map((each, index) => checked(itemSchema, { ...each, id: idOf(index) }));
}

/** A game has its own title unless it is given one, and the names that a script or a pack gave become participants. */
export function settled(item: Item, { people }: Evening): Item {
  if (item.kind !== 'game') return item;
  const { names, ...players } = item.players;
  const named: string[] = [];
  for (const name of names ?? []) {
    // Whoever the item has already is not looked up again.
    const kept = players.people.find((person) => people.nameOf(person) === name && !named.includes(person));
    if (kept ?? (name !== '' && !isStandIn(name))) named.push(kept ?? people.findOrAdd(name, named));
  }
  const given = names && (players.from === 'winners' ? { byes: named } : { people: named });
  return {
    ...item,
    title: item.title || (findGame(item.game)?.title ?? ''),
    players: { ...players, ...given },
  };
}

/** Makes the GO button start the running order while the current show is running. */
export function cue({ play }: Evening): void {
  play.change({ cuedIn: play.value.running?.show ?? null });
}

/** Makes these the whole running order, as one edit. */
export function setItems(tonight: Tonight, items: readonly Item[], by: Edit): void {
  const { evening, realEvening, show } = tonight;
  const { plan } = evening;
  const progress = new Progress(tonight);
  const before = progress.lead?.label;
  const next = checked(itemsSchema, items).map((item) => settled(item, evening));

  // This change is outside the edit, so that an undo never frees an id for reuse.
  plan.change({ nextItem: Math.max(plan.value.nextItem, ...next.map(({ id }) => Number(id.slice(1)) + 1)) });
  const rows = Object.fromEntries([
    ...evening.items.map(({ id }) => [id, null]),
    ...next.map((item) => [item.id, item]),
  ]) as Record<string, Item | null>;
  plan.change({ order: next.map(({ id }) => id), items: rows }, by);
  cue(evening);
  cue(realEvening);
  if (progress.lead?.label !== before) show.renewStep();
}

/** Takes the order back to its start. What has been played stays in the standings. */
export function stopOrder({ play }: Evening, by?: Edit): void {
  play.change(
    { run: null, visits: Object.fromEntries([...play.value.visits.keys()].map((key) => [key, null])) },
    by,
  );
}

/** Replaces the whole order, unless it is under way. */
export function replaceOrder(tonight: Tonight, items: readonly Item[]): void {
  if (new Progress(tonight).inUse.length > 0)
    refuse('The running order is under way. Leave any rehearsal, and stop it first.');
  const by = edit('The running order was replaced');
  setItems(tonight, items, by);
  stopOrder(tonight.evening, by);
}
