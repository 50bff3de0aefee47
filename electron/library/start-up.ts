import { createHash } from 'node:crypto';
import type { LoadOptions } from '@shared/formats/files';
import { attempt } from '@shared/refusal';
import type { Flags } from '../flags';
import { fullPath } from '../storage/folders';
import type { FileContext } from './context';
import { hasChanged, loadedIn } from './in-use';
import { filesOf, type Plan, planFile } from './jobs/plan';
import { withProposal } from './jobs/readings';
import { keepCopies } from './jobs/shelves';
import { asAfterword, carryOut, checkPlan, keepLater, usualUse, wantedBy } from './loading';
import { defaultsOf, keepForOtherEvenings } from './notes';
import { loadPack } from './pack-loading';

const digestOf = ({ load }: Plan): string =>
  createHash('sha256')
    .update(JSON.stringify([load?.call]))
    .digest('hex');

/** Loads the file on this thread, so that the show is never seen without it. */
function loadAtOnce(context: FileContext, file: string, options: LoadOptions = {}): void {
  const { tonight, folders } = context;
  const { play } = tonight.evening;
  const plan = planFile(folders, wantedBy(context, file, options));
  checkPlan(plan);
  // The same command line after a crash must not reset a board that is in play.
  if (play.value.loadedAtStart.includes(digestOf(plan))) return;
  let afterword: string;
  try {
    keepForOtherEvenings(context, file, context.tonight.evening.id);
    afterword = asAfterword(keepCopies(folders, file, filesOf(plan)));
  } catch (failure) {
    afterword = keepLater(context, plan, failure);
  }
  carryOut(
    context,
    plan,
    tonight.isRehearsal ? { item: undefined, now: true } : usualUse(context),
    afterword,
  );
  play.change({ loadedAtStart: [...play.value.loadedAtStart, digestOf(plan)] });
}

/** Returns the user's defaults file if it is new or changed, and nothing has been played in the show yet. */
function defaultsDue(context: FileContext): string[] {
  const { tonight, folders } = context;
  const defaults = defaultsOf(context, tonight.show.game, tonight.evening.plan.value);
  const isLoaded = loadedIn(tonight).some(
    (each) => each.file === defaults?.path && !hasChanged(folders, each),
  );
  return defaults && !isLoaded && tonight.isUnplayed ? [fullPath(folders, defaults.path)] : [];
}

/** Loads the files that flags name, other than packs. A bad one doesn't stop the start. Returns what went wrong. */
export function loadAtStart(
  context: FileContext,
  files: readonly string[],
  { hasNames, readings }: Pick<Flags, 'hasNames' | 'readings'>,
): string[] {
  return [...defaultsDue(context), ...files].flatMap((file) => {
    const outcome = attempt(() =>
      loadAtOnce(context, file, withProposal(file, hasNames ? { keepsNames: true } : {}, readings[file])),
    );
    return outcome.ok ? [] : outcome.error;
  });
}

/** The same command line after a crash must not go back to the start of the evening. */
export async function openPackAtStart(
  context: FileContext,
  file: string,
  title: string | undefined,
): Promise<void> {
  const plan = await context.run('planAny', wantedBy(context, file, {}));
  checkPlan(plan);
  if (plan.pack?.stamp !== context.tonight.evening.plan.value.packStamp) await loadPack(context, plan, title);
}
