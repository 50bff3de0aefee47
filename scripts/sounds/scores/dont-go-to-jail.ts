import { brass, electricPiano, pizzicato, slapBass, strings } from '../instruments/band';
import { bell, coins, glass, glockenspiel, scatter, xylophone } from '../instruments/bells';
import { foghorn, slideWhistle, whoosh } from '../instruments/cartoon';
import { crash, kick, knock, timpani, tom, woodblock } from '../instruments/drums';
import type { Score } from '../mixer';
import { chord, phrase, pitch } from '../notation';

/** A rattle that thins out to single bounces as the dice come to rest. */
export function diceRoll(): Score {
  return {
    seconds: 0.85,
    tracks: [
      { sound: scatter((centre) => knock(centre, 0.025), 1900, 30, 0.5), gain: 0.9, room: 0.2 },
      { sound: phrase(woodblock, 0.04, 'A5 D6 F5 A5:2 E6 D5:2 A5:2 F5:3 D6:2 D5'), gain: 0.45, room: 0.3 },
      { sound: phrase(tom, 0.2, 'A2 D3 A2 D2'), gain: 0.16 },
      { sound: whoosh(600, 1800, 0.4), gain: 0.15 },
    ],
  };
}

export function diceHold(): Score {
  return {
    seconds: 0.45,
    tracks: [
      { sound: knock(1800, 0.04), gain: 0.7 },
      { sound: phrase(xylophone, 0.06, 'A5 D6'), gain: 0.5 },
      { sound: chord(pizzicato, 'D3+A3', 0.15), gain: 0.45 },
    ],
  };
}

export function diceSet(): Score {
  return {
    seconds: 1.1,
    tracks: [
      { sound: phrase(xylophone, 0.06, 'D5 F#5 A5 D6'), gain: 0.4 },
      { sound: phrase(brass, 0.09, 'D4+A4 -:1 F#4+A4+D5:4'), gain: 0.5, room: 0.5 },
      { sound: chord(bell, 'F#6+A6', 0.2), at: 0.18, gain: 0.3 },
      { sound: coins(8, 0.4), at: 0.2, gain: 0.22 },
    ],
  };
}

/** It rises like a question. */
export function diceWild(): Score {
  return {
    seconds: 1,
    tracks: [
      { sound: phrase(glockenspiel, 0.05, 'D5 E5 F#5 G#5 A#5 C6 E6'), gain: 0.35, room: 0.7 },
      { sound: chord(electricPiano, 'D4+A4+E5', 0.45), gain: 0.35 },
      { sound: slideWhistle(500, 1300, 0.35), gain: 0.15 },
    ],
  };
}

/** Two notes of a far-off siren. */
export function diceWord(): Score {
  return {
    seconds: 0.9,
    tracks: [
      { sound: phrase(brass, 0.16, 'A3+A4 F3+F4:2'), gain: 0.5, room: 0.5 },
      { sound: chord(strings, 'D3+Eb4', 0.45), gain: 0.25 },
      { sound: timpani(pitch('D2')), gain: 0.35 },
    ],
  };
}

/** The bars run down and clang, and the band sinks. */
export function diceJail(): Score {
  return {
    seconds: 1.9,
    tracks: [
      { sound: scatter((centre) => knock(centre, 0.02), 1400, 12, 0.22), gain: 0.7 },
      { sound: kick(), at: 0.24, gain: 0.45, room: 0 },
      { sound: chord(bell, 'D3+G#3+Eb4', 0.5), at: 0.24, gain: 0.45, room: 0.9 },
      { sound: chord(glass, 'D5+G#5', 0.3), at: 0.24, gain: 0.2, room: 0.9 },
      { sound: crash(0.9), at: 0.24, gain: 0.25 },
      { sound: phrase(brass, 0.2, 'F3+A3 E3+G#3 D3+F3:3'), at: 0.5, gain: 0.5 },
      { sound: phrase(slapBass, 0.2, 'F2 E2 D2:3'), at: 0.5, gain: 0.3, room: 0 },
      { sound: foghorn(pitch('D2'), 0.7, 0.9), at: 0.9, gain: 0.12 },
    ],
  };
}
