import { widthOf } from '@shared/formats/sheet';
import { plural } from '@shared/kit/money';
import type { Pasted } from '@shared/protocol/editing';
import { transfer } from '../transfer';
import { blockOf, rowsByHeader, withBlock } from './cells';
import type { Draft } from './draft';
import { workbench } from './workbench';

/** Text with a header is read like a file, and inserted above `row`. Text without a header overwrites the cells. */
export async function paste(
  draft: Draft,
  text: string,
  row: number,
  column: number,
  isSearching: boolean,
): Promise<void> {
  const say = (said: string, bad = false): void =>
    workbench.show({ message: { text: bad ? `${said} Nothing was pasted.` : said, bad } });
  const block = blockOf(text);
  let read: Pasted;
  try {
    read = await transfer<Pasted>(`paste?kind=${draft.kind}`, text);
  } catch (failure) {
    return say((failure as Error).message, true);
  }
  const { rows, columns } = draft;
  const whole = read.rows ?? rowsByHeader(block, columns);
  if (whole) {
    draft.change([...rows.slice(0, row), ...whole, ...rows.slice(row)]);
    draft.set({ columns: (read.columns?.length ?? 0) > columns.length ? read.columns : columns });
    draft.mark(read.faults.map((fault) => ({ ...fault, row: fault.row === null ? null : row + fault.row })));
    return say(`Pasted ${plural(whole.length, 'row')}, each cell under its heading.`);
  }
  if (isSearching && block.length > 1)
    return say('Clear the search first, or rows that it hides would be written over.', true);
  if (column + widthOf(block) > columns.length)
    return say(`That is ${widthOf(block)} columns wide, and ${columns.length - column} fit from here.`, true);
  draft.change(withBlock(rows, row, column, block));
  say(`Pasted ${plural(block.length, 'row')}.`);
}
