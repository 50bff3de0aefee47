import { brass, slapBass, strings } from '../instruments/band';
import { bell } from '../instruments/bells';
import { crash, cymbalRoll, snare, timpani } from '../instruments/drums';
import type { Score } from '../mixer';
import { bars, beat, phrase } from '../notation';
import { finale } from './finale';

// A sixteenth note at 125 beats a minute.
const STEP = 0.12;
const BAR = 16 * STEP;

// The chords are D G | Bb A7 | D: the borrowed B flat is the surprise that lifts the ending.
const TRUMPETS = bars('D5:2 A4 D5 F#5:3 D5 G5:2 D5 G5 B5:4', 'Bb5:2 F5 Bb5 D6:3 Bb5 A5:2 E5 A5 C#6:4');
const HORNS = bars(
  'F#4+A4:2 D4+F#4 F#4+A4 A4+D5:4 B4+D5:2 G4+B4 B4+D5 D5+G5:4',
  'D5+F5:2 Bb4+D5 D5+F5 Bb4+F5:4 C#5+E5:2 A4+C#5 C#5+E5 E5+G5:4',
);
const CHORDS = bars('D3+A3+F#4:8 G3+B3+D4:8', 'F3+Bb3+D4:8 E3+A3+C#4:8');

export function fanfare(): Score {
  return {
    seconds: 6.2,
    tracks: [
      { sound: phrase(brass, STEP, TRUMPETS), gain: 0.65, pan: 0.2, room: 0.5 },
      { sound: phrase(brass, STEP, HORNS), gain: 0.42, pan: -0.5, room: 0.5 },
      { sound: phrase(brass, STEP, CHORDS), gain: 0.28, pan: 0.5 },
      { sound: phrase(strings, STEP, CHORDS), gain: 0.16, pan: -0.5, room: 0.7 },
      {
        sound: phrase(slapBass, STEP, bars('D2:6 D2:2 G2:6 G2:2', 'Bb1:6 Bb1:2 A1:4 A2:4')),
        gain: 0.45,
        room: 0,
      },
      { sound: phrase(timpani, STEP, bars('D3:4 A2:4 G2:4 D3:4', 'Bb2:8 A2:4 A2:2 A2:2')), gain: 0.32 },
      { sound: phrase(bell, 8 * STEP, 'D6 G6 F6 E6 D6'), gain: 0.2, pan: 0.6, room: 0.6 },
      {
        sound: beat(snare(), STEP / 2, `${'X...x.x.X...oooo'.repeat(3)}ooooooooxxxxxxXX`),
        gain: 0.28,
        pan: -0.15,
      },
      { sound: beat(crash(1.8), BAR, 'XX'), gain: 0.22, pan: -0.4 },
      { sound: cymbalRoll(BAR / 2), at: 1.5 * BAR, gain: 0.12, pan: 0.4 },
      ...finale(2 * BAR, 1.5),
    ],
  };
}
