import { omit, without } from 'es-toolkit';
import { existsSync } from 'node:fs';
import type { Show } from '@shared/engine/show';
import { edit } from '@shared/evening/edits';
import { currentIn, itemIn, titleOf } from '@shared/evening/order/progress';
import { giveFile } from '@shared/evening/plan/files';
import type { LoadOptions } from '@shared/formats/files';
import { gameCalled } from '@shared/games';
import { plural } from '@shared/kit/money';
import { at } from '@shared/lists';
import { loadOptionsSchema } from '@shared/protocol/order';
import { orRefuse, refuse } from '@shared/refusal';
import { DISK } from '../storage/disk';
import { causeOf } from '../storage/failures';
import { storedPath } from '../storage/folders';
import type { FileContext } from './context';
import { latestOfEach } from './in-use';
import { filesOf, loadedBy, type Plan, problemsIn, type FileToRead } from './jobs/plan';
import { keptPathOf } from './jobs/shelves';
import { noteLoad } from './load-undo';
import { defaultsOf, keepForOtherEvenings, readingsIn } from './notes';

const MOST_READINGS_KEPT = 100;

/** Where a file that the host has chosen is to be used. */
export interface Use {
  /** The id of the item that gets it. Null gives it to the whole evening, and undefined to no plan at all. */
  item: string | null | undefined;
  /** The running show loads it at once. */
  now: boolean;
}

/**
 * By default a file goes to the running show, and to its item if that is on air. Otherwise, as in a break, it
 * goes to the whole evening.
 */
export function usualUse({ tonight: { item, evening } }: FileContext): Use & { item: string | null } {
  return { item: item && item === currentIn(evening) ? item.id : null, now: true };
}

export function wantedBy(context: FileContext, file: string, options: LoadOptions): FileToRead {
  return { file, options, game: context.tonight.show.game.id, readings: readingsIn(context) };
}

/** Refuses unless the file and all that it brings with it could be read. */
export function checkPlan({ load, pack, reports }: Plan): void {
  if (!load && !pack) refuse(`${problemsIn(reports, 'error')[0]} Nothing was loaded.`);
}

function loadIntoShow(
  { dispatcher, settings, questions, tonight, folders }: FileContext,
  plan: Plan,
  isPlanned: boolean,
): void {
  const { show, home, showName, isUnplayed } = tonight;
  if (plan.game !== show.game.id) refuse('The game has changed since the file was read. Load it again.');
  const { call, sound, banks = [] } = plan.load ?? refuse('That file has nothing to load.');
  for (const bank of banks) questions.add(bank);
  orRefuse(dispatcher.run(call));
  if (sound !== undefined) settings.setSound(sound);
  const { key = '', loaded = [] } = home.rowOf(showName).material ?? {};
  home.changeShow(showName, {
    material: { key: isPlanned ? '' : key, loaded: latestOfEach([...loaded, ...loadedBy(folders, plan)]) },
    ...(isUnplayed && { readyAt: show.history.depth }),
  });
}

/** Adds the file to the plan, and returns a description of what it was added to. */
function addToPlan(
  { tonight: { evening }, folders, materials }: FileContext,
  plan: Plan,
  id: string | null,
  inShow: Show | undefined,
): string {
  const item = id === null ? undefined : itemIn(evening, id);
  if (item && (item.kind !== 'game' || item.game !== plan.game))
    refuse(`${titleOf(item)} is another game now. Load the file again.`);
  const { kind, name } = at(plan.reports, 0);
  const ref = {
    path: storedPath(folders, keptPathOf(folders, plan.file)),
    options: loadOptionsSchema.parse(omit(plan.options, ['keepsNames'])),
    kind: kind ?? undefined,
    part: plan.load?.part,
    loadedIn: evening.id,
  };
  const user = item ? titleOf(item) : 'the evening';
  const by = edit(`${name} was added to ${user}`);
  giveFile(evening, ref, plan.game, item, by);
  if (inShow) noteLoad(inShow, by);
  materials.remember(plan, ref);
  return user;
}

function noteInLibrary(context: FileContext, { sources, readings }: Plan): void {
  const { folders, libraryNotes } = context;
  const kept = sources[0]?.kept ?? '';
  libraryNotes.change({
    removed: without(libraryNotes.value.removed, storedPath(folders, kept)),
    readings: [...readingsIn(context).filter(({ file }) => file !== kept), ...readings]
      .slice(-MOST_READINGS_KEPT)
      .map((each) => ({ ...each, file: storedPath(folders, each.file) })),
  });
}

/** The one way in for every file, whether it was chosen, dropped or named by a flag. */
export function carryOut(context: FileContext, plan: Plan, { item, now }: Use, afterword = ''): void {
  const { dispatcher, tonight, folders } = context;
  const { reports } = plan;
  checkPlan(plan);
  // A tournament board is the host's own record, and the defaults are found afresh for each show.
  const isDefaults =
    defaultsOf(context, gameCalled(plan.game), tonight.evening.plan.value)?.path ===
    storedPath(folders, plan.file);
  const isForPlan =
    item !== undefined && !isDefaults && reports[0]?.kind !== gameCalled(plan.game).hostKeeps?.field;
  if (now) loadIntoShow(context, plan, isForPlan || isDefaults);
  else if (!isForPlan) refuse(`${reports[0]?.name} can only be loaded into the running show.`);
  noteInLibrary(context, plan);
  const user = isForPlan ? addToPlan(context, plan, item, now ? tonight.show : undefined) : '';

  const warnings = problemsIn(reports, 'warning');
  const names = reports.map(({ name }) => name).join(', ');
  const said = !now
    ? `Added ${names} to ${user}. The running show has not changed.`
    : warnings.length > 0
      ? `Loaded with ${plural(warnings.length, 'warning')}. ${warnings[0]}`
      : `Loaded ${names}.`;
  dispatcher.tell('note', said + afterword);
}

export const asAfterword = (notes: string[]): string => notes.map((note) => ` ${note}`).join('');

/** A full disk must not keep a file out of the show. Later games need its copy, which the saver writes once it can. */
export function keepLater({ saver }: FileContext, { sources }: Plan, failure: unknown): string {
  for (const { file, kept = file } of sources) {
    const bytes = !existsSync(kept) && existsSync(file) && DISK.read(file);
    if (bytes) saver.save({ file: kept, title: 'your files', content: () => bytes });
  }
  return ` It could not be copied to your library yet. ${causeOf(failure)}`;
}

/** Puts a file in the library, and then to its use. */
export async function loadFile(context: FileContext, plan: Plan, use?: Use): Promise<void> {
  checkPlan(plan);
  const copyIn = async (): Promise<string[]> => {
    keepForOtherEvenings(context, plan.file, context.tonight.evening.id);
    return context.run('keepCopies', plan.file, filesOf(plan));
  };
  const afterword = await copyIn().then(asAfterword, (failure) => keepLater(context, plan, failure));
  context.tasks.change(() => carryOut(context, plan, use ?? usualUse(context), afterword));
}
