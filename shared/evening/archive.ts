import { pick } from 'es-toolkit';
import type { EveningCard } from '../protocol/evenings';
import type { Edit, Patch } from './book';
import type { Evening } from './evening';
import { type ShowShelf } from './evening';
import type { PlanState } from './plan/plan';
import type { Played, PlayState } from './play/play';
import type { Season } from './season';
import { type AskedState, type SeasonState } from './season';
import { headlineOf } from './tables/standings';

/** What other evenings need to know of one: enough for the league, the champions and the records. */
export interface EveningSummary {
  id: string;
  season: string;
  seasonName: string;
  title: string;
  createdAt: number;
  look: EveningCard['look'];
  items: number;
  /** Oldest first. A summary that was stored leaves out the crowd's points. */
  readonly shows: readonly Played[];
  /** Each id that had been joined to someone in its standings, with that one's. */
  readonly joined: readonly (readonly [string, string])[];
  /** The rows of its standings that have a result. */
  readonly standings: readonly { id: string; points: number; place: number }[];
}

/** Every evening on this computer. An evening that is opened stays the same object until it is closed. */
export interface Archive {
  /** Changes whenever a closed evening may have, or one has gone into the bin or come out. */
  readonly revision: number;
  /** Oldest first: all, or one season's. */
  ids(season?: string): string[];
  /** Those that have been deleted. They stay on the disk, and count for nothing until they are brought back. */
  binned(): string[];
  setBinned(id: string, isBinned: boolean, by?: Edit): void;
  /** Refuses one that can't be opened. */
  open(id: string): Evening;
  /** In a season that is there, or in a new one that begins with these people and questions. */
  create(
    season: Season | { book: Patch<SeasonState>; asked: Patch<AskedState> },
    plan: Patch<PlanState>,
    play: Patch<PlayState>,
  ): Evening;
  close(evening: Evening): void;
  shelfOf(id: string): ShowShelf;
  /** Without opening the evening, unless it has changed since it was last summed up. Undefined if it can't be read. */
  summaryOf(id: string): EveningSummary | undefined;
}

/** Each list is worked out when it is asked for. */
export function summaryOf(
  evening: Evening,
  played = (): readonly Played[] => evening.played,
): EveningSummary {
  return {
    id: evening.id,
    season: evening.season.id,
    seasonName: evening.season.book.value.name,
    title: evening.plan.value.title,
    look: pick(evening.plan.value, ['theme', 'brand']),
    items: evening.plan.value.order.length,
    createdAt: evening.parts.createdAt,
    get shows() {
      return played();
    },
    get joined() {
      const { season } = evening;
      const ids = new Set(this.standings.map(({ id }) => id));
      return [...season.book.value.people].flatMap(([id, { sameAs }]) =>
        sameAs && ids.has(season.resolve(id)) ? [[id, season.resolve(id)] as const] : [],
      );
    },
    get standings() {
      const shows = played().filter(({ inLeague }) => inLeague);
      return headlineOf(evening, shows).rows.flatMap(({ id, points, place, hasResult }) =>
        hasResult ? { id, points, place } : [],
      );
    },
  };
}

/** Whether the host has joined or parted any of its people since a stored summary was made. */
export function isOutOfDate({ joined, standings }: EveningSummary, season: Season): boolean {
  return (
    joined.some(([id, person]) => season.resolve(id) !== person) ||
    standings.some(({ id }) => season.resolve(id) !== id)
  );
}
