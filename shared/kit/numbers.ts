import { locale } from './locale';

const WRITTEN = /^(?<before>[^\d]*?)(?<sign>-?) ?(?<digits>[.,]?\d(?:[\d.,' ]*\d)?)(?<after>\D*)$/;
/** Words such as "thousand" change a number's size, so they can't be ignored as a unit can. */
const MAGNITUDE = /^(k\b|bn|hundred|thousand|[mb]ill|trill|mil\b|mio|mrd|tausend|hundert|cent\b|and\b)/i;

const decimalMarks = new Map<string, string>();

function decimalMarkOf(language: string): string {
  const mark = decimalMarks.get(language) ?? ((1.5).toLocaleString(language).includes(',') ? ',' : '.');
  decimalMarks.set(language, mark);
  return mark;
}

function valueOf(digits: string, decimalMark: string): number | undefined {
  const [whole = '', fraction = '0', ...more] = digits.split(decimalMark);
  const isGrouped = /^(\d*|[1-9]\d{0,2}(\D\d{3})+|[1-9]\d?(,\d\d)+,\d{3})$/.test(whole);
  return isGrouped && more.length === 0 && /^\d+$/.test(fraction)
    ? Number(`${whole.replace(/\D/g, '')}.${fraction}`)
    : undefined;
}

/**
 * Reads a number as the show's language writes it, with the words or signs round it as its `unit`.
 * Where that language can make no sense of it, as with 1.5 in German, the other decimal mark is tried.
 */
export function readNumber(
  text: string,
  language = locale().language,
): { value: number; unit: string } | undefined {
  const plain = text.normalize('NFKC').replace(/[−–]/g, '-').replaceAll('’', "'").trim();
  const { before = '', sign, digits, after = '' } = WRITTEN.exec(plain)?.groups ?? {};
  if (digits === undefined || MAGNITUDE.test(after.trim())) return undefined;
  const mark = decimalMarkOf(language);
  const value = valueOf(digits, mark) ?? valueOf(digits, mark === '.' ? ',' : '.');
  return value === undefined
    ? undefined
    : { value: sign ? -value : value, unit: `${before} ${after}`.trim() };
}
