import { sum } from 'es-toolkit';
import { at } from '@shared/lists';
import type { MediaView } from '@shared/protocol/presentation';

export interface Rectangle {
  left: number;
  top: number;
  width: number;
  height: number;
}

export interface QuestionLayout {
  media: Rectangle | undefined;
  text: Rectangle;
  clock: Rectangle;
  answers: Rectangle[];
}

const GAP = 22;
/** Between answers there is room for the names that sit on their edges. */
const ROW_GAP = 30;
const CLOCK_HEIGHT = 60;
const WIDE = 1500;
/** About what fits a pixel of an answer's width at a size that the back row can read, in letters. */
const LETTERS_A_PIXEL = 1 / 22;

function columnsFor(answers: readonly string[], width: number, isCramped: boolean): number {
  const longest = Math.max(0, ...answers.map(({ length }) => length));
  const fits = (columns: number): boolean => longest <= (width / columns - 130) * LETTERS_A_PIXEL * 2;
  const { length } = answers;
  if (length <= 3) return (width >= WIDE || isCramped) && fits(length) ? Math.max(1, length) : 1;
  return length > 4 && fits(3) ? 3 : 2;
}

/** Shares a box among a question's parts. Long answers get more of it, and so does a picture. */
export function layOut(
  width: number,
  height: number,
  answers: readonly string[],
  media: MediaView['kind'] | undefined,
): QuestionLayout {
  const hasPicture = media !== undefined && media !== 'sound';
  const columns = columnsFor(answers, width, hasPicture);
  const rows = Math.ceil(answers.length / columns);
  const isLong = answers.some(({ length }) => length > (width / columns) * LETTERS_A_PIXEL * 2);
  const share = isLong
    ? answers.some(({ length }) => length > 150)
      ? 0.64
      : 0.56
    : hasPicture
      ? 0.38
      : 0.52;
  const tallest = isLong ? 260 : rows === 1 && !hasPicture ? 230 : 170;
  const row = {
    width: (width + GAP) / columns - GAP,
    height: Math.min(tallest, (height * share) / rows - ROW_GAP),
  };
  // In one column a long answer takes the room that a short one doesn't need.
  const weights = answers.map(({ length }) =>
    isLong && columns === 1 ? Math.sqrt(Math.max(length, 60)) : 1,
  );
  const heights = weights.map((weight) => (row.height * weight * weights.length) / sum(weights));
  const answersTop = height - rows * (row.height + ROW_GAP);
  const above = answersTop - CLOCK_HEIGHT - GAP;
  const whole = { left: 0, top: 0, width, height: above };
  const beside = (part: number): [Rectangle, Rectangle] => [
    { ...whole, width: part },
    { ...whole, left: part + GAP, width: width - part - GAP },
  ];
  const [picture, text] = media
    ? beside(hasPicture ? Math.min(width * 0.6, (above * 16) / 9) : width * 0.3)
    : [undefined, whole];
  return {
    text,
    media: picture,
    clock: { left: 0, top: above + GAP, width, height: CLOCK_HEIGHT },
    answers: answers.map((_, index) => {
      const inRow = Math.min(columns, answers.length - index + (index % columns));
      return {
        width: row.width,
        height: at(heights, index),
        left: ((index % columns) + (columns - inRow) / 2) * (row.width + GAP),
        top:
          answersTop +
          ROW_GAP +
          sum(heights.slice(0, Math.floor(index / columns)).map((each) => each + ROW_GAP)),
      };
    }),
  };
}
