import { maxBy } from 'es-toolkit';
import type { Game, GameState } from '../engine/game';
import type { ShowData } from '../engine/show';
import { attempt } from '../refusal';
import { type Archive, type EveningSummary, summaryOf } from './archive';
import type { Evening } from './evening';
import type { Played } from './play/play';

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
   * The state of the game's show that was left last: tonight, or else in the latest evening that played it.
   * `waiting` is the state of a real show that a rehearsal stands in front of.
   */
  lastStateOf(game: Game, real: Evening, waiting: GameState | undefined): GameState | undefined {
    const latestIn = (shows: readonly Played[]): Played | undefined =>
      maxBy(shows.filter((each) => each.game === game.id).toReversed(), ({ leftAt }) => leftAt);
    const open = this.#open();
    const own = latestIn(open.left);
    if (!own && waiting) return waiting;
    const tonights = own ?? latestIn(real.left);
    if (tonights) return stateIn(() => open.parts.shelf.read(tonights.name));
    for (const id of this.#archive.ids().toReversed()) {
      const latest = id !== open.id && latestIn(this.#archive.summaryOf(id)?.shows ?? []);
      if (latest) return stateIn(() => this.#archive.shelfOf(id).read(latest.name));
    }
    return undefined;
  }
}

/** A show that can't be opened only costs its files and options. */
function stateIn(read: () => ShowData): GameState | undefined {
  let state: GameState | undefined;
  attempt(() => void (state = read().state));
  return state;
}
