import { range } from 'es-toolkit';
import { fileName } from '@shared/formats/files';
import { PACK_SHEET } from '@shared/formats/pack';
import { type Sheet, widthOf } from '@shared/formats/sheet';
import { ALL_KINDS } from '@shared/games';
import { at } from '@shared/lists';
import type { PreviewView } from '@shared/protocol/preview';
import type { Folders } from '../../storage/folders';
import { sheetOf } from './documents';
import { isPack } from './pack-file';
import { planPack } from './packs';
import { type Plan, planFile, type Wanted } from './plan';
import { readAnyFile } from './readings';

const ROWS_SHOWN = 120;

export function planAny(folders: Folders, wanted: Wanted): Plan | Promise<Plan> {
  return isPack(wanted.file, wanted.options.as) ? planPack(folders, wanted) : planFile(folders, wanted);
}

/** A plan, with the start of what was read for the host to look at. */
export async function planAndShow(
  folders: Folders,
  wanted: Wanted,
): Promise<{ plan: Plan; view: Omit<PreviewView, 'consequences'> }> {
  const plan = await planAny(folders, wanted);
  const { options, reports } = plan;
  const { kind, items, table } = await readAnyFile(wanted.file, options);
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
      canLoad: plan.loads.length > 0,
      kinds: ALL_KINDS,
      table: table ?? null,
    },
  };
}
