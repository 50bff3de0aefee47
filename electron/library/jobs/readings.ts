import { isUtf8 } from 'node:buffer';
import { existsSync } from 'node:fs';
import type { LibraryNotes } from '@shared/desk/settings';
import { fileName, type FileReading, type LoadOptions, readFile } from '@shared/formats/files';
import { error, UnreadableFile } from '@shared/formats/problems';
import { findHeader } from '@shared/formats/questions/columns';
import { ALL_FORMATS } from '@shared/games';
import { fingerprint } from '@shared/kit/quiz';
import { LIMITS } from '@shared/limits';
import { refuse } from '@shared/refusal';
import { DISK } from '../../storage/disk';
import { isPack, openPack } from './pack-file';

/** The mappings and encodings that the host has chosen, by each file's place in the library. */
export type Readings = LibraryNotes['readings'];

/**
 * Fingerprints a table's layout by its header, or else by each of its first rows without the question. If no
 * fingerprint matches later, the columns may have moved, and a saved mapping would misread them.
 */
function headingOf(file: string, { mapping, encoding }: LoadOptions): string[] {
  const table = mapping && readFile(file, DISK, ALL_FORMATS, { as: 'questions', mapping, encoding }).table;
  if (!table) return [''];
  const { rows } = table;
  const firstLine = findHeader(rows)?.mapping.firstLine ?? 1;
  const above = rows.filter(({ line }) => line < mapping.firstLine);
  const heading = above.length > 0 ? above : rows.filter(({ line }) => line < firstLine);
  const question = mapping.roles.indexOf('question');
  const marks =
    heading.length > 0
      ? [heading.map(({ cells }) => cells)]
      : rows.map(({ cells }) => cells.map((cell, index) => (index === question ? '' : cell)));
  return marks.map((mark) => fingerprint(JSON.stringify(mark)));
}

/** What there is to remember of these options. */
export function readingOf(file: string, kept: string, { mapping, encoding }: LoadOptions): Readings {
  return (mapping ?? encoding)
    ? [{ file: kept, mapping, encoding, heading: headingOf(file, { mapping, encoding }).join() }]
    : [];
}

/** Adds how the file was last read, unless these options say otherwise or the file has changed its shape. */
export function asLastRead(
  readings: Readings,
  file: string,
  kept: string,
  options: LoadOptions,
): LoadOptions {
  const known = readings.find((each) => each.file === kept);
  if (!known || (options.mapping ?? options.encoding ?? options.as) || !existsSync(file)) return options;
  const { mapping, heading } = known;
  // A file that has since been saved as UTF-8 needs no other encoding.
  const encoding = isUtf8(DISK.read(file, LIMITS.bankBytes)) ? undefined : known.encoding;
  return headingOf(file, { mapping, encoding }).some((print) => heading.split(',').includes(print))
    ? { ...options, as: mapping && 'questions', mapping, encoding }
    : { ...options, encoding };
}

/** Reads a file of any kind, a pack among them. */
export async function readAnyFile(file: string, options: LoadOptions): Promise<FileReading> {
  if (!isPack(file, options.as)) return readFile(file, DISK, ALL_FORMATS, options);
  try {
    return { kind: 'pack', items: (await openPack(file)).entries, problems: [] };
  } catch (failure) {
    if (!(failure instanceof UnreadableFile)) throw failure;
    return { kind: 'pack', items: [], problems: [error(1, failure.message)] };
  }
}

/** The options that read a file in one of the ways that it offers, from 1. A file that is in no doubt needs none. */
export function withProposal(file: string, options: LoadOptions, number: number | undefined): LoadOptions {
  const proposals = number === undefined ? undefined : readFile(file, DISK, ALL_FORMATS, options).proposals;
  if (!proposals || number === undefined) return options;
  const { mapping } =
    proposals[number - 1] ??
    refuse(
      `${fileName(file)} has ${proposals.length} readings, so --reading takes 1 to ${proposals.length}.`,
    );
  return { ...options, as: 'questions', mapping };
}
