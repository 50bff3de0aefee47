import path from 'node:path';
import type { LoadedFile } from '@shared/evening/play/play';
import type { FileLoad } from '@shared/formats/file-load';
import type { FileReport, LoadOptions } from '@shared/formats/files';
import { describeProblem } from '@shared/formats/problems';
import { plural } from '@shared/kit/money';
import { orRefuse, refuse } from '@shared/refusal';
import { causeOf } from '../storage/failures';
import { storedPath } from '../storage/folders';
import { type FileContext, readingsIn } from './context';
import { asStored, noteLoaded } from './in-use';
import { filesOf, type Plan, type Wanted } from './jobs/plan';

const MOST_READINGS_KEPT = 100;

export function problemsIn(reports: FileReport[], severity: 'error' | 'warning'): string[] {
  return reports.flatMap(({ name, problems }) =>
    problems.filter((each) => each.severity === severity).map((each) => describeProblem(name, each)),
  );
}

export function wantedBy(context: FileContext, file: string, options: LoadOptions): Wanted {
  return { file, options, game: context.tonight.show.game.id, readings: readingsIn(context) };
}

/** Refuses unless the file and all that it brings with it could be read. */
export function checkPlan({ loads, reports }: Plan): void {
  if (loads.length === 0) refuse(`${problemsIn(reports, 'error')[0]} Nothing was loaded.`);
}

export function applyLoad(
  { dispatcher, settings, questions }: FileContext,
  { call, sound, banks = [] }: Omit<FileLoad, 'reports'>,
): void {
  for (const bank of banks) questions.add(bank);
  if (call) orRefuse(dispatcher.run(call));
  if (sound !== undefined) settings.setSound(sound);
}

function rememberPlan(context: FileContext, { reports, sources, readings, toLend }: Plan): void {
  const { tonight, folders, libraryNotes, questions } = context;
  const warningOn = ({ file }: LoadedFile): string | undefined => {
    const [first, ...more] = problemsIn(
      reports.filter((report) => report.path === file),
      'warning',
    );
    return more.length > 0 ? `${first} (And ${plural(more.length, 'more warning')}.)` : first;
  };
  noteLoaded(
    context,
    sources.map((source) => ({ ...source, warning: warningOn(source) })),
  );

  const known = readingsIn(context).filter(({ file }) => file !== sources[0]?.kept);
  libraryNotes.change({
    readings: [...known, ...readings]
      .slice(-MOST_READINGS_KEPT)
      .map((each) => ({ ...each, file: storedPath(folders, each.file) })),
  });

  const lender = sources.find(({ file }) => file === reports.find(({ kind }) => kind === 'questions')?.path);
  if (!toLend || !lender) return;
  questions.add(toLend);
  const bank = { id: toLend.id, name: path.basename(lender.file), count: toLend.questions.length };
  tonight.evening.play.change({ lastQuestions: { source: asStored(folders, lender), bank } });
}

/** The one way into the show for every file, whether it was chosen, dropped or named by a flag. */
export function carryOut(context: FileContext, plan: Plan, afterword = ''): void {
  const { dispatcher } = context;
  const { reports, loads, pack } = plan;
  checkPlan(plan);
  if (plan.game !== dispatcher.show.game.id)
    refuse('The game has changed since the file was read. Load it again.');
  for (const load of loads) applyLoad(context, load);
  rememberPlan(context, plan);
  const warnings = problemsIn(reports, 'warning');
  const names = (pack ? reports.slice(0, 1) : reports).map(({ name }) => name);
  const said =
    warnings.length > 0
      ? `Loaded with ${plural(warnings.length, 'warning')}. ${warnings[0]}`
      : `Loaded ${names.join(', ')}.`;
  dispatcher.tell('note', said + afterword);
}

export const asAfterword = (notes: string[]): string => notes.map((note) => ` ${note}`).join('');

/** A full disk must not keep a file out of the show, so this is said after it has loaded. */
export function notKept(failure: unknown): string {
  return ` It could not be copied to your library. ${causeOf(failure)}`;
}

/** Puts a file in the library, and then in the show. */
export async function loadFile(context: FileContext, plan: Plan): Promise<void> {
  checkPlan(plan);
  const afterword = await context.run('keepCopies', plan.file, filesOf(plan)).then(asAfterword, notKept);
  context.tasks.change(() => carryOut(context, plan, afterword));
}
