import type { Curve } from './signal';

/** A struck sound: a quick rise, then a decay that reaches silence at `seconds`. */
export function struck(seconds: number, attack = 0.001): Curve {
  const floor = Math.exp(-5);
  return (time) => Math.min(1, time / attack) * Math.max(0, Math.exp((-5 * time) / seconds) - floor);
}

/** A blown or held note: an accent that settles to `sustain`, silent at `seconds + release`. */
export function held(seconds: number, attack: number, sustain: number, release: number): Curve {
  return (time) => {
    const level = sustain + (1 - sustain) * Math.exp(-time / 0.12);
    const remaining = Math.min(1, Math.max(0, 1 - (time - seconds) / release));
    return Math.min(1, time / attack) * level * remaining ** 2;
  };
}

/** Rises from silence and returns to it, loudest at the given fraction of its length. */
export function swell(seconds: number, crest: number): Curve {
  return (time) => Math.max(0, Math.min(time / seconds / crest, (1 - time / seconds) / (1 - crest))) ** 1.5;
}

/** Moves between two frequencies at an even musical pace, then stays. */
export function glide(from: number, to: number, seconds: number): Curve {
  return (time) => from * (to / from) ** Math.min(1, time / seconds);
}

/** A factor that swings by `depth` either side of 1, for vibrato and tremolo. */
export function wobble(rate: number, depth: number, time: number): number {
  return 1 + depth * Math.sin(2 * Math.PI * rate * time);
}
