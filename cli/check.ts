import { parseArgs } from 'node:util';
import { ENCODING_LABELS } from '@shared/formats/encodings';
import { fileName, kindsOf, readFile } from '@shared/formats/files';
import { hasErrors } from '@shared/formats/problems';
import { ALL_FORMATS } from '@shared/games';
import { plural } from '@shared/kit/money';
import { answersTo, type Question } from '@shared/kit/quiz';
import { parseOrComplain, UsageError } from '../electron/flags';
import { DISK } from '../electron/storage/library';

const OPTIONS = { as: { type: 'string' }, encoding: { type: 'string' }, json: { type: 'boolean' } } as const;

const withAnswers = (question: Question): Question => ({ ...question, answers: answersTo(question) });

/** `big-board check`: reads a file with the app's own code, and gives the exit code. */
export function check(args: string[]): number {
  const { values, positionals } = parseOrComplain(() =>
    parseArgs({ args, options: OPTIONS, allowPositionals: true }),
  );
  const [file, ...others] = positionals;
  if (file === undefined || others.length > 0)
    throw new UsageError('check takes one file: big-board check FILE [--as KIND] [--encoding NAME] [--json]');
  const kinds = kindsOf(ALL_FORMATS);
  const as = values.as?.toLowerCase();
  if (as !== undefined && !kinds.includes(as))
    throw new UsageError(`--as takes one of: ${kinds.join(', ')}.`);

  const encoding = ENCODING_LABELS.find((label) => label === values.encoding?.toLowerCase());
  if (values.encoding !== undefined && !encoding)
    throw new UsageError(`--encoding takes one of: ${ENCODING_LABELS.join(', ')}.`);
  const reading = readFile(file, DISK, ALL_FORMATS, { as, encoding });
  const { kind, items, problems } = reading;
  const failed = hasErrors(problems);
  if (values.json) {
    console.log(
      JSON.stringify(
        { kind, items: kind === 'questions' ? (items as Question[]).map(withAnswers) : items, problems },
        null,
        2,
      ),
    );
  } else {
    for (const { line, severity, message } of problems)
      console.log(`${fileName(file)}, line ${line}: ${severity}: ${message}`);
    console.log(
      failed
        ? `${fileName(file)} does not load${kind ? ` as ${kind}` : ''}.`
        : `${fileName(file)} loads as ${kind}: ${plural(items.length, 'item')}.`,
    );
  }
  return failed ? 1 : 0;
}
