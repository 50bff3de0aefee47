import { minBy } from 'es-toolkit';
import { pick } from '../../../random';
import { refuse } from '../../../refusal';
import type { WhammyContext } from '../events';
import type { WhammyState } from '../state';
import { ALL_PLACES, litPlace, type Place, placesIn, putSlide, slideAt } from './board';
import { isWhammy, makeSlide, type SlideKind } from './slides';

/**
 * The kinds of slide that Smart Whammy replaces, in order of preference.
 * It never replaces prizes, key halves or whammies.
 */
const SMART_ORDER: readonly SlideKind[] = ['cash', 'move', 'custom', 'spins', 'big-bank'];
const POSES = ['WHAMMY-1', 'WHAMMY-2', 'WHAMMY-3'];

/** The slide among these that will be missed least. */
export function smartChoice(state: WhammyState, places: readonly Place[]): Place | undefined {
  for (const kind of SMART_ORDER) {
    const ofKind = places.filter((place) => slideAt(state, place).kind === kind);
    if (ofKind.length > 0) return minBy(ofKind, (place) => slideAt(state, place).value);
  }
  return undefined;
}

/** The slide that the operator's whammy key replaces. */
export function placeForWhammy(state: WhammyState): Place {
  const lit = litPlace(state);
  const { smartWhammy, smartWholeBoard } = state.settings;
  if (!smartWhammy) return isWhammy(slideAt(state, lit)) ? refuse('That slide is a whammy already.') : lit;
  return (
    (smartWholeBoard ? undefined : smartChoice(state, placesIn(lit.square))) ??
    smartChoice(state, ALL_PLACES) ??
    refuse('Only prizes, key halves and whammies are left on the board.')
  );
}

export function plantWhammy(state: WhammyState, place: Place, context: WhammyContext, double = false): void {
  putSlide(state, place, makeSlide(double ? 'DOUBLE WHAMMY' : pick(context.random, POSES), 0));
  context.emit({ type: 'whammy.planted', square: place.square });
}

/** The operator's whammies can be taken out again, unlike the referee's. */
export function addWhammy(state: WhammyState, place: Place, context: WhammyContext): void {
  state.replaced.push({ slide: slideAt(state, place), ...place });
  plantWhammy(state, place, context);
}

export function removeAddedWhammies(state: WhammyState): void {
  if (state.replaced.length === 0) refuse('No whammies have been added to this board by hand.');
  // Latest first, so that a slide replaced twice ends as it began.
  for (const { slide, ...place } of state.replaced.toReversed()) putSlide(state, place, slide);
  state.replaced = [];
}
