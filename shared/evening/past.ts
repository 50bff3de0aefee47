import { maxBy } from 'es-toolkit';
import type { Game, GameState } from '../engine/game';
import { attempt } from '../refusal';
import { type Archive, type EveningSummary, summaryOf } from './archive';
import type { Evening, ShowShelf } from './evening';
import type { Material, Played } from './play/play';

/** What a show passes on to the next of its game. */
export interface LastShow {
  state: GameState;
  material: Material | undefined;
}

/** A show of another season passes on its options, but neither its files nor the switches that go with them. */
export function fromAnotherSeason({ state, material }: LastShow): LastShow {
  return { state, material: material && { ...material, key: '' } };
}

/** Looks through the evenings on this computer, by their summaries. The open evening is always seen as it now stands. */
export class Past {
  readonly #archive: Archive;
  readonly #open: () => Evening;

  constructor(archive: Archive, open: () => Evening) {
    this.#archive = archive;
    this.#open = open;
  }

  /** Oldest first. */
  all(): EveningSummary[] {
    return this.#summaries(undefined, summaryOf(this.#open()));
  }

  /** The evenings of the open evening's season, oldest first. */
  ofSeason(): EveningSummary[] {
    const tonight = summaryOf(this.#open());
    return this.#summaries(tonight.season, tonight);
  }

  #summaries(season: string | undefined, tonight: EveningSummary): EveningSummary[] {
    return this.#archive
      .ids(season)
      .flatMap((id) => (id === tonight.id ? tonight : (this.#archive.summaryOf(id) ?? [])));
  }

  eveningWith(show: string): string | undefined {
    return this.all().findLast(({ shows }) => shows.some(({ name }) => name === show))?.id;
  }

  /**
   * The game's show that was left last: tonight, or else in the latest evening that played it.
   * `waiting` is a real show that a rehearsal stands in front of.
   */
  lastShowOf(game: Game, real: Evening, waiting: LastShow | undefined): LastShow | undefined {
    const latestIn = (shows: readonly Played[]): Played | undefined =>
      maxBy(shows.filter((each) => each.game === game.id).toReversed(), ({ leftAt }) => leftAt);
    const open = this.#open();
    const own = latestIn(open.left);
    if (!own && waiting) return waiting;
    const tonights = own ?? latestIn(real.left);
    if (tonights) return readLast(open.parts.shelf, tonights);
    for (const id of this.#archive.ids().toReversed()) {
      const summary = id === open.id ? undefined : this.#archive.summaryOf(id);
      const latest = latestIn(summary?.shows ?? []);
      if (!latest) continue;
      const last = readLast(this.#archive.shelfOf(id), latest);
      return last && summary?.season !== real.season.id ? fromAnotherSeason(last) : last;
    }
    return undefined;
  }
}

/** If the show can't be opened, the next one simply starts without its options. */
function readLast(shelf: ShowShelf, { name, material }: Played): LastShow | undefined {
  let last: LastShow | undefined;
  attempt(() => void (last = { state: shelf.read(name).state, material }));
  return last;
}
