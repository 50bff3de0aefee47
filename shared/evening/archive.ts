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
  /** Pairs each id that was merged into someone in the standings with that participant's id. */
  readonly joined: readonly (readonly [string, string])[];
  /** The rows of its standings that have a result. */
  readonly standings: readonly { id: string; points: number; place: number }[];
}

/** Every evening on this computer. An evening that is opened stays the same object until it is closed. */
export interface Archive {
  /** Changes whenever a closed evening may have changed, or an evening has gone into the bin or come out. */
  readonly revision: number;
  /** Oldest first: all, or one season's. */
  ids(season?: string): string[];
  /** The ids of deleted evenings. They stay on the disk, and count for nothing until they are restored. */
  binned(): string[];
  setBinned(id: string, isBinned: boolean, by?: Edit): void;
  /** Refuses an evening that can't be opened. */
  open(id: string): Evening;
  /** Creates an evening in an existing season, or in a new season that begins with these people and questions. */
  create(
    season: Season | { book: Patch<SeasonState>; asked: Patch<AskedState> },
    plan: Patch<PlanState>,
    play: Patch<PlayState>,
  ): Evening;
  close(evening: Evening): void;
  shelfOf(id: string): ShowShelf;
  /** Opens the evening only if it has changed since its summary was stored. Returns undefined if it can't be read. */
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

/** Whether the host has merged or separated any of an evening's people since its summary was stored. */
export function isOutOfDate({ joined, standings }: EveningSummary, season: Season): boolean {
  return (
    joined.some(([id, person]) => season.resolve(id) !== person) ||
    standings.some(({ id }) => season.resolve(id) !== id)
  );
}
