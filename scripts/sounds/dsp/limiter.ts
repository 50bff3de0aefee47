import { SAMPLE_RATE, type Signal } from './signal';

const ATTACK_SECONDS = 0.002;
const RELEASE_SECONDS = 0.03;

/** Lets each dip in gain recover gradually instead of at once. */
function ease(gains: Signal, seconds: number): Signal {
  const recovery = 1 - Math.exp(-1 / (seconds * SAMPLE_RATE));
  let gain = 1;
  return gains.map((allowed) => {
    gain = Math.min(allowed, gain + (1 - gain) * recovery);
    return gain;
  });
}

/** Holds peaks to `ceiling`. The channels share one gain, so the stereo image stays still. */
export function limit(channels: Signal[], ceiling: number): Signal[] {
  const allowed = channels
    .map((signal): Signal => signal.map((sample) => Math.min(1, ceiling / Math.abs(sample))))
    .reduce((lowest, gains) => lowest.map((gain, index) => Math.min(gain, gains[index] ?? 1)));
  // Easing backwards turns the gain down ahead of a peak without delaying the sound.
  const gains = ease(ease(allowed, RELEASE_SECONDS).reverse(), ATTACK_SECONDS).reverse();
  return channels.map((signal) => signal.map((sample, index) => sample * (gains[index] ?? 1)));
}
