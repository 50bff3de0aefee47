import { highPass, lowPass } from './dsp/filters';
import { limit } from './dsp/limiter';
import { integratedLoudness, maxMomentaryLoudness } from './dsp/loudness';
import { amplify, fromDecibels, toSamples, type Signal } from './dsp/signal';
import { mixMono, mixStereo, type Score } from './mixer';

const EFFECT_LUFS = -15;
const MUSIC_LUFS = -16;
// A loop plays under the host's voice and under the effects.
const LOOP_LUFS = -19;
// Leaves room under -3 dBFS for the peaks that fall between samples.
const CEILING = fromDecibels(-3.8);
const TOLERANCE_LU = 0.1;
const MAX_PASSES = 12;
const LOOP_OVERLAP = toSamples(0.5);

type Meter = (channels: Signal[]) => number;

/** Removes DC, rumble and fizz. */
function bandLimit(signal: Signal): Signal {
  return lowPass(highPass(signal, 30), 14_000);
}

function fadeOut(signal: Signal): Signal {
  const fadeLength = Math.min(toSamples(0.4), signal.length / 5);
  return signal.map((sample, index) => sample * Math.min(1, (signal.length - 1 - index) / fadeLength) ** 2);
}

/** Surrounds a loop with its own ends, so that filters and the limiter cross the join unbroken. */
function overlapEnds(loop: Signal): Signal {
  return Float32Array.from([...loop.subarray(-LOOP_OVERLAP), ...loop, ...loop.subarray(0, LOOP_OVERLAP)]);
}

/** Limiting takes away some of the loudness that gain adds, so the right gain is found in passes. */
function normalise(channels: Signal[], meter: Meter, target: number): Signal[] {
  let decibels = target - meter(channels);
  for (let pass = 0; pass < MAX_PASSES; pass++) {
    const gain = fromDecibels(decibels);
    const limited = limit(
      channels.map((signal) => amplify(signal, gain)),
      CEILING,
    );
    const shortfall = target - meter(limited);
    if (shortfall < TOLERANCE_LU) return limited;
    decibels += shortfall;
  }
  throw new Error(`The cue is too brief or spiky to reach ${target} LUFS: give it more body`);
}

export function masterEffect(score: Score): Signal[] {
  return normalise(mixMono(score).map(bandLimit).map(fadeOut), maxMomentaryLoudness, EFFECT_LUFS);
}

export function masterMusic(score: Score): Signal[] {
  const mixed = mixStereo(score);
  if (!score.loops) return normalise(mixed.map(bandLimit).map(fadeOut), integratedLoudness, MUSIC_LUFS);
  const overlapped = normalise(mixed.map(overlapEnds).map(bandLimit), integratedLoudness, LOOP_LUFS);
  return overlapped.map((signal) => signal.slice(LOOP_OVERLAP, -LOOP_OVERLAP));
}
