import { parseArgs } from 'node:util';
import { ENCODING_LABELS } from '@shared/formats/encodings';
import { fileName } from '@shared/formats/files';
import { hasErrors } from '@shared/formats/problems';
import { ALL_KINDS } from '@shared/games';
import { plural } from '@shared/kit/money';
import { answersTo, type Question } from '@shared/kit/quiz';
import { readAnyFile } from '../electron/library/jobs/readings';
import { parseOrComplain, UsageError } from '../electron/flags';

const OPTIONS = { as: { type: 'string' }, encoding: { type: 'string' }, json: { type: 'boolean' } } as const;

const asPublished = ({ exhibit, ...question }: Question): object => ({
  ...question,
  answers: answersTo(question),
  media: exhibit?.name,
  start: exhibit?.start,
  end: exhibit?.end,
});

/** `big-board check`: reads a file with the app's own code, and gives the exit code. */
export async function check(args: string[]): Promise<number> {
  const { values, positionals } = parseOrComplain(() =>
    parseArgs({ args, options: OPTIONS, allowPositionals: true }),
  );
  const [file, ...others] = positionals;
  if (file === undefined || others.length > 0)
    throw new UsageError('check takes one file: big-board check FILE [--as KIND] [--encoding NAME] [--json]');

  const as = values.as?.toLowerCase();
  if (as !== undefined && !ALL_KINDS.includes(as))
    throw new UsageError(`--as takes one of: ${ALL_KINDS.join(', ')}.`);

  const encoding = ENCODING_LABELS.find((label) => label === values.encoding?.toLowerCase());
  if (values.encoding !== undefined && !encoding)
    throw new UsageError(`--encoding takes one of: ${ENCODING_LABELS.join(', ')}.`);
  const { kind, items, problems } = await readAnyFile(file, { as, encoding });
  const failed = hasErrors(problems);
  if (values.json) {
    console.log(
      JSON.stringify(
        { kind, items: kind === 'questions' ? (items as Question[]).map(asPublished) : items, problems },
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
