import { existsSync } from 'node:fs';
import path from 'node:path';
import type { Evening } from '@shared/evening/evening';
import { titleOf, upcomingIn } from '@shared/evening/order/progress';
import type { ItemFiles } from '@shared/evening/order/runner';
import type { GameItem, Item } from '@shared/protocol/order';
import { refuse } from '@shared/refusal';
import { isSameTime, modifiedAt } from '../storage/disk';
import { whereIs } from '../storage/folders';
import type { FileContext } from './context';
import { filesOf, type Plan } from './jobs/plan';
import { carryOut, checkPlan, wantedBy } from './loading';

interface Prepared {
  plans: Promise<Plan[]>;
  /** Once they have been read. */
  read?: { plans: Plan[]; problem?: string };
}

const keyOf = ({ game, files }: GameItem): string => JSON.stringify([game, files]);

/** Reads the files of the running order's games off air, so that a fault shows early and GO has nothing to wait for. */
export class Preparation implements ItemFiles {
  readonly #context: FileContext;
  #prepared = new Map<string, Prepared>();

  constructor(context: FileContext) {
    this.#context = context;
  }

  /** Reads these items' files, and lets go of any others. */
  keepReady(items: readonly Item[]): void {
    const games = items.filter((item) => item.kind === 'game').filter(({ files }) => files.length > 0);
    this.#prepared = new Map(games.map((item) => [keyOf(item), this.#prepare(item)]));
  }

  problemsOf(item: Item): string[] {
    if (item.kind === 'game') return [this.#prepared.get(keyOf(item))?.read?.problem ?? []].flat();
    if (item.kind !== 'slide' && item.kind !== 'video') return [];
    if (item.media === null) return item.kind === 'video' ? ['It has no video yet.'] : [];
    const isThere = existsSync(path.join(this.#context.folders.data, item.media));
    return isThere ? [] : [`${path.basename(item.media)} is missing.`];
  }

  read(item: GameItem, start: (load: () => void) => void): void {
    const context = this.#context;
    context.tasks.queue(`Starting ${titleOf(item)}…`, async () => {
      const plans = await this.#plansOf(item).catch(({ message }: Error) =>
        refuse(`${titleOf(item)} can't start. ${message}`),
      );
      context.tasks.change(() => start(() => plans.forEach((plan) => carryOut(context, plan))));
    });
  }

  /** As the files now stand. It refuses if any can't be loaded. */
  async #plansOf(item: GameItem): Promise<Plan[]> {
    const { read } = this.#prepare(item);
    const isStale = read?.plans.some(({ sources }) =>
      sources.some(({ file, modified }) => !isSameTime(modified, modifiedAt(file))),
    );
    if (isStale === true || read?.problem !== undefined) this.#prepared.delete(keyOf(item));
    return this.#prepare(item).plans;
  }

  #prepare(item: GameItem): Prepared {
    const known = this.#prepared.get(keyOf(item));
    if (known) return known;

    const prepared: Prepared = { plans: Promise.all(item.files.map((file) => this.#plan(item.game, file))) };
    const settle = (read: Prepared['read']): void =>
      this.#context.tasks.change(() => void (prepared.read = read));
    prepared.plans.then(
      (plans) => settle({ plans }),
      ({ message }: Error) => settle({ plans: [], problem: message }),
    );
    this.#prepared.set(keyOf(item), prepared);
    return prepared;
  }

  async #plan(game: string, { path: own, options }: GameItem['files'][number]): Promise<Plan> {
    const { run, folders } = this.#context;
    const file = await run('findNewest', whereIs(folders, own));
    const plan = await run('planAny', {
      ...wantedBy(this.#context, file, { ...options, keepsNames: true }),
      game,
    });
    if (plan.pack) refuse(`${path.basename(own)} is a show pack, which an item can't load.`);
    checkPlan(plan);
    // A full disk must not keep it out of the show.
    await run('keepCopies', plan.file, filesOf(plan)).catch(() => {});
    return plan;
  }
}

/** The items whose files are read ahead: the next, or all while a page reports on them. */
export function itemsToPrepare(evening: Evening, panel: string | null): Item[] {
  return upcomingIn(evening).slice(0, panel === 'order' || panel === 'pre-show' ? undefined : 1);
}
