import { struck } from '../dsp/envelopes';
import { fm, ring, seededRandom, sine } from '../dsp/oscillators';
import { amplify, delay, layer, type Signal } from '../dsp/signal';

export function bell(frequency: number, seconds: number): Signal {
  const length = 0.8 + seconds;
  const strike = fm(length, frequency, 3.5, (time) => 1.8 * Math.exp(-time / 0.12));
  // A second, slightly sharp voice makes the ring shimmer.
  const hum = sine(length, frequency * 1.003);
  return amplify(layer(amplify(strike, 0.7), amplify(hum, 0.3)), struck(length));
}

export function glockenspiel(frequency: number): Signal {
  return ring(frequency, [
    [1, 0.8, 0.8],
    [2.76, 0.3, 0.3],
    [5.4, 0.15, 0.12],
  ]);
}

export function xylophone(frequency: number): Signal {
  return ring(frequency, [
    [1, 0.8, 0.25],
    [3, 0.4, 0.1],
    [6.2, 0.2, 0.04],
  ]);
}

export function glass(frequency: number): Signal {
  return ring(frequency, [
    [1, 0.5, 1],
    [1.007, 0.3, 0.9],
    [2.32, 0.3, 0.5],
    [4.25, 0.15, 0.25],
  ]);
}

function coin(frequency: number): Signal {
  return ring(frequency, [
    [1, 0.5, 0.2],
    [1.68, 0.35, 0.15],
    [2.31, 0.3, 0.1],
    [3.6, 0.2, 0.05],
  ]);
}

/** Strikes `count` small objects, of sizes up to an octave apart, in a shower that thins out. */
export function scatter(
  strike: (frequency: number) => Signal,
  lowest: number,
  count: number,
  seconds: number,
): Signal {
  const random = seededRandom(lowest + count);
  const strikes = Array.from({ length: count }, (_, index) => {
    const progress = index === 0 ? 0 : (index + random() - 0.5) / count;
    const sound = amplify(strike(lowest * 2 ** random()), (1 - 0.7 * progress) * (0.6 + 0.4 * random()));
    return delay(sound, seconds * progress ** 1.3);
  });
  return layer(...strikes);
}

export function coins(count: number, seconds: number): Signal {
  return scatter(coin, 2600, count, seconds);
}
