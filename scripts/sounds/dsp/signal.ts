export const SAMPLE_RATE = 44_100;

/** One channel of audio, with full scale at 1. */
export type Signal = Float32Array;

/** A value that changes with the time, in seconds, since its sound began. */
export type Curve = (time: number) => number;

/** A setting that is either fixed or moving. */
export type Control = number | Curve;

export function toCurve(control: Control): Curve {
  return typeof control === 'number' ? () => control : control;
}

export function toSamples(seconds: number): number {
  return Math.round(seconds * SAMPLE_RATE);
}

export function fromDecibels(decibels: number): number {
  return 10 ** (decibels / 20);
}

export function toDecibels(gain: number): number {
  return 20 * Math.log10(gain);
}

/** Calls `sampleAt` once for each sample, in order, so it may keep state. */
export function generate(seconds: number, sampleAt: Curve): Signal {
  return new Float32Array(toSamples(seconds)).map((_, index) => sampleAt(index / SAMPLE_RATE));
}

export function amplify(signal: Signal, gain: Control): Signal {
  const gainAt = toCurve(gain);
  return signal.map((sample, index) => sample * gainAt(index / SAMPLE_RATE));
}

/** Adds `source` to `target` in place, dropping whatever runs past the end. */
export function addInto(target: Signal, source: Signal, offset = 0, gain = 1): void {
  const count = Math.min(source.length, target.length - offset);
  for (let index = 0; index < count; index++) {
    target[offset + index] = (target[offset + index] ?? 0) + (source[index] ?? 0) * gain;
  }
}

export function layer(...signals: Signal[]): Signal {
  const sum = new Float32Array(Math.max(...signals.map((signal) => signal.length)));
  for (const signal of signals) addInto(sum, signal);
  return sum;
}

export function delay(signal: Signal, seconds: number): Signal {
  const delayed = new Float32Array(toSamples(seconds) + signal.length);
  delayed.set(signal, toSamples(seconds));
  return delayed;
}

export function saturate(signal: Signal, drive: number): Signal {
  return signal.map((sample) => Math.tanh(sample * drive) / Math.tanh(drive));
}

export function peak(channels: Signal[]): number {
  return Math.max(...channels.map((signal) => signal.reduce((max, x) => Math.max(max, Math.abs(x)), 0)));
}
