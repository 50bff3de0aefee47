import { bassoon, brass, electricPiano, pizzicato } from '../instruments/band';
import { bell, glockenspiel, xylophone } from '../instruments/bells';
import { cackle, whoosh } from '../instruments/cartoon';
import { crash, knock, timpani, tom, woodblock } from '../instruments/drums';
import type { Score } from '../mixer';
import { chord, phrase, pitch } from '../notation';

export function gridMove(): Score {
  return {
    seconds: 0.35,
    tracks: [
      { sound: chord(xylophone, 'D5+A5', 0.1), gain: 0.6 },
      { sound: chord(electricPiano, 'D4+A4', 0.12), gain: 0.5 },
    ],
  };
}

/** It ends on the fifth, like a question. */
export function gridPick(): Score {
  return {
    seconds: 1,
    tracks: [
      { sound: tom(pitch('D3')), gain: 0.3 },
      { sound: phrase(electricPiano, 0.09, 'D4+A4 F#4+D5 A4+E5:4'), gain: 0.5 },
      { sound: phrase(bell, 0.09, 'D5 F#5 A5+E6:4'), gain: 0.4, room: 0.6 },
    ],
  };
}

/** A flap for each square that turns over. */
export function gridShuffle(): Score {
  const run = 'D5 A5 E5 B5 F#5 D6 A5 E6 D6';
  return {
    seconds: 0.95,
    tracks: [
      { sound: phrase(xylophone, 0.055, run), gain: 0.5 },
      { sound: phrase(woodblock, 0.055, run), gain: 0.2 },
      { sound: whoosh(600, 4000, 0.5), gain: 0.25 },
    ],
  };
}

/** Three in a row, a step higher each. */
export function gridLine(): Score {
  const steps = 'D4+F#4+A4 F#4+A4+D5 A4+D5+F#5:3';
  return {
    seconds: 1.5,
    tracks: [
      { sound: phrase(brass, 0.2, steps), gain: 0.6, room: 0.5 },
      { sound: phrase(glockenspiel, 0.2, 'D6 F#6 A6'), gain: 0.25 },
      { sound: phrase(timpani, 0.2, 'D2 A2 D2'), gain: 0.35 },
      { sound: crash(1), at: 0.4, gain: 0.15 },
    ],
  };
}

export function masterLaugh(): Score {
  return {
    seconds: 1.4,
    tracks: [
      { sound: cackle(pitch('D3'), 5), gain: 0.6, room: 0.6 },
      { sound: phrase(bassoon, 0.16, 'A3 G3 F3 E3 D3:2'), gain: 0.35 },
      { sound: chord(pizzicato, 'D3+F3+A3', 0.2), at: 0.64, gain: 0.4 },
      { sound: knock(1800, 0.04), at: 0.64, gain: 0.2 },
    ],
  };
}
