import { checkRowCount, MOST_COLUMNS, tableRow, type Worksheet } from '../table';
import { checkSheetCount, textCounter } from './limits';
import { type Attributes, walk } from './xml';

const MOST_SPACES = 100;

const countIn = (written: string | undefined): number => Math.max(1, Math.trunc(Number(written)) || 1);
const isCell = (tag: string): boolean => tag === 'table-cell' || tag === 'covered-table-cell';

/** Reads a LibreOffice spreadsheet. The format stores cells as displayed, and a run of equal cells or rows only once. */
export function readOpenSheets(xml: string): Worksheet[] {
  const sheets: Worksheet[] = [];
  const hiddenStyles = new Set<string | undefined>();
  const counted = textCounter();
  let style: string | undefined;
  let [row, cell]: [Attributes, Attributes] = [{}, {}];
  let [cells, errors, paragraphs]: [string[], number[], string[]] = [[], [], []];
  let [line, inParagraph, inComment] = [1, false, false];
  const write = (text: string): void => {
    if (inParagraph) paragraphs.push(`${paragraphs.pop()}${text}`);
  };

  function endCell(): void {
    const text = paragraphs.join('\n') || (cell['office:value'] ?? '');
    const count = Math.min(countIn(cell['table:number-columns-repeated']), MOST_COLUMNS + 1 - cells.length);
    if (cell['calcext:value-type'] === 'error') errors.push(cells.length);
    for (let index = 0; index < count; index++) cells.push(text);
  }

  function endRow({ rows, hiddenRows }: Worksheet): void {
    const count = countIn(row['table:number-rows-repeated']);
    const isFilled = cells.some(Boolean);
    if (isFilled) checkRowCount(rows.length + hiddenRows.length + count);
    for (let index = 0; isFilled && index < count; index++)
      if (/collapse|filter/.test(row['table:visibility'] ?? '')) hiddenRows.push(line + index);
      else rows.push({ ...tableRow(line + index, cells.map(counted)), ...(errors.length > 0 && { errors }) });
    line += count;
  }

  walk(xml, {
    open(tag, attributes) {
      if (tag === 'style') style = attributes['style:name'];
      if (tag === 'table-properties' && attributes['table:display'] === 'false') hiddenStyles.add(style);
      if (tag === 'table') {
        const isHidden = hiddenStyles.has(attributes['table:style-name'] ?? '');
        checkSheetCount(
          sheets.push({ name: attributes['table:name'] ?? '', isHidden, rows: [], hiddenRows: [] }),
        );
        line = 1;
      }
      if (tag === 'table-row') [row, cells, errors] = [attributes, [], []];
      if (isCell(tag)) [cell, paragraphs] = [attributes, []];
      inComment ||= tag === 'annotation';
      if (tag === 'p' && !inComment) inParagraph = paragraphs.push('') > 0;
      if (tag === 's' || tag === 'tab')
        write(' '.repeat(Math.min(MOST_SPACES, countIn(attributes['text:c']))));
      if (tag === 'line-break') write('\n');
    },
    text: write,
    close(tag) {
      const sheet = sheets.at(-1);
      inComment &&= tag !== 'annotation';
      inParagraph &&= tag !== 'p';
      if (isCell(tag)) endCell();
      if (tag === 'table-row' && sheet) endRow(sheet);
    },
  });
  return sheets.filter(({ rows, hiddenRows }) => rows.length + hiddenRows.length > 0);
}
