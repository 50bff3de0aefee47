import { acrossFrom, cornersOf, stepRound, type Ring } from './ring';
import { readCaption, type Slide } from './slides';

/** From this square on, moving clockwise goes left or up. */
const BOTTOM_RIGHT_SQUARE = 10;

/** Where a slide sends the light: nowhere, one square, or a choice. MOVE 1 has the left or upper neighbour first. */
export function destinationsOf(slide: Slide, square: number, ring: Ring): number[] {
  const meaning = slide.kind === 'move' ? readCaption(slide.caption) : undefined;
  if (meaning?.kind !== 'move') return [];
  if (meaning.move === 'steps') return [stepRound(square, meaning.steps)];
  if (meaning.move === 'big-bucks') return [ring.top];
  if (meaning.move === 'across') return [acrossFrom(ring, square)];
  if (meaning.move === 'corner') return cornersOf(ring).filter((corner) => corner !== square);
  const left = square >= BOTTOM_RIGHT_SQUARE ? 1 : -1;
  return [stepRound(square, left), stepRound(square, -left)];
}
