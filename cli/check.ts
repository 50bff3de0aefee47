import { parseArgs } from 'node:util';
import { ENCODING_LABELS } from '@shared/formats/encodings';
import { fileName, type Proposal } from '@shared/formats/files';
import { hasErrors, quote } from '@shared/formats/problems';
import { ALL_KINDS } from '@shared/games';
import { plural } from '@shared/kit/money';
import { answersTo, kindOf, type Question } from '@shared/kit/quiz';
import { at } from '@shared/lists';
import { parseOrComplain, UsageError } from '../electron/flags';
import { readAnyFile, withProposal } from '../electron/library/jobs/readings';

const OPTIONS = {
  as: { type: 'string' },
  encoding: { type: 'string' },
  reading: { type: 'string' },
  json: { type: 'boolean' },
} as const;

const asPublished = ({ exhibit, items, ...question }: Question): object => ({
  ...question,
  kind: kindOf(question),
  choices: items ?? question.choices,
  answers: answersTo(question),
  media: exhibit?.name,
  start: exhibit?.start,
  end: exhibit?.end,
});

/** `big-board check`: reads a file with the app's own code, and returns the exit code. */
export async function check(args: string[]): Promise<number> {
  const { values, positionals } = parseOrComplain(() =>
    parseArgs({ args, options: OPTIONS, allowPositionals: true }),
  );
  const [file, ...others] = positionals;
  if (file === undefined || others.length > 0)
    throw new UsageError(
      'check takes one file: big-board check FILE [--as KIND] [--encoding NAME] [--reading N] [--json]',
    );

  const as = values.as?.toLowerCase();
  if (as !== undefined && !ALL_KINDS.includes(as))
    throw new UsageError(`--as takes one of: ${ALL_KINDS.join(', ')}.`);

  const encoding = ENCODING_LABELS.find((label) => label === values.encoding?.toLowerCase());
  if (values.encoding !== undefined && !encoding)
    throw new UsageError(`--encoding takes one of: ${ENCODING_LABELS.join(', ')}.`);
  const options = parseOrComplain(() =>
    withProposal(file, { as, encoding }, values.reading === undefined ? undefined : Number(values.reading)),
  );
  const { kind, items, problems, proposals } = await readAnyFile(file, options);
  const readings = (proposals as Proposal<Question>[] | undefined)?.map(({ title, first }) => ({
    title,
    first: at(first, 0),
  }));
  const failed = hasErrors(problems);
  if (values.json) {
    console.log(
      JSON.stringify(
        {
          kind,
          items: kind === 'questions' ? (items as Question[]).map(asPublished) : items,
          problems,
          readings: readings?.map(({ title, first }) => ({ title, first: asPublished(first) })),
        },
        null,
        2,
      ),
    );
  } else {
    for (const { line, severity, message } of problems)
      console.log(`${fileName(file)}, line ${line}: ${severity}: ${message}`);
    for (const [index, { title, first }] of (readings ?? []).entries())
      console.log(
        `  --reading ${index + 1}  ${title}. The answer to ${quote(first.text)} is then ${quote(first.answer)}.`,
      );
    console.log(
      failed
        ? `${fileName(file)} does not load${kind ? ` as ${kind}` : ''}.`
        : `${fileName(file)} loads as ${kind}: ${plural(items.length, 'item')}.`,
    );
  }
  return failed ? 1 : 0;
}
