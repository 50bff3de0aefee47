import { brass, electricPiano, pizzicato, slapBass, strings } from '../instruments/band';
import { bell, glockenspiel, xylophone } from '../instruments/bells';
import { whoosh } from '../instruments/cartoon';
import { closedHat, crash, timpani, woodblock } from '../instruments/drums';
import type { Score } from '../mixer';
import { bars, beat, chord, phrase, pitch } from '../notation';

/** A blip for each screen that lights. */
export function clueBoard(): Score {
  const blips = 'A5 D5 F#5 E6 B5 D6 E5 A5 F#6 B5 E6 A6';
  return {
    seconds: 1.2,
    tracks: [
      { sound: phrase(xylophone, 0.06, blips), gain: 0.5 },
      { sound: phrase(electricPiano, 0.24, 'D4+A4 E4+B4 F#4+A4 A4+D5+F#5'), gain: 0.45 },
      { sound: timpani(pitch('D2')), at: 0.72, gain: 0.3 },
    ],
  };
}

export function cluePick(): Score {
  return {
    seconds: 0.65,
    tracks: [
      { sound: whoosh(400, 3000, 0.3), gain: 0.3 },
      { sound: phrase(electricPiano, 0.07, 'D4 A4 D5+E5+A5:3'), gain: 0.55 },
      { sound: chord(bell, 'A5+E6', 0), at: 0.2, gain: 0.25 },
    ],
  };
}

export function clueWager(): Score {
  return {
    seconds: 1.6,
    tracks: [
      { sound: phrase(brass, 0.11, 'D4+A4 F4+C5 G4+D5:2 Bb4+F5 C5+G5 D5+F#5+A5:4'), gain: 0.6, room: 0.5 },
      { sound: phrase(slapBass, 0.11, 'D2 F2 G2:2 Bb2 C3 D3:4'), gain: 0.35, room: 0 },
      { sound: phrase(glockenspiel, 0.045, 'D6 F#6 A6 D7 F#7 A7'), at: 0.66, gain: 0.16, room: 0.7 },
      { sound: crash(0.9), at: 0.66, gain: 0.16 },
    ],
  };
}

/** A clock's pulse under a figure that never resolves. */
export function thinking(): Score {
  const step = 0.125;
  const figure = bars('D4:2 A4:2 F4 - E4:2 A4:3 C5 A4:2 G4:2', 'D4:2 Bb4:2 F4 - E4:2 G4:3 A4 C#5:2 A4:2');
  return {
    seconds: 32 * step,
    loops: true,
    tracks: [
      { sound: phrase(electricPiano, step, figure), gain: 0.45, pan: -0.3, room: 0.5 },
      { sound: phrase(pizzicato, 4 * step, 'D3 D3 D3 C3 Bb2 Bb2 A2 A2'), gain: 0.5 },
      { sound: phrase(strings, 8 * step, 'F4+A4:2 F4+Bb4 E4+A4'), gain: 0.14, pan: 0.4, room: 0.7 },
      { sound: phrase(woodblock, 4 * step, 'A5 D5 A5 D5 A5 D5 A5 D5'), gain: 0.2, pan: 0.5 },
      { sound: beat(closedHat(), step, '..xo'.repeat(8)), gain: 0.2, pan: -0.5 },
    ],
  };
}
