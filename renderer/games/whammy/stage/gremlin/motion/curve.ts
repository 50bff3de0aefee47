const EASES = {
  smooth: (t: number): number => t * t * (3 - 2 * t),
  in: (t: number): number => t * t,
  out: (t: number): number => t * (2 - t),
  steady: (t: number): number => t,
};
const SAMPLES_PER_MOVE = 6;

/** A keyframe: a value, and optionally the easing that leads to it. The default is smooth, and `cut` jumps at once. */
type Key = number | readonly [value: number, ease: keyof typeof EASES | 'cut'];

/** An animation curve: values keyed by the second at which they are reached. */
export type Curve = Readonly<Record<number, Key>>;

/** A value that either holds still or follows a curve. */
export type Channel = number | Curve;

interface Sample {
  time: number;
  value: number;
}

interface Timing {
  start: number;
  duration: number;
  low: number;
  high: number;
  /** Retraces the curve when applied to a plain animation from `low` to `high`. */
  easing: string;
}

export function inTimeOrder<T>(bySecond: Readonly<Record<number, T>>): [time: number, value: T][] {
  return Object.entries(bySecond)
    .map(([time, value]): [number, T] => [Number(time), value])
    .toSorted(([a], [b]) => a - b);
}

function sample(curve: Curve): Sample[] {
  const samples: Sample[] = [];
  for (const [time, key] of inTimeOrder(curve)) {
    const [value, ease] = typeof key === 'number' ? ([key, 'smooth'] as const) : key;
    const last = samples.at(-1);
    if (last && last.value !== value) samples.push(...inBetweens(last, { time, value }, ease));
    samples.push({ time, value });
  }
  return samples;
}

function inBetweens(from: Sample, to: Sample, ease: keyof typeof EASES | 'cut'): Sample[] {
  if (ease === 'cut') return [{ time: to.time, value: from.value }];
  return Array.from({ length: SAMPLES_PER_MOVE - 1 }, (_, index) => {
    const progress = (index + 1) / SAMPLES_PER_MOVE;
    return {
      time: from.time + (to.time - from.time) * progress,
      value: from.value + (to.value - from.value) * EASES[ease](progress),
    };
  });
}

export function firstValue(channel: Channel): number {
  return typeof channel === 'number' ? channel : (sample(channel)[0]?.value ?? 0);
}

/** Bakes a curve into a CSS `linear()` easing, so that one pair of keyframes plays any performance. */
export function timingOf(curve: Curve): Timing {
  const samples = sample(curve);
  const values = samples.map(({ value }) => value);
  const low = Math.min(...values);
  const high = Math.max(...values);
  const start = samples[0]?.time ?? 0;
  const duration = (samples.at(-1)?.time ?? 0) - start;
  const stops = samples.map(({ time, value }) => {
    const progress = (value - low) / (high - low || 1);
    return `${progress.toFixed(4)} ${((100 * (time - start)) / duration).toFixed(2)}%`;
  });
  return { start, duration, low, high, easing: `linear(${stops.join(',')})` };
}

/** Goes to and fro between two values, one `beat` each way. */
export function wobble(from: number, to: number, a: number, b: number, beat: number): Curve {
  const beats = Math.round((to - from) / beat);
  return Object.fromEntries(
    Array.from({ length: beats + 1 }, (_, index) => [
      (from + ((to - from) * index) / beats).toFixed(3),
      index % 2 === 0 ? a : b,
    ]),
  );
}

/** An opacity that cuts in at `from` and, if given, out again at `to`. */
export function shown(from: number, to?: number): Curve {
  return { [from - 0.01]: 0, [from]: [1, 'cut'], ...(to === undefined ? {} : { [to]: [0, 'cut'] }) };
}

/** An opacity that cuts out at `time`. */
export function shownUntil(time: number): Curve {
  return { 0: 1, [time]: [0, 'cut'] };
}
