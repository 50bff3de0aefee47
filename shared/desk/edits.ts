import { uniq } from 'es-toolkit';
import type { Book } from '../evening/book';
import { type Edit, type Patch } from '../evening/book';
import { nextEdit, stepThrough } from '../evening/edits';
import { itemIn, latestVisit, titleOf, visitsIn } from '../evening/order/progress';
import { refuse } from '../refusal';
import type { AppServices } from './services';

type Owners = Pick<AppServices, 'tonight' | 'settings' | 'libraryNotes'>;
type Direction = 'undo' | 'redo';

const booksOf = ({ tonight: { evening, home }, settings, libraryNotes }: Owners) => [
  evening.season.book,
  evening.plan,
  ...uniq([evening.play, home.play]),
  settings.book,
  libraryNotes,
];

/** What the host has changed outside the game, and can undo or redo next. */
export function editToTake(owners: Owners, direction: Direction): Edit | undefined {
  return nextEdit(booksOf(owners), direction, owners.tonight.evening.parts.createdAt);
}

function patchIn<State extends object>(
  { done, undone }: Book<State>,
  direction: Direction,
  { at }: Edit,
): Patch<State> {
  const edits = (direction === 'undo' ? done : undone).filter((each) => each.at === at);
  return Object.assign({}, ...edits.map((each) => each[direction])) as Patch<State>;
}

/** Refuses an undo or a redo that would remove something that has since gone on air. */
function checkSafe({ tonight, settings, libraryNotes }: Owners, direction: Direction, next: Edit): void {
  const { evening, realEvening } = tonight;
  const { items = {} } = patchIn(evening.plan, direction, next);
  const aired = [evening, realEvening]
    .flatMap(visitsIn)
    .find(({ item }) => item !== null && items[item] === null);
  if (aired?.item)
    refuse(`${titleOf(itemIn(evening, aired.item))} has been on air since. Stop the running order first.`);
  if (
    patchIn(evening.play, direction, next).run !== undefined &&
    direction === 'undo' &&
    latestVisit(evening)
  )
    refuse('The running order has begun again since.');
  const leavesEvening = patchIn(settings.book, direction, next).evening !== undefined;
  const { binned = {} } = patchIn(libraryNotes, direction, next);
  if (!leavesEvening && tonight.inUse.some((id) => binned[id]))
    refuse('That evening is on the screens. Open another one first.');
  if (leavesEvening && tonight.isRehearsal)
    refuse('That would open another evening. Leave the rehearsal first.');
  if (
    leavesEvening &&
    evening.played.some(({ actions, readyAt, startedAt }) => actions > readyAt && startedAt >= next.at)
  )
    refuse('A game has been played in this evening since.');
}

/** Returns what was undone or redone, in words. */
export function takeEdit(services: AppServices, direction: Direction): string {
  const { tonight, settings, archive } = services;
  const next = editToTake(services, direction) ?? refuse(`There is no change to ${direction}.`);
  checkSafe(services, direction, next);
  stepThrough(booksOf(services), direction, next);
  const { evening } = settings.value;
  if (evening !== null && evening !== tonight.realEvening.id) tonight.open(archive.open(evening));
  tonight.evening.refresh();
  tonight.followOnAir();
  tonight.show.renewStep();
  return next.label;
}
