import { brass, electricPiano, pizzicato, slapBass, strings } from '../instruments/band';
import { bell, glockenspiel, xylophone } from '../instruments/bells';
import { buzzer, slideWhistle, whoosh } from '../instruments/cartoon';
import { crash, timpani, tom } from '../instruments/drums';
import type { Score } from '../mixer';
import { chord, phrase, pitch } from '../notation';

/** Heard fifty times in a game, so it is light, and rises as a spoken question does. */
export function questionUp(): Score {
  return {
    seconds: 0.8,
    tracks: [
      { sound: whoosh(700, 3600, 0.22), gain: 0.25 },
      { sound: phrase(xylophone, 0.08, 'D5 A5 E6'), gain: 0.45, room: 0.5 },
      { sound: chord(pizzicato, 'D3+A3', 0.2), gain: 0.4 },
      { sound: chord(electricPiano, 'A4+D5+E5', 0.3), at: 0.16, gain: 0.3 },
    ],
  };
}

export function bonusQuestion(): Score {
  return {
    seconds: 1.4,
    tracks: [
      { sound: phrase(brass, 0.1, 'A3+E4+A4 A3+E4+A4 A3+E4+A4 D4+A4+E5:4'), gain: 0.6, room: 0.5 },
      { sound: phrase(glockenspiel, 0.05, 'A6 D7 E7 A7 E7 A7'), at: 0.3, gain: 0.18, room: 0.7 },
      { sound: timpani(pitch('A2')), at: 0.3, gain: 0.35 },
    ],
  };
}

/** A chime for each of the two stars, and a sweep for the bars. */
export function bonusStars(): Score {
  return {
    seconds: 1.7,
    tracks: [
      { sound: phrase(bell, 0.09, 'F#5 A5 D6:2 A5 D6 F#6+A6:3'), gain: 0.55, room: 0.6 },
      { sound: phrase(brass, 0.18, 'D4+F#4+A4:2 E4+A4+C#5 F#4+A4+D5:3'), gain: 0.4 },
      { sound: whoosh(900, 6000, 0.5), at: 0.3, gain: 0.2 },
      { sound: phrase(glockenspiel, 0.05, 'D7 E7 F#7 A7'), at: 0.6, gain: 0.14, room: 0.8 },
    ],
  };
}

export function arrowLeap(): Score {
  return {
    seconds: 1.3,
    tracks: [
      { sound: phrase(buzzer, 0.12, 'D3+G#3:1.5 -:0.5 F3+B3:1.5 -:0.5 G#3+D4:4'), gain: 0.6, room: 0.2 },
      { sound: slideWhistle(500, 1500, 0.5), gain: 0.2 },
      { sound: phrase(tom, 0.24, 'D2 F2 G#2'), gain: 0.35 },
      { sound: crash(0.7), at: 0.48, gain: 0.15 },
    ],
  };
}

export function arrowTop(): Score {
  return {
    seconds: 2.4,
    tracks: [
      { sound: phrase(brass, 0.26, 'F4+A4+D5 E4+G4+C#5 D4+F4+Bb4 D4+F4+A4:4'), gain: 0.6, room: 0.5 },
      { sound: phrase(slapBass, 0.26, 'D3 A2 Bb2 D2:4'), gain: 0.4, room: 0 },
      { sound: chord(strings, 'D3+A3+F4', 1), at: 0.78, gain: 0.25, room: 0.7 },
      { sound: timpani(pitch('D2')), at: 0.78, gain: 0.4 },
      { sound: crash(1.3), at: 0.78, gain: 0.15 },
    ],
  };
}
