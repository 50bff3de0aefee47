import { format, isDateFormat } from 'numfmt';
import { UnreadableFile } from '../problems';
import { checkRowCount, MOST_COLUMNS, tableRow, type TableRow, type Worksheet } from '../table';
import { checkSheetCount, textCounter } from './limits';
import { type Attributes, walk } from './xml';

// We parse workbooks ourselves. Only SheetJS returns cells as displayed, and it no longer publishes to npm.

export const WORKBOOK_PARTS =
  /^xl\/(workbook\.xml|_rels\/workbook\.xml\.rels|sharedStrings\.xml|styles\.xml|worksheets\/[^/]+\.xml)$/;

/** Excel's built-in number formats, which files omit. The short date depends on the locale, so we use an unambiguous one. */
const BUILT_IN: Attributes = {
  1: '0',
  2: '0.00',
  3: '#,##0',
  4: '#,##0.00',
  9: '0%',
  10: '0.00%',
  11: '0.00E+00',
  12: '# ?/?',
  13: '# ??/??',
  14: 'd mmmm yyyy',
  15: 'd-mmm-yy',
  16: 'd-mmm',
  17: 'mmm-yy',
  18: 'h:mm AM/PM',
  19: 'h:mm:ss AM/PM',
  20: 'h:mm',
  21: 'h:mm:ss',
  22: 'd mmmm yyyy h:mm',
  37: '#,##0 ;(#,##0)',
  38: '#,##0 ;[Red](#,##0)',
  39: '#,##0.00;(#,##0.00)',
  40: '#,##0.00;[Red](#,##0.00)',
  45: 'mm:ss',
  46: '[h]:mm:ss',
};
const DAYS_FROM_1900_TO_1904 = 1462;

/** Converts an ISO date, time or both to a spreadsheet's count of days. */
function daysTo(written: string): number {
  const moment = /^\d{4}-/.test(written) ? written : `1899-12-30T${written.replace(/^T/, '')}`;
  const [day, time = '0'] = moment.replace(/Z$/, '').split('T');
  const [hours = 0, minutes = 0, seconds = 0] = time.split(':').map(Number);
  return (
    (Date.parse(day ?? '') - Date.parse('1899-12-30')) / 86_400_000 +
    Math.round(hours * 3600 + minutes * 60 + seconds) / 86_400
  );
}

const isOn = (flag: string | undefined): boolean => flag === '1' || flag === 'true';

/** Excel writes a control character as `_x000D_`. */
const unescaped = (text: string): string =>
  text.replace(/_x([\dA-F]{4})_/g, (_all, hex: string) => String.fromCharCode(parseInt(hex, 16)));

function sharedStrings(xml: string | undefined): string[] {
  const strings: string[] = [];
  let [runs, inHint] = ['', false];
  walk(xml, {
    // A pronunciation hint is not part of the text.
    open: (tag) => (inHint ||= tag === 'rPh'),
    close(tag, text) {
      if (tag === 'rPh') inHint = false;
      if (tag === 't' && !inHint) runs += text;
      if (tag !== 'si') return;
      strings.push(runs);
      runs = '';
    },
  });
  return strings;
}

/** Each cell style's number format. */
function numberFormats(xml: string | undefined): string[] {
  const codes = { ...BUILT_IN };
  const formats: string[] = [];
  let inCellStyles = false;
  walk(xml, {
    open(tag, { numFmtId = '0', formatCode }) {
      if (tag === 'numFmt') codes[numFmtId] = formatCode;
      if (tag === 'xf' && inCellStyles) formats.push(codes[numFmtId] ?? 'General');
      inCellStyles ||= tag === 'cellXfs';
    },
    close: (tag) => (inCellStyles &&= tag !== 'cellXfs'),
  });
  return formats;
}

function columnOf(reference: string | undefined): number | undefined {
  const letters = /^[A-Z]{1,3}/.exec(reference ?? '')?.[0];
  return letters === undefined
    ? undefined
    : letters.split('').reduce((column, letter) => column * 26 + letter.charCodeAt(0) - 64, 0) - 1;
}

function rowsIn(
  xml: string | undefined,
  shown: (cell: Attributes, value: string) => string,
): Pick<Worksheet, 'rows' | 'hiddenRows'> {
  const rows: TableRow[] = [];
  const hiddenRows: number[] = [];
  let errors: number[] = [];
  let isHidden = false;
  let [line, value] = [0, ''];
  let cells: string[] = [];
  let cell: Attributes = {};
  walk(xml, {
    open(tag, attributes) {
      if (tag === 'row') [line, cells] = [Math.max(line + 1, Math.trunc(Number(attributes.r)) || 0), []];
      if (tag === 'row') [errors, isHidden] = [[], isOn(attributes.hidden)];
      if (tag === 'c') [cell, value] = [attributes, ''];
    },
    close(tag, text) {
      if (tag === 'v' || tag === 't') value += text;
      if (tag === 'c') {
        const column = Math.min(MOST_COLUMNS, columnOf(cell.r) ?? cells.length);
        cells[column] = value === '' ? '' : shown(cell, value);
        if (cell.t === 'e') errors.push(column);
      }
      if (tag !== 'row' || !cells.some(Boolean)) return;
      if (isHidden) hiddenRows.push(line);
      else
        rows.push({
          ...tableRow(
            line,
            Array.from(cells, (each) => each ?? ''),
          ),
          ...(errors.length > 0 && { errors }),
        });
      checkRowCount(rows.length);
    },
  });
  return { rows, hiddenRows };
}

/** Reads every sheet, with its cells as the spreadsheet displays them: 50% rather than 0.5. */
export function readWorkbook(parts: ReadonlyMap<string, string>): Worksheet[] {
  const strings = sharedStrings(parts.get('xl/sharedStrings.xml'));
  const formats = numberFormats(parts.get('xl/styles.xml'));
  const targets = new Map<string | undefined, string>();
  walk(parts.get('xl/_rels/workbook.xml.rels'), {
    open: (_tag, { Id, Target = '' }) => targets.set(Id, `xl/${Target.replace(/^\/?(xl\/)?/, '')}`),
  });

  const listed: { name: string; part: string; isHidden: boolean }[] = [];
  let from1904 = false;
  walk(parts.get('xl/workbook.xml'), {
    open(tag, attributes) {
      from1904 ||= isOn(attributes.date1904);
      if (tag === 'sheet')
        listed.push({
          name: attributes.name ?? '',
          part: targets.get(attributes['r:id']) ?? '',
          isHidden: /hidden/i.test(attributes.state ?? ''),
        });
    },
  });
  if (listed.length === 0) throw new UnreadableFile('This is not an XLSX workbook. Save it as XLSX or CSV.');

  checkSheetCount(listed.length);

  const textOf = ({ t: type = 'n', s: style }: Attributes, value: string): string => {
    if (type === 'b') return value === '1' ? 'True' : 'False';
    if (type !== 'n' && type !== 'd') return unescaped(type === 's' ? (strings[Number(value)] ?? '') : value);
    const code = formats[Number(style)] ?? 'General';
    // A strict workbook stores a date or a time as ISO text rather than as a count of days.
    if (type === 'd')
      return format(isDateFormat(code) ? code : 'yyyy-mm-dd', daysTo(value), { throws: false });
    // The General format would shorten a long number to fit a column.
    if (/^(general|@)$/i.test(code)) return String(Number(Number(value).toPrecision(15)));
    return format(
      code,
      Number(value) +
        (from1904 && isDateFormat(code) && !/\[[hms]+\]/i.test(code) ? DAYS_FROM_1900_TO_1904 : 0),
      {
        throws: false,
      },
    );
  };
  // A shared string is stored once but can be used a million times, so every use counts towards the limit.
  const counted = textCounter();
  const shown = (cell: Attributes, value: string): string => counted(textOf(cell, value));
  // If several sheets point to the same part, it is read only once.
  return listed
    .filter(({ part }, index) => listed.findIndex((other) => other.part === part) === index)
    .map(({ name, part, isHidden }) => ({ name, isHidden, ...rowsIn(parts.get(part), shown) }))
    .filter(({ rows, hiddenRows }) => rows.length + hiddenRows.length > 0);
}
