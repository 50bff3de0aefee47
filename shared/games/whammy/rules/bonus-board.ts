import { range } from 'es-toolkit';
import { dollarCaption } from '../../../kit/money';
import { at } from '../../../lists';
import { type Ring, SQUARE_COUNT, stepRound } from './ring';
import { makeSlide, presetColor, type Slide } from './slides';

/** Each stage's spins, and its top value as a share of the jackpot. */
export const BONUS_STAGES = [
  { spins: 5, top: 0.01 },
  { spins: 4, top: 0.025 },
  { spins: 3, top: 0.05 },
  { spins: 3, top: 0.075 },
  { spins: 3, top: 0.1 },
];

/** Three slides for each square, with the top values first. A number is a percentage of the stage's top value. */
const SQUARES: (number | string)[][] = [
  [100, 80, 90],
  [30, 'WHAMMY-1', 50],
  [40, 'PICK A CORNER', 60],
  [20, 70, 'WHAMMY-2'],
  [50, 30, 'GO BACK 2'],
  ['WHAMMY-3', 40, 60],
  [70, 'MOVE 1', 20],
  [30, 'WHAMMY-1', 80],
  ['BIG BUCKS', 50, 40],
  [60, 20, 'WHAMMY-2'],
  [40, 'ADVANCE 2', 70],
  ['WHAMMY-3', 50, 30],
  [80, 40, 60],
  [30, 'ACROSS THE BOARD', 'WHAMMY-1'],
  [50, 70, 20],
  [60, 'WHAMMY-2', 40],
  [20, 50, 80],
  [70, 30, 'WHAMMY-3'],
];

export function topOfStage(stage: number, { jackpot }: { jackpot: number }): number {
  return Math.round(jackpot * at(BONUS_STAGES, stage - 1).top);
}

/** Reaching this wins the jackpot. */
export function goalOf({ jackpot }: { jackpot: number }): number {
  return Math.ceil(jackpot / 2);
}

export function bonusBoard(top: number, ring: Ring): Slide[] {
  return range(SQUARE_COUNT).flatMap((index) =>
    at(SQUARES, stepRound(index + 1, 1 - ring.top) - 1).map((slide) => {
      if (typeof slide === 'string') return makeSlide(slide, 0);
      const value = Math.round((top * slide) / 100);
      // Colour by percentage, since the usual rule would give all these round amounts the same colour.
      return makeSlide(dollarCaption(value), value, presetColor('cash', slide * 10));
    }),
  );
}
