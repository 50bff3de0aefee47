import { createHash } from 'node:crypto';
import path from 'node:path';
import { currentIn } from '@shared/evening/order/progress';
import type { LoadOptions } from '@shared/formats/files';
import { attempt, DONE, type Outcome, refused } from '@shared/refusal';
import type { Flags } from '../flags';
import { findInAnyCase } from '../storage/disk';
import type { FileContext } from './context';
import { isLoadedAsItIs, noteLoaded } from './in-use';
import { isPack } from './jobs/pack-file';
import { filesOf, type Plan, planFile } from './jobs/plan';
import { keepCopies } from './jobs/shelves';
import { asAfterword, carryOut, checkPlan, notKept, wantedBy } from './loading';
import { loadPack } from './pack-loading';

type AtStart = Pick<Flags, 'load' | 'insists'>;

function defaultsFile({ dispatcher, folders }: FileContext): string | undefined {
  const name = dispatcher.show.game.files?.defaults;
  return name && findInAnyCase(folders.data, name);
}

const digestOf = ({ loads }: Plan): string =>
  createHash('sha256')
    .update(JSON.stringify(loads.map(({ call }) => call)))
    .digest('hex');

/** The same command line after a crash must not reset a board that is in play. */
function isLoadedAlready({ tonight }: FileContext, plan: Plan): boolean {
  return tonight.evening.play.value.loadedAtStart.includes(digestOf(plan));
}

function noteDigest(
  {
    tonight: {
      evening: { play },
    },
  }: FileContext,
  plan: Plan,
): void {
  play.change({ loadedAtStart: [...play.value.loadedAtStart, digestOf(plan)] });
}

/** On this thread, so that the show is never seen without it. */
function loadAtOnce(context: FileContext, file: string, options: LoadOptions = {}): Outcome {
  const plan = planFile(context.folders, wantedBy(context, file, options));
  if (isLoadedAlready(context, plan)) return attempt(() => noteLoaded(context, plan.sources));
  return attempt(() => {
    checkPlan(plan);
    let afterword: string;
    try {
      afterword = asAfterword(keepCopies(context.folders, file, filesOf(plan)));
    } catch (failure) {
      afterword = notKept(failure);
    }
    carryOut(context, plan, afterword);
    noteDigest(context, plan);
  });
}

/** Gives a new show the user's defaults: the `first` of its game always, and a later one if they have changed. */
export function loadDefaults(context: FileContext, first: boolean, keepsNames: boolean): void {
  const file = defaultsFile(context);
  if (file && (first || !isLoadedAsItIs(context, file)))
    context.dispatcher.report(loadAtOnce(context, file, { keepsNames }));
}

/** A host who looks round first, and then puts the file in or mends it, has not yet begun. */
function isUntouched({ tonight }: FileContext): boolean {
  return tonight.show.history.log.length <= tonight.evening.play.value.loadedAtStart.length;
}

async function loadPackAtStart(context: FileContext, file: string, { insists }: AtStart): Promise<void> {
  const plan = await context.run('planAny', wantedBy(context, file, {}));
  checkPlan(plan);
  if (!plan.pack || isLoadedAlready(context, plan)) return;
  // The same command line after a crash must not go back to the start of the evening.
  const { evening } = context.tonight;
  if (currentIn(evening) && evening.plan.value.packStamp === plan.pack.stamp) return;
  const { game, mode } = plan.pack.manifest;
  const isAgainstFlags =
    insists.names !== undefined || (insists.game ?? game) !== game || (insists.mode ?? mode) !== mode;
  await loadPack(context, plan, plan.pack, isAgainstFlags || !isUntouched(context));
  noteDigest(context, plan);
}

/**
 * Loads the defaults and the files that flags name. All before the first pack is in when this returns its promise.
 * A bad file doesn't stop the start, nor does a later good one hide its message.
 */
export async function loadAtStart(context: FileContext, flags: AtStart, isNewShow: boolean): Promise<void> {
  const defaults = defaultsFile(context);
  const isDue = defaults && (isNewShow || (isUntouched(context) && !isLoadedAsItIs(context, defaults)));
  const errors: string[] = [];
  for (const file of [...(isDue ? [defaults] : []), ...flags.load.map((each) => path.resolve(each))]) {
    const outcome = isPack(file)
      ? await loadPackAtStart(context, file, flags).then(
          () => DONE,
          ({ message }: Error) => refused(message),
        )
      : loadAtOnce(context, file, flags.insists.names && { keepsNames: true });
    if (!outcome.ok) errors.push(outcome.error);
  }
  for (const error of errors) console.error(error);
  if (errors.length > 0) context.dispatcher.tell('refusal', errors.join(' '));
}
