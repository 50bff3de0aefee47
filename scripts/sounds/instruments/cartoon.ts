import { glide, held, struck, swell, wobble } from '../dsp/envelopes';
import { bandPass, lowPass } from '../dsp/filters';
import { fm, noise, pulse, saw, sine } from '../dsp/oscillators';
import { amplify, delay, layer, saturate, type Curve, type Signal } from '../dsp/signal';
import { scatter } from './bells';

// The resonances of a small mouth saying "eh".
const MOUTH = [
  { centre: 780, gain: 1 },
  { centre: 2100, gain: 0.9 },
  { centre: 3200, gain: 0.5 },
];

/** A blast that sags by `droop` semitones as the air runs out. */
export function foghorn(frequency: number, seconds: number, droop: number): Signal {
  const release = 0.08;
  const length = seconds + release;
  const pitchAt: Curve = (time) =>
    frequency * 2 ** ((-droop / 12) * (time / length) ** 2) * wobble(7, 0.035 * time, time);
  const reeds = layer(
    saw(length, pitchAt),
    amplify(
      pulse(length, (time) => pitchAt(time) * 1.008, 0.3),
      0.4,
    ),
    amplify(
      saw(length, (time) => pitchAt(time) / 2),
      0.6,
    ),
  );
  const mute = swell(length, 0.2);
  const tone = lowPass(reeds, (time) => 450 + 1300 * mute(time), 2.8);
  return amplify(saturate(tone, 1.2), held(seconds, 0.006, 0.85, release));
}

function laughSyllable(frequency: number, seconds: number): Signal {
  const arch = swell(seconds, 0.3);
  const throat = saw(seconds, (time) => frequency * (0.82 + 0.25 * arch(time)) * wobble(55, 0.03, time));
  const voice = amplify(throat, held(0.6 * seconds, 0.012, 0.7, 0.4 * seconds));
  const breath = amplify(noise(seconds, frequency), struck(seconds, 0.008));
  const source = layer(amplify(breath, 0.5), delay(voice, 0.02));
  return layer(...MOUTH.map(({ centre, gain }) => amplify(bandPass(source, centre, 5), 2.5 * gain)));
}

/** A gremlin's "heh-heh-heh", falling in pitch, with the last syllable drawn out. */
export function cackle(frequency: number, syllables: number): Signal {
  return layer(
    ...Array.from({ length: syllables }, (_, index) => {
      const seconds = index === syllables - 1 ? 0.24 : 0.085;
      return delay(laughSyllable(frequency * 0.95 ** index, seconds), index * 0.125);
    }),
  );
}

export function boing(frequency: number, seconds: number): Signal {
  const rise = glide(frequency, 2.2 * frequency, 0.6 * seconds);
  const pitchAt: Curve = (time) => rise(time) * wobble(17, 0.25 * Math.exp(-time / 0.3), time);
  const twang = bandPass(saw(seconds, pitchAt), (time) => 5 * pitchAt(time) * wobble(17, 0.3, time), 4);
  return amplify(
    layer(amplify(fm(seconds, pitchAt, 1, 1.2), 0.5), amplify(twang, 1.8)),
    struck(seconds, 0.002),
  );
}

export function slideWhistle(from: number, to: number, seconds: number): Signal {
  const slide = glide(from, to, seconds);
  const pitchAt: Curve = (time) => slide(time) * wobble(9, 0.015, time);
  const breath = bandPass(noise(seconds, from), pitchAt, 6);
  return amplify(layer(fm(seconds, pitchAt, 1, 0.3), breath), held(0.8 * seconds, 0.015, 1, 0.2 * seconds));
}

export function whoosh(from: number, to: number, seconds: number): Signal {
  const air = bandPass(noise(seconds, from), glide(from, to, seconds), 2);
  return amplify(amplify(air, 3), swell(seconds, 0.4));
}

export function bubble(frequency: number): Signal {
  return amplify(sine(0.08, glide(frequency, 2.5 * frequency, 0.08)), struck(0.08, 0.002));
}

/** A wet slap, a thud and the drips that follow. */
export function splat(): Signal {
  const sweep = glide(4500, 300, 0.3);
  const squelch = lowPass(noise(0.55, 11), (time) => sweep(time) * wobble(38, 0.45, time), 5);
  return layer(
    saturate(amplify(squelch, struck(0.55)), 3),
    amplify(sine(0.3, glide(170, 45, 0.12)), struck(0.3)),
    delay(amplify(scatter(bubble, 330, 8, 0.5), 0.45), 0.12),
  );
}

/** An electric buzzer, rough from two reeds that are not quite in tune. */
export function buzzer(frequency: number, seconds: number): Signal {
  const release = 0.04;
  const length = 0.9 * seconds + release;
  const reeds = layer(pulse(length, frequency, 0.3), saw(length, frequency * 1.015));
  const tone = layer(amplify(lowPass(reeds, 3000), 0.35), amplify(bandPass(reeds, 950, 2), 0.6));
  return amplify(tone, held(0.9 * seconds, 0.003, 0.8, release));
}
