import { omit } from 'es-toolkit';
import { existsSync } from 'node:fs';
import type { Computer } from '@shared/desk/settings';
import type { Evening } from '@shared/evening/evening';
import { filesFor, keyOfFiles } from '@shared/evening/plan/files';
import type { Supplier, Supply, WantedSupply } from '@shared/evening/plan/supplier';
import type { LoadedFile } from '@shared/evening/play/play';
import { nameOfFile, SHARED_KINDS } from '@shared/protocol/file-refs';
import type { FileRef } from '@shared/protocol/order';
import type { StockedPrize } from '@shared/protocol/tables';
import { isSameTime, modifiedAt } from '../storage/disk';
import { storedPath } from '../storage/folders';
import { hasChanged, latestOfEach } from './in-use';
import type { RunJob } from './jobs';
import { filesOf, loadedBy, type Plan, planFile, problemsIn, type FileToRead } from './jobs/plan';
import { keepCopies } from './jobs/shelves';
import { defaultsOf, locate, readingsIn, type Shelves } from './notes';
import { PrizeLists } from './prize-lists';
import type { QuestionStore } from './question-store';

/** A game as an evening would start it, in one of its items or by hand. */
export type Playing = Pick<WantedSupply, 'game' | 'evening' | 'item'>;

interface Source {
  ref: FileRef;
  from: 'defaults' | 'evening' | 'item';
  wanted: FileToRead;
}

/** The result of reading a game's files. */
export interface Reading {
  /** Those that can be loaded, in their order. */
  plans: Plan[];
  /** Why the game would play without one of the evening's files. */
  problems: string[];
  /** Why one of the item's own can't be loaded. */
  fault?: string;
}

export interface MaterialsNeeds extends Shelves {
  settings: Computer;
  questions: QuestionStore;
  run: RunJob;
}

const keyOf = ({ game, file, options }: FileToRead): string => JSON.stringify([game, file, options]);

/** Reads the files that a plan names: the user's defaults, then the evening's, then an item's own. */
export class Materials implements Supplier {
  readonly #needs: MaterialsNeeds;
  readonly #plans = new Map<string, Plan>();
  #readingAhead = Promise.resolve();
  readonly #prizes: PrizeLists;

  constructor(needs: MaterialsNeeds) {
    this.#needs = needs;
    this.#prizes = new PrizeLists(needs);
  }

  stockOf(evening: Evening): readonly StockedPrize[] {
    return this.#prizes.stockOf(evening);
  }

  isOurs(prize: StockedPrize): boolean {
    return this.#prizes.isOurs(prize);
  }

  /** A file that has not been read ahead is read here, so that a show is never seen without it. */
  supply(wanted: WantedSupply): Supply {
    const { folders, questions, settings } = this.#needs;
    const { last, isNamed } = wanted;
    const sources = this.#sourcesOf(wanted);
    const key = keyOfFiles(
      sources.map(({ wanted: { file, options } }) => ({
        path: storedPath(folders, file),
        options: omit(options, ['keepsNames']),
      })),
    );
    const changed = (last?.loaded ?? []).filter((file) => hasChanged(folders, file));
    if (last?.key === key && !last.problems && changed.length === 0)
      return { keepsFiles: true, calls: [], material: last };

    // The defaults name the players and switch the sound only when they are new, or they would overrule the host at each game.
    const isNew = ({ from, ref }: Source): boolean =>
      from === 'defaults' && !last?.loaded?.some((each) => each.file === ref.path && !changed.includes(each));
    const fresh = sources.find(isNew);
    if (fresh && !isNamed) fresh.wanted.options.keepsNames = false;
    const { plans, problems, fault } = this.#read(wanted, sources);
    for (const bank of plans.flatMap(({ load }) => load?.banks ?? [])) questions.add(bank);
    const sound = plans.find(({ file }) => file === fresh?.wanted.file)?.load?.sound;
    if (sound !== undefined) settings.setSound(sound);
    const loaded = latestOfEach(plans.flatMap((plan) => loadedBy(folders, plan)));
    const all = [...problems, ...(fault ? [fault] : [])];
    return {
      keepsFiles: false,
      calls: plans.flatMap(({ load }) => load?.call ?? []),
      material: { key, ...(loaded.length > 0 && { loaded }), ...(all.length > 0 && { problems: all }) },
      fault,
    };
  }

  readingOf(playing: Playing): Reading {
    return this.#read(playing, this.#sourcesOf(playing));
  }

  /**
   * Reads these games' files off the main thread, so that a fault shows early and GO has nothing to wait for.
   * It lets go of any others but the `running` game's.
   */
  readAhead(all: readonly Playing[], running: Playing): Promise<void> {
    const work = (): Promise<void> => this.#readAhead(all, running);
    return (this.#readingAhead = this.#readingAhead.then(work, work));
  }

  async #readAhead(all: readonly Playing[], running: Playing): Promise<void> {
    const { run } = this.#needs;
    const wanted = new Map(
      all
        .flatMap((playing) => this.#sourcesOf(playing))
        .map((source) => [keyOf(source.wanted), source.wanted]),
    );
    const kept = new Set([
      ...wanted.keys(),
      ...this.#sourcesOf(running).map((source) => keyOf(source.wanted)),
    ]);
    // One whose file has gone, or never reached a full disk, can't be read again.
    for (const [key, { file, load }] of this.#plans)
      if (!kept.has(key) && (!load || existsSync(file))) this.#plans.delete(key);
    for (const [key, each] of wanted) {
      if (this.#known(each)) continue;
      const plan = await run('planFile', each);
      // A full disk must not keep the file out of the show.
      if (plan.load) await run('keepCopies', plan.file, filesOf(plan)).catch(() => {});
      this.#plans.set(key, plan);
    }
  }

  /** Takes a file that the host has just loaded, so that the next show needn't read it again. */
  remember(plan: Plan, ref: FileRef): void {
    const wanted = this.#wanted(plan.game, ref);
    if (plan.reports[0]?.kind !== 'settings') this.#plans.set(keyOf(wanted), { ...plan, file: wanted.file });
  }

  #read(playing: Playing, sources: readonly Source[]): Reading {
    return readingOf(playing, sources, (wanted) => this.#known(wanted) ?? this.#readNow(wanted));
  }

  #wanted(game: string, ref: FileRef): FileToRead {
    const { file, options } = locate(this.#needs, ref);
    return { game, file, options: { ...options, keepsNames: true }, readings: readingsIn(this.#needs) };
  }

  #sourcesOf({ game, evening: { plan }, item }: Playing): Source[] {
    const from = (origin: Source['from'], refs: readonly FileRef[]): Source[] =>
      refs.map((ref) => ({ ref, from: origin, wanted: this.#wanted(game.id, ref) }));
    return [
      ...from('defaults', [defaultsOf(this.#needs, game, plan.value) ?? []].flat()),
      ...from('evening', filesFor(game, plan.value.files)),
      ...from('item', item?.files ?? []),
    ];
  }

  #known(wanted: FileToRead): Plan | undefined {
    const plan = this.#plans.get(keyOf(wanted));
    const isStale = ({ file, kept = file, modified }: LoadedFile): boolean =>
      !isSameTime(modified, modifiedAt(file) ?? modified) || (modifiedAt(kept) ?? 0) > modified + 1;
    return plan?.sources.some(isStale) ? undefined : plan;
  }

  #readNow(wanted: FileToRead): Plan {
    const { folders } = this.#needs;
    const plan = planFile(folders, wanted);
    try {
      if (plan.load) keepCopies(folders, plan.file, filesOf(plan));
    } catch {
      // A full disk must not keep the file out of the show.
    }
    this.#plans.set(keyOf(wanted), plan);
    return plan;
  }
}

/** An item's own questions or prizes take the place of the evening's, which are then not even read. */
function readingOf(
  { game }: Playing,
  sources: readonly Source[],
  planOf: (wanted: FileToRead) => Plan,
): Reading {
  const own = sources.flatMap(({ from, wanted }) => (from === 'item' ? planOf(wanted).reports : []));
  const isNeedless = ({ from, ref: { kind } }: Source): boolean =>
    from === 'evening' && SHARED_KINDS.includes(kind) && own.some((report) => report.kind === kind);
  const read = sources
    .filter((source) => !isNeedless(source))
    .map((source) => ({ ...source, plan: planOf(source.wanted) }));
  const failed = read.flatMap(({ ref, from, plan }) =>
    plan.load ? [] : { ref, from, why: problemsIn(plan.reports, 'error')[0] ?? '' },
  );
  return {
    plans: read.flatMap(({ plan }) => (plan.load ? plan : [])),
    problems: failed.flatMap(({ ref, from, why }) =>
      from === 'item'
        ? []
        : `${game.title} can't use ${nameOfFile(ref)}, and has our ${ref.kind ?? 'own'} instead. ${why}`,
    ),
    fault: failed.find(({ from }) => from === 'item')?.why,
  };
}
