import { struck } from './envelopes';
import { amplify, generate, layer, SAMPLE_RATE, toCurve, type Control, type Signal } from './signal';

const TURN = 2 * Math.PI;
const HIGHEST_PARTIAL = 17_000;

type Waveform = (phase: number, step: number, time: number) => number;

function oscillate(seconds: number, frequency: Control, waveform: Waveform, startPhase = 0): Signal {
  const frequencyAt = toCurve(frequency);
  let phase = startPhase;
  return generate(seconds, (time) => {
    const step = frequencyAt(time) / SAMPLE_RATE;
    const sample = waveform(phase, step, time);
    phase += step;
    return sample;
  });
}

/** A ramp whose jump is rounded over two samples (PolyBLEP), which keeps high notes from aliasing. */
function smoothRamp(phase: number, step: number): number {
  const position = phase % 1;
  const afterJump = Math.max(0, 1 - position / step);
  const beforeJump = Math.max(0, 1 - (1 - position) / step);
  return 2 * position - 1 + afterJump ** 2 - beforeJump ** 2;
}

export function sine(seconds: number, frequency: Control): Signal {
  return oscillate(seconds, frequency, (phase) => Math.sin(TURN * phase));
}

export function saw(seconds: number, frequency: Control, startPhase = 0): Signal {
  return oscillate(seconds, frequency, smoothRamp, startPhase);
}

export function pulse(seconds: number, frequency: Control, width = 0.5): Signal {
  const waveform: Waveform = (phase, step) => smoothRamp(phase, step) - smoothRamp(phase + width, step);
  return oscillate(seconds, frequency, waveform);
}

/** Two-operator FM. Whole ratios sound like strings and reeds, others like metal. */
export function fm(seconds: number, frequency: Control, ratio: number, depth: Control): Signal {
  const depthAt = toCurve(depth);
  return oscillate(seconds, frequency, (phase, step, time) => {
    // Sidebands spread with depth, so high notes get less of it and do not alias.
    const safeDepth = Math.max(0, (HIGHEST_PARTIAL / (step * SAMPLE_RATE) - 1) / ratio - 1);
    return Math.sin(TURN * phase + Math.min(depthAt(time), safeDepth) * Math.sin(TURN * phase * ratio));
  });
}

export type Mode = readonly [ratio: number, gain: number, seconds: number];

/** A struck object, as the sum of the ways in which it rings. */
export function ring(frequency: number, modes: readonly Mode[]): Signal {
  return layer(
    ...modes
      .filter(([ratio]) => ratio * frequency < HIGHEST_PARTIAL)
      .map(([ratio, gain, seconds]) =>
        amplify(amplify(sine(seconds, ratio * frequency), struck(seconds)), gain),
      ),
  );
}

/** Numbers from 0 to 1. Each sound seeds its own, so a new cue never alters an old one. */
export function seededRandom(seed: number): () => number {
  const modulus = 2 ** 31 - 1;
  let state = 1 + ((Math.round(seed) * 1_000_003) % (modulus - 1));
  return () => {
    state = (state * 48_271) % modulus;
    return state / modulus;
  };
}

export function noise(seconds: number, seed: number): Signal {
  const random = seededRandom(seed);
  return generate(seconds, () => 2 * random() - 1);
}
