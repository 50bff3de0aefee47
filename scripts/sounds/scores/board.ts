import { glide, struck } from '../dsp/envelopes';
import { bandPass } from '../dsp/filters';
import { noise } from '../dsp/oscillators';
import { amplify } from '../dsp/signal';
import { brass, electricPiano, pizzicato, slapBass, strings } from '../instruments/band';
import { bell, coins, glass, glockenspiel, scatter, xylophone } from '../instruments/bells';
import { bubble, whoosh } from '../instruments/cartoon';
import { clap, crash, kick, knock, snare, tom, woodblock } from '../instruments/drums';
import type { Score } from '../mixer';
import { beat, chord, phrase, pitch } from '../notation';
import { finale } from './finale';

/** This plays with every result, so it is brief and low, and has no third that could clash with major or minor. */
export function stop(): Score {
  return {
    seconds: 0.5,
    tracks: [
      { sound: kick(), gain: 0.42, room: 0 },
      { sound: tom(pitch('D3')), gain: 0.25 },
      { sound: clap(), gain: 0.6 },
      { sound: chord(brass, 'D3+A3+D4+A4', 0.17), gain: 0.6 },
      { sound: crash(0.4), gain: 0.25 },
    ],
  };
}

/** A till: the drawer rattles under the stop, and the bell rings clear of it. */
export function cash(): Score {
  return {
    seconds: 1.2,
    tracks: [
      { sound: beat(knock(3200, 0.04), 0.03, 'XxX'), gain: 1.2 },
      { sound: phrase(bell, 0.08, 'A5 D6+F#6+D7:3'), at: 0.06, gain: 0.6 },
      { sound: chord(electricPiano, 'D5+F#5+A5', 0.3), at: 0.14, gain: 0.25 },
      { sound: coins(12, 0.55), at: 0.2, gain: 0.42 },
    ],
  };
}

export function prize(): Score {
  return {
    seconds: 1.6,
    tracks: [
      { sound: phrase(glockenspiel, 0.045, 'D5 F#5 A5 B5 D6 E6 F#6 A6 B6 D7'), gain: 0.25, room: 0.6 },
      { sound: phrase(brass, 0.12, 'E4+A4+C#5 F#4+A4+D5+F#5:5'), at: 0.24, gain: 0.55, room: 0.5 },
      { sound: chord(electricPiano, 'D3+A3+F#4+B4', 0.6), at: 0.36, gain: 0.3 },
      { sound: chord(bell, 'A6+D7', 0.3), at: 0.36, gain: 0.2 },
      { sound: crash(1.1), at: 0.36, gain: 0.12 },
    ],
  };
}

export function bigWin(): Score {
  const step = 0.11;
  return {
    seconds: 2.7,
    tracks: [
      { sound: phrase(glockenspiel, step / 2, 'A5 D6 F#6 A6'), gain: 0.25 },
      { sound: phrase(brass, step, '-:2 F#4+A4+D5 A4+D5+F#5 B4+D5+G5:2 C#5+E5+A5:2'), gain: 0.7, room: 0.5 },
      { sound: phrase(slapBass, step, '-:2 D2 F#2 G2:2 A2:2'), gain: 0.45, room: 0 },
      { sound: beat(snare(), step / 2, '....x.x.X.ooxxxx'), gain: 0.3 },
      ...finale(8 * step, 1),
      { sound: coins(22, 1.2), at: 8 * step, gain: 0.22 },
    ],
  };
}

/** Keys jingle, a lock turns, and a chime hangs unresolved because half is still missing. */
export function key(): Score {
  return {
    seconds: 1.4,
    tracks: [
      { sound: coins(6, 0.15), gain: 0.35 },
      { sound: phrase(woodblock, 0.07, 'A6 D6'), at: 0.14, gain: 0.35, room: 0.1 },
      { sound: phrase(bell, 0.09, 'D6 A6 E7:3'), at: 0.27, gain: 0.45, room: 0.7 },
      { sound: chord(strings, 'D4+A4+E5', 0.5), at: 0.27, gain: 0.25, room: 0.7 },
    ],
  };
}

export function freeze(): Score {
  const frost = amplify(bandPass(noise(1.6, 7), glide(9000, 3000, 1.2), 3), struck(1.6, 0.004));
  return {
    seconds: 1.8,
    tracks: [
      { sound: scatter((centre) => knock(centre, 0.012), 3000, 36, 1), gain: 0.8 },
      { sound: phrase(glass, 0.07, 'A7 E7 D7 Bb6 A6 E6 D6+A6'), gain: 0.35, room: 0.9 },
      { sound: frost, gain: 0.55, room: 0.6 },
      { sound: whoosh(1800, 600, 1.4), gain: 0.14, room: 0.6 },
      { sound: chord(strings, 'D6+E6+A6', 0.8), at: 0.2, gain: 0.07, room: 1 },
    ],
  };
}

/** Spins are tossed across the stage and land on another podium. */
export function pass(): Score {
  return {
    seconds: 0.9,
    tracks: [
      { sound: phrase(xylophone, 0.05, 'D5 E5 F#5 A5 B5'), gain: 0.4 },
      { sound: whoosh(500, 4500, 0.36), gain: 0.45 },
      { sound: bubble(400), at: 0.32, gain: 0.4 },
      { sound: chord(pizzicato, 'D3+A3+F#4', 0.2), at: 0.34, gain: 0.5 },
      { sound: chord(xylophone, 'A5+D6', 0.2), at: 0.34, gain: 0.5 },
    ],
  };
}
