import { glide, struck, swell } from '../dsp/envelopes';
import { bandPass, highPass } from '../dsp/filters';
import { noise, pulse, ring, sine } from '../dsp/oscillators';
import { amplify, delay, layer, saturate, type Signal } from '../dsp/signal';

const CYMBAL_PARTIALS = [317, 463, 587, 743, 941, 1193];

/** The knock of a stick or beater: a burst of noise around one frequency. */
export function knock(centre: number, seconds: number): Signal {
  return amplify(bandPass(noise(seconds, centre), centre, 0.8), struck(seconds, 0.0005));
}

function skin(from: number, to: number, seconds: number): Signal {
  return amplify(sine(seconds, glide(from, to, seconds / 5)), struck(seconds));
}

function metal(seconds: number, lowest: number): Signal {
  const clang = layer(...CYMBAL_PARTIALS.map((frequency) => pulse(seconds, frequency)));
  return highPass(highPass(layer(amplify(clang, 0.3), noise(seconds, lowest)), lowest), lowest / 2);
}

export function kick(): Signal {
  return saturate(layer(skin(170, 52, 0.26), amplify(knock(3000, 0.015), 0.5)), 1.6);
}

export function snare(): Signal {
  return saturate(layer(amplify(skin(280, 185, 0.14), 0.6), amplify(knock(3400, 0.22), 1.4)), 1.4);
}

export function clap(): Signal {
  const hands = [0, 0.009, 0.019].map((at) => delay(knock(1400, 0.025), at));
  return amplify(layer(...hands, delay(knock(1250, 0.2), 0.027)), 2.5);
}

export function tom(frequency: number): Signal {
  return layer(skin(1.5 * frequency, frequency, 0.35), amplify(knock(1800, 0.03), 0.6));
}

export function timpani(frequency: number): Signal {
  const head = ring(frequency, [
    [1, 0.7, 1.2],
    [1.5, 0.4, 0.9],
    [1.99, 0.3, 0.7],
    [2.44, 0.15, 0.35],
  ]);
  return layer(head, amplify(knock(500, 0.06), 0.9));
}

export function woodblock(frequency: number): Signal {
  const body = ring(frequency, [
    [1, 0.7, 0.15],
    [1.58, 0.35, 0.1],
    [2.71, 0.2, 0.05],
  ]);
  return layer(body, amplify(knock(4000, 0.01), 0.5));
}

export function closedHat(): Signal {
  return amplify(metal(0.06, 7000), struck(0.06));
}

export function openHat(): Signal {
  return amplify(metal(0.28, 6500), struck(0.28));
}

export function crash(seconds: number): Signal {
  return amplify(metal(seconds, 3400), struck(seconds, 0.002));
}

export function cymbalRoll(seconds: number): Signal {
  return amplify(metal(seconds, 4000), swell(seconds, 0.92));
}
