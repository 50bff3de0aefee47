import { bassoon, brass, pizzicato } from '../instruments/band';
import { coins, xylophone } from '../instruments/bells';
import { boing, bubble, cackle, foghorn, slideWhistle, splat, whoosh } from '../instruments/cartoon';
import { closedHat, crash, snare, timpani, woodblock } from '../instruments/drums';
import type { Score } from '../mixer';
import { beat, chord, phrase, pitch } from '../notation';

export function whammy(): Score {
  return {
    seconds: 2.35,
    tracks: [
      { sound: foghorn(pitch('A3'), 0.3, 0.5), gain: 0.45 },
      { sound: foghorn(pitch('D3'), 0.85, 6), at: 0.36, gain: 0.6 },
      { sound: timpani(pitch('D2')), at: 0.36, gain: 0.3 },
      { sound: cackle(620, 6), at: 1.05, gain: 0.75 },
    ],
  };
}

export function doubleWhammy(): Score {
  return {
    seconds: 3.15,
    tracks: [
      { sound: foghorn(pitch('A3'), 0.24, 0.5), gain: 0.42 },
      { sound: foghorn(pitch('F3'), 0.24, 0.5), at: 0.29, gain: 0.45 },
      { sound: foghorn(pitch('D3'), 0.75, 9), at: 0.58, gain: 0.42 },
      { sound: foghorn(pitch('G#2'), 0.75, 9), at: 0.58, gain: 0.36 },
      { sound: timpani(pitch('D2')), at: 0.58, gain: 0.3 },
      { sound: slideWhistle(2100, 450, 0.75), at: 0.6, gain: 0.13 },
      { sound: splat(), at: 1.38, gain: 0.75 },
      { sound: crash(1), at: 1.38, gain: 0.15 },
      { sound: cackle(700, 7), at: 1.72, gain: 0.55 },
      { sound: cackle(415, 7), at: 1.73, gain: 0.5 },
    ],
  };
}

/** Follows the animation: he tiptoes in, eyes the money, grabs it and scurries off. */
export function routine(): Score {
  const eyes = 0.9;
  const grabs = 1.8;
  const flees = 2.25;
  const tiptoe = 'D3 F3 E3 G3 F3 G#3';
  const scurry = 'D5 F5 E5 G5 F5 A5 G5 Bb5 A5 C#6 D6 E6 F6 G6 A6 C#7';
  return {
    seconds: 3.6,
    tracks: [
      { sound: phrase(bassoon, 0.15, `${tiptoe} A3:3`), gain: 0.6 },
      { sound: phrase(pizzicato, 0.15, 'D2 F4+A4 A2 E4+G4 D2 F4+G#4 A2+E4+A4'), gain: 0.5 },
      { sound: beat(closedHat(), 0.15, 'XoXoXoX'), gain: 0.2 },
      { sound: phrase(xylophone, 0.065, 'A5 Bb5 A5 Bb5 A5 Bb5 A5 Bb5'), at: eyes, gain: 0.22 },
      { sound: slideWhistle(500, 1760, 0.36), at: grabs - 0.38, gain: 0.2 },
      { sound: chord(brass, 'D4+F4+A4+D5', 0.2), at: grabs, gain: 0.7 },
      { sound: snare(), at: grabs, gain: 0.35 },
      { sound: coins(10, 0.4), at: grabs, gain: 0.4 },
      { sound: phrase(xylophone, 0.06, scurry), at: flees, gain: 0.38 },
      { sound: phrase(pizzicato, 0.12, 'D3 A2 D3 G2 A2 D3 F3 A3'), at: flees, gain: 0.4 },
      { sound: beat(woodblock(pitch('D5')), 0.06, 'XxXxXxXxxoxoxooo'), at: flees, gain: 0.18 },
      { sound: whoosh(900, 6000, 0.4), at: 2.95, gain: 0.2 },
      { sound: chord(pizzicato, 'D3+D4+D6', 0.1), at: flees + 0.96, gain: 0.45 },
    ],
  };
}

export function popUp(): Score {
  return {
    seconds: 0.9,
    tracks: [
      { sound: bubble(380), gain: 0.4 },
      { sound: boing(pitch('D3'), 0.9), at: 0.015, gain: 0.7, room: 0.15 },
    ],
  };
}
