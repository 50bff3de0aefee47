import type { Line } from '../../../formats/lines';
import type { TextFormat } from '../../../formats/files';
import { error, hasErrors, quote, warning, type Problem, type Reading } from '../../../formats/problems';
import { soleCell } from '../../../formats/rows';
import { formatMoney, isMoney, parseAmount, plural } from '../../../kit/money';
import { COLOR_CHOICES, parseColor } from '../rules/colors';
import { LONGEST_CAPTION } from '../rules/counts';
import { SLIDE_COUNT } from '../rules/ring';
import { makeSlide, readCaption, valueProblem, type Slide } from '../rules/slides';
import { BOARD_SHEET } from './sheets';

const MOST_TITLE_LINES = 3;
const NEAR_MISS = /^(DOUBLE.?)?WH?AM+(Y|IE|EY)?.?\d?$|^(DOUBLE YOUR|TAKE THE LEAD)|^\$.*[+/].*(SPIN|WHAM)/i;

function filledLines(lines: readonly Line[]): Line[] {
  return lines
    .map(({ number, text }) => ({ number, text: soleCell(text) }))
    .filter(({ text }) => text !== '');
}

const captionOf = (text: string): string => text.replace(/^@\s*/, '');
const isKnownCaption = (text: string): boolean => readCaption(captionOf(text)).kind !== 'custom';

/** A number with no currency can only be a value line; with one it could be a caption too. */
function isBareNumber(line: Line | undefined): boolean {
  return line !== undefined && !isMoney(line.text) && parseAmount(line.text) !== undefined;
}

/** The line after a record's value is either its colour or the next caption. A caption has a value after it. */
function isColorLine(line: Line, [following, next]: Line[], marked: boolean): boolean {
  // The next caption can itself be a bare number.
  if (marked && parseColor(line.text) && isBareNumber(following) && isBareNumber(next)) return true;
  if (line.text.startsWith('@') || isKnownCaption(line.text) || isBareNumber(following)) return false;
  return marked || parseColor(line.text) !== undefined;
}

function colorOf(caption: Line, colorLine: Line | undefined, problems: Problem[]): string | undefined {
  const marked = caption.text.startsWith('@');
  const color = colorLine && parseColor(colorLine.text);
  if (marked && !colorLine) {
    problems.push(
      warning(caption.number, `${quote(caption.text)} has no colour line, so its usual colour is used.`),
    );
  } else if (colorLine && !color) {
    problems.push(
      warning(
        colorLine.number,
        `${quote(colorLine.text)} is not ${COLOR_CHOICES}, so the usual colour is used.`,
      ),
    );
  } else if (colorLine && !marked) {
    problems.push(
      warning(caption.number, `${quote(caption.text)} has a colour line but no @. The colour is used.`),
    );
  }
  return color;
}

function checkRecord(captionLine: Line, valueLine: Line, value: number, problems: Problem[]): void {
  const caption = captionOf(captionLine.text);
  const meaning = readCaption(caption);
  const problem = valueProblem(meaning.kind, value);
  if (problem) problems.push(error(valueLine.number, `${problem} This one has ${quote(valueLine.text)}.`));
  else if (meaning.kind === 'cash' && meaning.amount !== value) {
    problems.push(
      warning(valueLine.number, `${quote(caption)} has a value line of ${formatMoney(value)}, which wins.`),
    );
  }
  if (meaning.kind === 'custom' && NEAR_MISS.test(caption)) {
    const cause =
      'is shown as plain text. Was WHAMMY, DOUBLE WHAMMY, $500+SPIN, $500/SPIN or $500/LOSE WHAMMY meant?';
    problems.push(warning(captionLine.number, `${quote(caption)} ${cause}`));
  }
  if (caption === '' || caption.length > LONGEST_CAPTION) {
    problems.push(error(captionLine.number, `A caption has 1 to ${LONGEST_CAPTION} characters.`));
  }
}

function readRecords(lines: readonly Line[], start: number): Reading<Slide> {
  const items: Slide[] = [];
  const problems: Problem[] = [];
  let index = start;
  for (let caption = lines[index]; caption; caption = lines[index]) {
    const [valueLine, third, ...after] = lines.slice(index + 1, index + 5);
    const value = valueLine && parseAmount(valueLine.text);
    if (isBareNumber(caption) && !isBareNumber(valueLine)) {
      const cause = `Expected a caption, but found ${quote(caption.text)}. A line just above is missing or extra.`;
      return { items, problems: [...problems, error(caption.number, cause)] };
    }
    if (!valueLine || value === undefined) {
      // Later lines would be read out of step, so stop with one clear error.
      const found = valueLine ? `but found ${quote(valueLine.text)}` : 'but the file ends';
      const cause = `Expected the value of ${quote(caption.text)}, a whole number, ${found}.`;
      return { items, problems: [...problems, error((valueLine ?? caption).number, cause)] };
    }
    const colorLine = third && isColorLine(third, after, caption.text.startsWith('@')) ? third : undefined;
    checkRecord(caption, valueLine, value, problems);
    items.push(makeSlide(captionOf(caption.text), value, colorOf(caption, colorLine, problems)));
    index += colorLine ? 3 : 2;
  }
  if (items.length !== SLIDE_COUNT && items.length !== 2 * SLIDE_COUNT) {
    const found = `${plural(items.length, 'slide')} ${items.length === 1 ? 'was' : 'were'} found`;
    problems.push(
      error(lines.at(-1)?.number ?? 1, `${found}, and a board needs ${SLIDE_COUNT} or ${2 * SLIDE_COUNT}.`),
    );
  }
  return { items, problems };
}

/** How many leading lines are text with no value of their own. */
function countTitleLines(lines: readonly Line[]): number {
  const isTitle = ({ text }: Line, index: number): boolean =>
    index < MOST_TITLE_LINES &&
    !isKnownCaption(text) &&
    parseAmount(text) === undefined &&
    !isBareNumber(lines[index + 1]);
  return Math.max(
    0,
    lines.findIndex((line, index) => !isTitle(line, index)),
  );
}

export const BOARD_FORMAT: TextFormat<Slide> = {
  kind: 'board',
  editing: { title: 'Boards' },
  sheet: BOARD_SHEET,

  looksLike(lines) {
    const filled = filledLines(lines);
    const records = filled.filter(({ text }, index) => {
      const meaning = readCaption(captionOf(text));
      const value = parseAmount(filled[index + 1]?.text ?? '');
      if (meaning.kind === 'cash') return meaning.amount === value;
      return (
        value !== undefined &&
        (meaning.kind !== 'custom' || (!/[\d,;\t]/.test(text) && isBareNumber(filled[index + 1])))
      );
    });
    const telling = records.length > 2 || records.some(({ text }) => isKnownCaption(text));
    return telling && records.length * 5 >= filled.length;
  },

  read(lines) {
    const filled = filledLines(lines);
    const whole = readRecords(filled, 0);
    const titles = countTitleLines(filled);
    if (titles === 0 || !hasErrors(whole.problems)) return whole;
    const { items, problems } = readRecords(filled, titles);
    const skipped = filled
      .slice(0, titles)
      .map(({ number, text }) => warning(number, `${quote(text)} is taken as a title.`));
    return { items, problems: [...skipped, ...problems] };
  },
};
