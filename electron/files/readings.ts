import { isUtf8 } from 'node:buffer';
import { existsSync } from 'node:fs';
import { type LoadOptions, readFile } from '@shared/formats/files';
import { ALL_FORMATS } from '@shared/games';
import { fingerprint } from '@shared/kit/quiz';
import { LIMITS } from '@shared/limits';
import type { FileContext } from './context';
const MOST_REMEMBERED = 100;

/** Differs once a table's columns have been changed, after which a mapping would misread it. */
function headingOf({ library }: FileContext, file: string, options: LoadOptions): string {
  const { table } = readFile(file, library, ALL_FORMATS, options);
  if (!table || !options.mapping) return '';
  const above = table.rows.filter(({ line }) => line < table.mapping.firstLine);
  return fingerprint(
    JSON.stringify((above.length > 0 ? above : table.rows.slice(0, 1)).map(({ cells }) => cells)),
  );
}

/** Notes a mapping or an encoding that the host chose for a file. */
export function rememberReading(
  context: FileContext,
  file: string,
  { mapping, encoding }: LoadOptions,
): void {
  const { settings } = context;
  const others = settings.value.readings.filter((each) => each.file !== file);
  const own =
    (mapping ?? encoding)
      ? [
          {
            file,
            mapping,
            encoding,
            heading: headingOf(context, file, { as: mapping && 'questions', mapping, encoding }),
          },
        ]
      : [];
  if (own.length > 0 || others.length < settings.value.readings.length)
    settings.update({ readings: [...others, ...own].slice(-MOST_REMEMBERED) });
}

/** Adds how the file was last read, unless these options say otherwise or the file has changed its shape. */
export function asLastRead(context: FileContext, file: string, options: LoadOptions): LoadOptions {
  const known = context.settings.value.readings.find((each) => each.file === file);
  if (!known || (options.mapping ?? options.encoding ?? options.as)) return options;
  if (!existsSync(file)) return options;
  const { mapping, heading } = known;
  // A file that has since been saved as UTF-8 needs no other encoding.
  const encoding = isUtf8(context.library.read(file, LIMITS.bankBytes)) ? undefined : known.encoding;
  const remembered = { as: mapping && 'questions', mapping, encoding };
  return headingOf(context, file, remembered) === heading
    ? { ...options, ...remembered }
    : { ...options, encoding };
}
