import { existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { type Archive, type EveningSummary, isOutOfDate, summaryOf } from '@shared/evening/archive';
import { omit } from 'es-toolkit';
import type { Storage } from './open';
import type { Edit, Patch } from '@shared/evening/book';
import { Evening, type Outside, type ShowShelf } from '@shared/evening/evening';
import { PLAN, type PlanState } from '@shared/evening/plan/plan';
import { newShowRow, PLAY, type PlayState } from '@shared/evening/play/play';
import { ASKED, type AskedState, Season, SEASON, type SeasonState } from '@shared/evening/season';
import type { FileSource } from '@shared/formats/files';
import { attempt, refuse } from '@shared/refusal';
import { BookFile } from './book-file';
import { namesIn } from './disk';
import { frame, unframe } from './line-frame';
import { newId } from './outside';
import { DiskShelf, gameOf, startOf } from './show-shelf';
import type { Saving } from './stored';

/** The time at which it was made, in UTC, and its season's id. Both are then known without opening it. */
const EVENING_ID = /^(\d{4}-\d\d-\d\d)T(\d\d)\.(\d\d)\.(\d\d\.\d{3})-(\w+)$/;
/** It changes when summaries gain a field, so that the old ones are made again. */
const SUMMARY_VERSION = 1;

const seasonOf = (id: string): string => id.slice(id.lastIndexOf('-') + 1);
const createdAtOf = (id: string): number => Date.parse(id.replace(EVENING_ID, '$1T$2:$3:$4Z'));

/** The seasons and evenings in the data folder. Only those in use are in memory, and the rest are known by their summaries. */
export class DiskArchive implements Archive {
  readonly #saver: Saving;
  readonly #notes: Storage['libraryNotes'];
  readonly #library: FileSource;
  readonly #outside: Outside;
  #ids: string[] = [];
  readonly #seasons = new Map<string, Season>();
  readonly #open = new Map<string, { evening: Evening; file: BookFile }>();
  readonly #summaries = new Map<string, EveningSummary | undefined>();

  #closings = 0;

  constructor(
    { saver, libraryNotes }: Pick<Storage, 'saver' | 'libraryNotes'>,
    library: FileSource,
    outside: Outside,
  ) {
    this.#saver = saver;
    this.#notes = libraryNotes;
    this.#library = library;
    this.#outside = outside;
    this.readAfresh();
  }

  /** Forgets all that is in memory, and goes by what is on the disk now. */
  readAfresh(): void {
    for (const known of [this.#seasons, this.#open, this.#summaries]) known.clear();
    this.#closings++;
    // A kill as an evening is made can leave its folder without a journal, and nobody was told of that evening.
    const hasBegun = (id: string): boolean =>
      existsSync(this.#journalFile(id)) || this.#newShelf(id).names().length > 0;
    this.#ids = namesIn(path.join(this.#saver.folder, 'evenings')).filter(
      (id) => EVENING_ID.test(id) && hasBegun(id),
    );
  }

  get revision(): number {
    return this.#closings + this.#notes.revisionOf('binned');
  }

  ids(season?: string): string[] {
    const { binned } = this.#notes.value;
    return this.#ids.filter((id) => !binned[id] && (season === undefined || seasonOf(id) === season));
  }

  binned(): string[] {
    return this.#ids.filter((id) => this.#notes.value.binned[id]);
  }

  setBinned(id: string, isBinned: boolean, by?: Edit): void {
    const { binned } = this.#notes.value;
    this.#notes.change({ binned: isBinned ? { ...binned, [id]: true } : omit(binned, [id]) }, by);
  }

  open(id: string): Evening {
    if (!this.ids().includes(id)) refuse('There is no such evening.');
    return this.#open.get(id)?.evening ?? this.#load(id);
  }

  create(
    season: Parameters<Archive['create']>[0],
    plan: Patch<PlanState>,
    play: Patch<PlayState>,
    time = Date.now(),
  ): Evening {
    const seasonId = season instanceof Season ? season.id : this.#seasonCalled(newId(), season).id;
    const createdAt = Math.max(time, createdAtOf(this.#ids.at(-1) ?? '') + 1 || 0);
    const id = `${new Date(createdAt).toISOString().slice(0, -1).replaceAll(':', '.')}-${seasonId}`;
    this.#ids.push(id);
    return this.#load(id, { plan, play });
  }

  close(evening: Evening): void {
    const { file } = this.#open.get(evening.id) ?? {};
    // Keep the evening open while the disk is refusing writes, since only memory has all of it.
    if (!file || this.#saver.sequence.isBehind) return;
    for (const [name, { isOpen }] of evening.play.value.shows) if (isOpen) evening.summarise(name);
    evening.refresh();
    const { shows, standings, ...about } = summaryOf(evening);
    const summary = { ...about, standings, shows: shows.map((show) => ({ ...show, crowd: [], teams: [] })) };
    this.#summaries.set(evening.id, summary);
    try {
      writeFileSync(
        this.#summaryFile(evening.id),
        frame(JSON.stringify({ version: SUMMARY_VERSION, bytes: file.bytes, summary })),
      );
    } catch {
      // The summary is made again when it is next needed.
    }
    this.#closings++;
    file.close();
    this.#open.delete(evening.id);
  }

  shelfOf(id: string): ShowShelf {
    return this.#open.get(id)?.evening.parts.shelf ?? this.#newShelf(id);
  }

  summaryOf(id: string): EveningSummary | undefined {
    const open = this.#open.get(id)?.evening;
    if (open) return summaryOf(open);
    if (!this.#summaries.has(id)) {
      this.#summaries.set(id, this.#storedSummary(id));
      if (!this.#summaries.get(id)) attempt(() => this.close(this.#load(id)));
    }
    const [summary, season] = [this.#summaries.get(id), this.#seasons.get(seasonOf(id))];
    if (summary && season && !this.#open.has(id) && isOutOfDate(summary, season))
      attempt(() => this.close(this.#load(id)));
    return this.#open.has(id) ? this.summaryOf(id) : this.#summaries.get(id);
  }

  /** A summary holds only for as long as the journal has the length that it was made from. */
  #storedSummary(id: string): EveningSummary | undefined {
    try {
      const json = unframe(readFileSync(this.#summaryFile(id), 'utf8')) ?? '';
      const { version, bytes, summary } = JSON.parse(json) as {
        version: number;
        bytes: number;
        summary: EveningSummary;
      };
      return version === SUMMARY_VERSION && bytes === statSync(this.#journalFile(id)).size
        ? summary
        : undefined;
    } catch {
      return undefined;
    }
  }

  #load(id: string, first?: { plan: Patch<PlanState>; play: Patch<PlayState> }): Evening {
    const file = new BookFile(this.#saver, this.#journalFile(id), 'the evening', first !== undefined);
    const season = this.#seasonCalled(seasonOf(id));
    const [plan, play] = [file.book<PlanState>('plan', PLAN), file.book<PlayState>('play', PLAY)];
    const shelf = this.#newShelf(id);
    plan.change(first?.plan ?? {});
    play.change(first?.play ?? {});
    file.keep();

    const evening = new Evening({
      id,
      createdAt: createdAtOf(id),
      season,
      asked: season.asked,
      plan,
      play,
      shelf,
      outside: this.#outside,
    });
    if (file.isDamaged) findShowsAgain(evening, shelf.names());
    this.#open.set(id, { evening, file });
    return evening;
  }

  #seasonCalled(id: string, first?: { book: Patch<SeasonState>; asked: Patch<AskedState> }): Season {
    const known = this.#seasons.get(id);
    if (known) return known;
    const file = new BookFile(
      this.#saver,
      path.join(this.#saver.folder, 'seasons', `${id}.jsonl`),
      'the season',
      first !== undefined,
    );
    const season = new Season(
      id,
      file.book<SeasonState>('season', SEASON),
      file.book<AskedState>('asked', ASKED),
    );
    season.book.change(first?.book ?? {});
    season.asked.change(first?.asked ?? {});
    file.keep();
    this.#seasons.set(id, season);
    return season;
  }

  #newShelf(id: string): DiskShelf {
    return new DiskShelf(this.#saver, path.join(this.#saver.folder, 'evenings', id, 'shows'), this.#library);
  }

  #journalFile(id: string): string {
    return path.join(this.#saver.folder, 'evenings', id, 'evening.jsonl');
  }

  #summaryFile(id: string): string {
    return path.join(this.#saver.folder, 'evenings', id, '.summary');
  }
}

/** The shows' own journals outlast damage to the evening's, so their results can be worked out again. */
function findShowsAgain({ id, play }: Evening, names: readonly string[]): void {
  const rows = names.flatMap((name) => {
    const [game, known] = [gameOf(name), play.value.shows.get(name)];
    const row = known
      ? { ...known, isOpen: true }
      : game && newShowRow({ game: game.id, title: game.title, startedAt: startOf(name) });
    return row ? [[name, row] as const] : [];
  });
  const lost = rows.findLast(([name]) => !play.value.shows.has(name));
  play.change({ shows: Object.fromEntries(rows), ...(lost && { running: { evening: id, show: lost[0] } }) });
}
