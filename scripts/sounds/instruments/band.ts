import { held, struck, wobble } from '../dsp/envelopes';
import { bandPass, lowPass } from '../dsp/filters';
import { fm, noise, pulse, saw, sine } from '../dsp/oscillators';
import { amplify, layer, saturate, type Curve, type Signal } from '../dsp/signal';

const BRASS_PLAYERS = [
  { tuning: 1, vibratoRate: 5.6, phase: 0, gain: 0.5 },
  { tuning: 0.996, vibratoRate: 5.1, phase: 0.13, gain: 0.27 },
  { tuning: 1.005, vibratoRate: 6.2, phase: 0.71, gain: 0.23 },
];

/** A horn section: each player scoops up to the note, and the tone brightens with the breath. */
export function brass(frequency: number, seconds: number): Signal {
  const release = 0.09;
  const blown = Math.max(0.8 * seconds, seconds - 0.04);
  const length = blown + release;
  const players = BRASS_PLAYERS.map(({ tuning, vibratoRate, phase, gain }) => {
    const pitchAt: Curve = (time) =>
      frequency *
      tuning *
      (1 - 0.035 * Math.exp(-time / 0.015)) *
      wobble(vibratoRate, 0.006 * Math.min(1, time / 0.5), time);
    return amplify(saw(length, pitchAt, phase), gain);
  });
  const breath = amplify(bandPass(noise(length, frequency), 2200, 1), struck(0.08));
  const brightness = held(blown, 0.03, 0.6, release);
  const cutoff: Curve = (time) => 1.2 * frequency + (2400 + 4 * frequency) * brightness(time);
  const tone = lowPass(layer(...players, amplify(breath, 0.3)), cutoff, 1.1);
  return amplify(layer(tone, amplify(bandPass(tone, 1300, 1.2), 0.6)), held(blown, 0.01, 0.75, release));
}

export function slapBass(frequency: number, seconds: number): Signal {
  const release = 0.04;
  const length = 0.8 * seconds + release;
  const string = fm(length, frequency, 1.002, (time) => 1.1 + 4 * Math.exp(-time / 0.05));
  const snap = lowPass(saw(length, frequency), (time) => 500 + 3500 * Math.exp(-time / 0.04), 2.5);
  const tone = layer(amplify(sine(length, frequency), 0.5), amplify(string, 0.45), amplify(snap, -0.4));
  return amplify(saturate(tone, 1.3), held(0.8 * seconds, 0.002, 0.5, release));
}

export function electricPiano(frequency: number, seconds: number): Signal {
  const release = 0.1;
  const length = seconds + release;
  const body = fm(length, frequency, 1, (time) => 0.6 + 1.8 * Math.exp(-time / 0.2));
  const tine = amplify(fm(length, frequency * 1.002, 7, 0.9), struck(0.25));
  return amplify(layer(amplify(body, 0.8), amplify(tine, 0.35)), held(seconds, 0.002, 0.45, release));
}

/** A soft bed of synthesised strings. */
export function strings(frequency: number, seconds: number): Signal {
  const release = 0.2;
  const players = [0.994, 1, 1.007].map((tuning, seat) =>
    saw(seconds + release, frequency * tuning, seat * 0.21),
  );
  return amplify(amplify(lowPass(layer(...players), 2600), 0.5), held(seconds, 0.08, 1, release));
}

export function pizzicato(frequency: number): Signal {
  const length = 0.35;
  const string = layer(saw(length, frequency), amplify(saw(length, frequency * 1.006, 0.2), 0.6));
  const cutoff: Curve = (time) => frequency * (2 + 10 * Math.exp(-time / 0.035));
  return amplify(lowPass(string, cutoff, 1.2), struck(length, 0.002));
}

/** A clipped, nasal bassoon. */
export function bassoon(frequency: number, seconds: number): Signal {
  const release = 0.04;
  const reed = pulse(0.7 * seconds + release, (time) => frequency * wobble(6, 0.005, time), 0.2);
  const tone = layer(bandPass(reed, 480, 1.8), amplify(bandPass(reed, 1200, 3), 0.7));
  return amplify(tone, held(0.7 * seconds, 0.008, 0.8, release));
}
