import { ALL_SOUNDS } from '@shared/games';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { integratedLoudness, maxMomentaryLoudness } from '../../scripts/sounds/dsp/loudness';
import { sine } from '../../scripts/sounds/dsp/oscillators';
import {
  fromDecibels,
  layer,
  peak,
  toDecibels,
  toSamples,
  type Signal,
} from '../../scripts/sounds/dsp/signal';
import { decodeWav } from '../../scripts/sounds/wav';

const FOLDER = new URL('../../sounds/', import.meta.url);
const SOUND_NAMES = Object.keys(ALL_SOUNDS);
const EFFECTS = SOUND_NAMES.filter((name) => ALL_SOUNDS[name].channel === 'effects');
const LOOPS = SOUND_NAMES.filter((name) => name.startsWith('spin') || name === 'thinking');
const ONE_SHOTS = SOUND_NAMES.filter((name) => !LOOPS.includes(name));
const RESULTS: SoundName[] = ['cash', 'prize', 'big-win', 'whammy', 'double-whammy', 'key'];

const decoded = new Map<SoundName, Signal[]>();

function load(name: SoundName): Signal[] {
  const channels = decoded.get(name) ?? decodeWav(readFileSync(new URL(`${name}.wav`, FOLDER)));
  decoded.set(name, channels);
  return channels;
}

function excerpt(name: SoundName, start: number, end?: number): Signal[] {
  return load(name).map((signal) => signal.subarray(start, end));
}

/** How sharply the waveform bends at each sample. A click is a bend far beyond its neighbours'. */
function bends(samples: number[]): number[] {
  return samples
    .slice(2)
    .map((sample, index) => Math.abs(sample - 2 * (samples[index + 1] ?? 0) + (samples[index] ?? 0)));
}

describe('the loudness meter', () => {
  it('reads a full-scale 997 Hz sine in one speaker as -3.01 LUFS', () => {
    const channels = [sine(1, 997), new Float32Array(toSamples(1))];
    expect(integratedLoudness(channels)).toBeCloseTo(-3.01, 1);
    expect(maxMomentaryLoudness(channels)).toBeCloseTo(-3.01, 1);
  });

  it('counts mono as playing from both speakers', () => {
    expect(integratedLoudness([sine(1, 997)])).toBeCloseTo(0, 1);
  });
});

describe('the sound pack', () => {
  it('has a file for every cue and for nothing else', () => {
    const files = readdirSync(FOLDER).filter((file) => file.endsWith('.wav'));
    expect(files.toSorted()).toEqual(SOUND_NAMES.map((name) => `${name}.wav`).toSorted());
  });

  it('is under 15 MB', () => {
    const sizes = SOUND_NAMES.map((name) => statSync(new URL(`${name}.wav`, FOLDER)).size);
    expect(sizes.reduce((total, size) => total + size)).toBeLessThan(15_000_000);
  });

  it.each(SOUND_NAMES)('%s peaks at or below -3 dBFS and has no DC offset', (name) => {
    expect(toDecibels(peak(load(name)))).toBeLessThanOrEqual(-3);
    for (const signal of load(name)) {
      expect(Math.abs(signal.reduce((total, sample) => total + sample) / signal.length)).toBeLessThan(0.001);
    }
  });

  it.each(RESULTS)('%s does not clip on top of the stop', (name) => {
    expect(peak([layer(...load('stop'), ...load(name))])).toBeLessThan(1);
  });

  it('has evenly loud effects, with the music near them and the spin a little under', () => {
    const levels = EFFECTS.map((name) => maxMomentaryLoudness(load(name)));
    const loudest = Math.max(...levels);
    expect(loudest - Math.min(...levels)).toBeLessThan(1.5);
    expect(Math.abs(loudest - integratedLoudness(load('theme')))).toBeLessThan(1.5);
    expect(Math.abs(loudest - integratedLoudness(load('fanfare')))).toBeLessThan(1.5);
    for (const loop of LOOPS) {
      const spinMargin = loudest - integratedLoudness(load(loop));
      expect(spinMargin).toBeGreaterThan(2);
      expect(spinMargin).toBeLessThan(6);
    }
  });

  it.each(ONE_SHOTS)('%s starts within 5 ms and ends in silence', (name) => {
    expect(peak(excerpt(name, 0, toSamples(0.005)))).toBeGreaterThan(fromDecibels(-30));
    expect(peak(excerpt(name, -toSamples(0.005)))).toBeLessThan(fromDecibels(-60));
    expect(peak(excerpt(name, -1))).toBe(0);
  });
});

describe.each(LOOPS)('the loop %s', (loop) => {
  const reach = toSamples(0.005);

  it('has no click where it joins', () => {
    for (const signal of load(loop)) {
      const atJoin = bends([...signal.subarray(-2), ...signal.subarray(0, 2)]);
      const leadingUp = bends([...signal.subarray(-reach)]);
      expect(Math.max(...atJoin)).toBeLessThanOrEqual(Math.max(...leadingUp));
    }
  });

  it('has no gap where it joins', () => {
    expect(peak(excerpt(loop, -reach))).toBeGreaterThan(fromDecibels(-30));
    expect(peak(excerpt(loop, 0, reach))).toBeGreaterThan(fromDecibels(-30));
  });
});
