import { sumBy, takeRightWhile } from 'es-toolkit';
import type { Item, OrderView } from '../../protocol/order';
import { refuse } from '../../refusal';
import type { Evening } from '../evening';
import { sceneIn } from '../play/on-air';
import type { Played, Visit } from '../play/play';
import { findGame } from '../../games';

const MINUTE_MS = 60_000;

const KIND_TITLES = {
  game: 'Game',
  slide: 'Slide',
  video: 'Video',
  break: 'Break',
  draw: 'Draw',
  standings: 'Standings',
  league: 'League',
  bracket: 'Bracket',
  winnings: 'Prize-giving',
};

export function titleOf({ title, kind }: Item): string {
  return title || KIND_TITLES[kind];
}

export function itemIn({ plan }: Evening, id: string): Item {
  return plan.value.items.get(id) ?? refuse('That item is not in the running order.');
}

/** What has been on air in the order's present run, the latest last. */
export function visitsIn({ play }: Evening): Visit[] {
  return [...play.value.visits.values()];
}

export function latestVisit({ play }: Evening): Visit | undefined {
  const { visits } = play.value;
  return visits.get(String(visits.size - 1));
}

/** Undefined before the order has begun, and after its end. */
export function currentIn(evening: Evening): Item | undefined {
  return evening.plan.value.items.get(latestVisit(evening)?.item ?? '');
}

/** The item that has every output, with the game held behind it. */
export function coveringIn({ plan, play }: Evening): Item | undefined {
  const scene = sceneIn(play.value.onAir);
  return scene.kind === 'item' ? plan.value.items.get(scene.id) : undefined;
}

/** Where the order stands: -1 before it has begun, and after its end just past the last item that was on air. */
function placeIn(evening: Evening): number {
  const current = currentIn(evening);
  if (current) return evening.items.indexOf(current);
  const last = visitsIn(evening).findLast(({ item }) => item !== null && evening.plan.value.items.has(item));
  return last ? evening.items.findIndex(({ id }) => id === last.item) + 0.5 : -1;
}

export function upcomingIn(evening: Evening): Item[] {
  return evening.items.slice(Math.floor(placeIn(evening)) + 1).filter(({ skipped }) => !skipped);
}

export function previousIn(evening: Evening): Item | undefined {
  return evening.items.slice(0, Math.max(0, Math.ceil(placeIn(evening)))).findLast(({ skipped }) => !skipped);
}

/** An item's shows in the order's present run. One that was left before anything happened in it is no play of the item. */
export function playsOf(evening: Evening, { id }: Item): Played[] {
  const { run } = evening.play.value;
  if (!run) return [];
  return takeRightWhile(evening.played, ({ startedAt }) => startedAt >= run.beganAt).filter(
    ({ item, isOpen, actions, readyAt }) => item === id && (isOpen || actions > readyAt),
  );
}

export function lengthInMs(items: readonly Item[]): number {
  return sumBy(items, ({ minutes }) => minutes) * MINUTE_MS;
}

export function timingOf(evening: Evening): OrderView['timing'] {
  const [current, visit, plannedEnd] = [
    currentIn(evening),
    latestVisit(evening),
    evening.play.value.run?.plannedEnd,
  ];
  if (!current || !visit || !plannedEnd) return null;
  return {
    itemEndsAt: visit.at + lengthInMs([current]),
    restMs: lengthInMs(upcomingIn(evening)),
    plannedEnd,
  };
}

/** Whether the item is a game with no seats, which everyone plays on their own phone. */
export function isForTheCrowd(item: Item | undefined): boolean {
  return item?.kind === 'game' && findGame(item.game)?.modes[item.mode]?.seats[1] === 0;
}
