import { range } from 'es-toolkit';
import { fileName, type Proposal, sniff } from '@shared/formats/files';
import { PACK_SHEET } from '@shared/formats/pack';
import { type Sheet, widthOf } from '@shared/formats/sheet';
import { ALL_FORMATS, ALL_KINDS, GAMES } from '@shared/games';
import type { Question } from '@shared/kit/quiz';
import { at } from '@shared/lists';
import { SHARED_KINDS } from '@shared/protocol/file-refs';
import type { FileRead } from '@shared/protocol/preview';
import { DISK } from '../../storage/disk';
import type { Folders } from '../../storage/folders';
import { sheetOf } from './documents';
import { isPack } from './pack-file';
import { planPack } from './packs';
import { type Plan, planFile, type FileToRead } from './plan';
import { readAnyFile } from './readings';

const ROWS_SHOWN = 120;

export function planAny(folders: Folders, wanted: FileToRead): Plan | Promise<Plan> {
  return isPack(wanted.file, wanted.options.as) ? planPack(wanted) : planFile(folders, wanted);
}

/** A host who is preparing the evening can choose a kind of file that the running game doesn't read. */
async function planForSomeGame(folders: Folders, wanted: FileToRead, mayBeOthers: boolean): Promise<Plan> {
  const plan = await planAny(folders, wanted);
  if (!mayBeOthers || plan.load || plan.reports[0]?.kind === 'pack') return plan;
  const { kind } = sniff(wanted.file, DISK, ALL_FORMATS, wanted.options.as) ?? {};
  const others = SHARED_KINDS.includes(kind)
    ? GAMES.filter(({ files }) => files?.formats.some((each) => each.kind === kind))
    : [];
  const other = others[0] && planFile(folders, { ...wanted, game: others[0].id });
  return other?.load ? other : plan;
}

/** A plan, with the start of what was read for the host to look at. */
export async function planAndShow(
  folders: Folders,
  wanted: FileToRead,
  mayBeOthers: boolean,
): Promise<{ plan: Plan; view: FileRead }> {
  const plan = await planForSomeGame(folders, wanted, mayBeOthers);
  const { options, reports } = plan;
  const { kind, items, table, proposals = [] } = await readAnyFile(wanted.file, options);
  const sheet: Sheet<unknown> | undefined = kind === 'pack' ? PACK_SHEET : sheetOf(kind);
  const rows = sheet ? items.slice(0, ROWS_SHOWN).map((item) => sheet.toRow(item)) : [];
  const columns = sheet?.columns(widthOf(rows)) ?? [];
  const filled = range(columns.length).filter((column) => rows.some((row) => row[column]));
  return {
    plan,
    view: {
      name: reports[0]?.name ?? fileName(wanted.file),
      kind,
      options,
      reports,
      count: items.length,
      columns: filled.map((column) => at(columns, column)),
      rows: rows.map((row) => filled.map((column) => row[column] ?? '')),
      canLoad: (plan.load ?? plan.pack) !== undefined,
      kinds: ALL_KINDS,
      table: table ?? null,
      proposals: proposals as Proposal<Question>[],
    },
  };
}
