import { BIG_BUCKS_SQUARE, stepRound } from './ring';
import { readCaption, type Slide } from './slides';

/** From here on, going clockwise is going left or up. */
const BOTTOM_RIGHT_SQUARE = 10;

/** Where a slide sends the light: nowhere, one square, or for MOVE 1 the left or upper neighbour and then the other. */
export function destinationsOf(slide: Slide, square: number): number[] {
  const meaning = slide.kind === 'move' ? readCaption(slide.caption) : undefined;
  if (meaning?.kind !== 'move') return [];
  if (meaning.move === 'steps') return [stepRound(square, meaning.steps)];
  if (meaning.move === 'big-bucks') return [BIG_BUCKS_SQUARE];
  const left = square >= BOTTOM_RIGHT_SQUARE ? 1 : -1;
  return [stepRound(square, left), stepRound(square, -left)];
}
