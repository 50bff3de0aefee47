import { createHash } from 'node:crypto';
import { type FileReport, type LoadOptions, readFile, reportOn, sniff } from '@shared/formats/files';
import { PACK_FORMAT, readPack } from '@shared/formats/pack';
import { describeProblem, hasErrors } from '@shared/formats/problems';
import { plural } from '@shared/kit/money';
import { attempt, refuse } from '@shared/refusal';
import type { FileContext } from './context';
import { noteLoaded } from './freshness';
import { planPack } from './packs';
import { type Plan, readForGame } from './plan';
import { asLastRead } from './readings';

const MOST_WARNINGS_KEPT = 30;

function problemsIn(reports: FileReport[], severity: 'error' | 'warning'): string[] {
  return reports.flatMap(({ name, problems }) =>
    problems.filter((each) => each.severity === severity).map((each) => describeProblem(name, each)),
  );
}

/** The one way in for every file, whether it was chosen, dropped or named by a flag. */
export function planLoad(context: FileContext, file: string, options: LoadOptions): Plan {
  const { library, dispatcher } = context;
  if (sniff(file, library, [PACK_FORMAT], options.as)) {
    const report = reportOn(file, readFile(file, library, [PACK_FORMAT]));
    return hasErrors(report.problems)
      ? { reports: [report], loads: [] }
      : planPack(context, file, readPack(library.read(file)));
  }
  const load = readForGame(dispatcher.show.game, file, library, options);
  return { reports: load.reports, loads: load.call ? [load] : [] };
}

/** Refuses, with nothing changed, unless the file and all that it brings with it could be read. */
export function carryOut(context: FileContext, plan: Plan): void {
  const { dispatcher, settings, questions } = context;
  const { reports, loads } = plan;
  if (loads.length === 0) refuse(`${problemsIn(reports, 'error')[0]} Nothing was loaded.`);
  for (const { call, sound, banks = [] } of loads) {
    for (const bank of banks) questions.add(bank);
    const outcome = call && dispatcher.run(call);
    if (outcome && !outcome.ok) refuse(outcome.error);
    if (sound !== undefined) settings.setSound(sound);
  }
  plan.finish?.();
  noteLoaded(
    context,
    reports.map(({ path }) => path),
  );

  const names = reports.map(({ name }) => name);
  const warned = reports.flatMap((report) => {
    const [first, ...more] = problemsIn([report], 'warning');
    return first
      ? {
          name: report.name,
          text: more.length > 0 ? `${first} (And ${plural(more.length, 'more warning')}.)` : first,
        }
      : [];
  });
  const others = settings.value.fileWarnings.filter(({ name }) => !names.includes(name));
  settings.update({ fileWarnings: [...others, ...warned].slice(-MOST_WARNINGS_KEPT) });
  const warnings = problemsIn(reports, 'warning');
  dispatcher.tell(
    'note',
    warnings.length > 0
      ? `Loaded with ${plural(warnings.length, 'warning')}. ${warnings[0]}`
      : `Loaded ${names.join(', ')}.`,
  );
}

/** A bad file doesn't stop the start, nor does a later good one hide its message. */
export function loadAtStart(context: FileContext, files: string[]): void {
  const { dispatcher, settings } = context;
  const already = settings.value.loadedAtStart;
  const errors = files.flatMap((file) => {
    const plan = planLoad(context, file, asLastRead(context, file, {}));
    const digest = createHash('sha256')
      .update(JSON.stringify(plan.loads.map(({ call }) => call)))
      .digest('hex');
    // The same command line after a crash must not reset a board that is in play.
    if (already.includes(digest)) {
      noteLoaded(
        context,
        plan.reports.map(({ path }) => path),
      );
      return [];
    }
    const outcome = attempt(() => carryOut(context, plan));
    if (outcome.ok) settings.update({ loadedAtStart: [...settings.value.loadedAtStart, digest] });
    return outcome.ok ? [] : outcome.error;
  });
  for (const error of errors) console.error(error);
  if (errors.length > 0) dispatcher.tell('refusal', errors.join(' '));
}
