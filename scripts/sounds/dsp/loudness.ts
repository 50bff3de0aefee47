/** Loudness in LUFS, after ITU-R BS.1770. */
import { toSamples, type Signal } from './signal';

type Biquad = readonly [b0: number, b1: number, b2: number, a1: number, a2: number];

// The standard's two K-weighting stages, moved from 48 kHz to 44.1 kHz.
const HEAD_SHELF: Biquad = [1.53084123, -2.65098, 1.16907908, -1.66365511, 0.71259543];
const LOW_CUT: Biquad = [1, -2, 1, -1.98916967, 0.98919904];

const BLOCK_SAMPLES = toSamples(0.4);
// Finer than the standard's 100 ms, so that a short cue measures the same wherever it falls.
const HOP_SAMPLES = toSamples(0.01);
const ABSOLUTE_GATE = -70;
const RELATIVE_GATE = -10;

function weight(signal: Signal, [b0, b1, b2, a1, a2]: Biquad): Signal {
  let first = 0;
  let second = 0;
  return signal.map((sample) => {
    const output = b0 * sample + first;
    first = b1 * sample - a1 * output + second;
    second = b2 * sample - a2 * output;
    return output;
  });
}

function sum(values: number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

function blockPowers(channels: Signal[]): number[] {
  // A mono file plays from both speakers, so it counts twice.
  const speakersEach = 2 / channels.length;
  const hopEnergies: number[] = [];
  for (const signal of channels) {
    weight(weight(signal, HEAD_SHELF), LOW_CUT).forEach((sample, index) => {
      const hop = Math.floor(index / HOP_SAMPLES);
      hopEnergies[hop] = (hopEnergies[hop] ?? 0) + speakersEach * sample * sample;
    });
  }
  const hopsPerBlock = BLOCK_SAMPLES / HOP_SAMPLES;
  return Array.from(
    { length: Math.max(1, hopEnergies.length - hopsPerBlock + 1) },
    (_, hop) => sum(hopEnergies.slice(hop, hop + hopsPerBlock)) / BLOCK_SAMPLES,
  );
}

function toLufs(power: number): number {
  return -0.691 + 10 * Math.log10(power);
}

function meanAbove(powers: number[], gate: number): number {
  const kept = powers.filter((power) => toLufs(power) > gate);
  return toLufs(sum(kept) / kept.length);
}

/** The loudest 400 ms, which is how a short effect is heard. */
export function maxMomentaryLoudness(channels: Signal[]): number {
  return toLufs(Math.max(...blockPowers(channels)));
}

/** The gated average over the whole piece, which is how music is heard. */
export function integratedLoudness(channels: Signal[]): number {
  const powers = blockPowers(channels);
  return meanAbove(powers, Math.max(ABSOLUTE_GATE, meanAbove(powers, ABSOLUTE_GATE) + RELATIVE_GATE));
}
