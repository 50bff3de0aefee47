import { soleCell, writeRow } from '../../../formats/rows';
import type { Cells, Sheet } from '../../../formats/sheet';
import { parseAmount } from '../../../kit/money';
import { PRIZE_COLOR, writeColor } from '../rules/colors';
import type { Prize, Slide } from '../rules/slides';
import { rowOfSlide, slideOfRow } from './slide-rows';

const COLUMNS = ['Caption', 'Value', 'Colour'];
const plainAmount = (text: string): string => String(parseAmount(text) ?? text);

export const BOARD_SHEET: Sheet<Slide> = {
  columns: () => COLUMNS,
  toRow: rowOfSlide,
  faultIn([caption = '', value = '']) {
    if (caption === '') return 'A slide needs a caption.';
    return parseAmount(value) === undefined ? 'The value is a whole amount, such as 1100.' : undefined;
  },
  write: (rows) => ({
    records: rows.map((row) => {
      const [caption = '', value = '', color = ''] = row;
      // A leading @ marks a coloured slide, so a caption that starts with @ must be written as coloured.
      const colored = color !== '' || caption.startsWith('@');
      const line = colored ? `@${caption}` : caption;
      const quoted = soleCell(line) === line ? line : writeRow([line], [true]);
      return [quoted, plainAmount(value), ...(colored ? [writeColor(slideOfRow(row).color)] : [])];
    }),
  }),
};

const PRIZE_COLUMNS = [...COLUMNS, 'Quantity'];

function countedPrizeLine([caption = '', value = '', written = '', quantity = '']: Cells): string {
  const color = written || (caption.startsWith('@') ? PRIZE_COLOR : '');
  return writeRow(
    [color ? `@${caption}` : caption, plainAmount(value || '0'), color, quantity.trim()],
    [true],
  );
}

function prizeLine([caption = '', value = '', written = '']: Cells): string {
  const color = written || (caption.startsWith('@') ? PRIZE_COLOR : '');
  const cells = color === '' ? [caption, plainAmount(value)] : [`@${caption}`, plainAmount(value), color];
  return writeRow(cells, [/[;\t]|^[$\d ]+$/.test(caption) || parseAmount(caption) !== undefined]);
}

export const PRIZES_SHEET: Sheet<Prize> = {
  columns: () => PRIZE_COLUMNS,
  toRow: ({ lines, value, color, quantity }) => [
    // A space keeps a line break from joining a slash that starts the next line.
    lines
      .map((line, index) => (index > 0 && line.startsWith('/') ? ' ' : '') + line.replaceAll('/', '//'))
      .join('/'),
    String(value),
    color === PRIZE_COLOR ? '' : writeColor(color),
    String(quantity ?? ''),
  ],
  faultIn: ([, , , quantity = '']) =>
    /^\d*$/.test(quantity.trim()) ? undefined : 'The quantity is a whole number, or empty.',
  write: (rows) =>
    rows.some(([, , , quantity]) => quantity)
      ? { head: [PRIZE_COLUMNS.join()], records: rows.map((row) => [countedPrizeLine(row)]) }
      : // The original program's format has no quantities, and needs the first prize again at the end.
        { records: rows.map((row) => [prizeLine(row)]), tail: rows.slice(0, 1).map(prizeLine) },
};
