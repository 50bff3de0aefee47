import { brass, electricPiano, slapBass } from '../instruments/band';
import { glockenspiel } from '../instruments/bells';
import { clap, closedHat, crash, cymbalRoll, kick, openHat, snare, tom } from '../instruments/drums';
import type { Score } from '../mixer';
import { bars, beat, phrase, transpose } from '../notation';
import { finale } from './finale';

// A sixteenth note at 150 beats a minute.
const STEP = 0.1;
const BAR = 16 * STEP;

// The chords are D | G A | Bm G | Em A | D. The tune opens with the spin's figure, turned major.
const TUNE = bars(
  'D5:2 - A4 -:2 D5:2 F#5:3 E5 F#5:2 A5:2',
  'B5:3 G5:3 D5:2 C#5:2 E5:2 A5:4',
  'F#5:2 - D5 -:2 F#5:2 B5:3 A5 G5:2 D5:2',
  'E5:3 G5:3 B5:2 A5 - A5 - B5:2 C#6:2',
);
const HORNS = bars(
  'D4+F#4+A4:2 - D4+F#4 -:2 F#4+A4:2 F#4+A4+D5:4 -:2 F#4+A4+D5:2',
  'G4+B4+D5:3 G4+B4+D5:3 G4+B4:2 E4+A4:2 -:2 E4+A4+C#5:4',
  'F#4+B4+D5:2 - F#4+B4 -:2 F#4+B4+D5:2 G4+B4+D5:4 -:2 G4+B4:2',
  'E4+G4+B4:3 E4+G4+B4:3 G4+B4+E5:2 A4+C#5+E5 - A4+C#5+E5 - G4+A4+E5:4',
);
const PIANO = bars(
  '-:2 F#3+A3+B3+E4:2 - F#3+A3+B3+E4 -:4 F#3+A3+B3+E4:2 - F#3+A3+B3+E4:3',
  '-:2 G3+B3+D4:2 - G3+B3+D4 -:4 A3+C#4+E4:2 - A3+C#4+E4:3',
  '-:2 A3+B3+D4+F#4:2 - A3+B3+D4+F#4 -:4 G3+B3+D4:2 - G3+B3+D4:3',
  '-:2 G3+B3+D4+E4:2 - G3+B3+D4+E4 -:2 G3+A3+C#4+E4:8',
);
const BASS = bars(
  'D2:2 D3 D2 -:2 A2 B2 D3:2 D2:2 E2:2 F#2:2',
  'G2:2 G3 G2 -:2 D2 G2 A2:2 A1:2 A2:2 F#2:2',
  'B1:2 B2 B1 -:2 F#2 B2 G2:2 G1:2 G2:2 F#2:2',
  'E2:2 E3 E2 -:2 B1 E2 A1:2 A2:2 B1:2 C#2:2',
);

export function theme(): Score {
  const backbeats = '....X.......X...'.repeat(3);
  return {
    seconds: 8.2,
    tracks: [
      { sound: phrase(brass, STEP, TUNE), gain: 0.7, pan: 0.15, room: 0.4 },
      { sound: phrase(transpose(glockenspiel, 12), STEP, TUNE), gain: 0.16, pan: 0.55 },
      { sound: phrase(brass, STEP, HORNS), gain: 0.42, pan: -0.5, room: 0.4 },
      { sound: phrase(electricPiano, STEP, PIANO), gain: 0.3, pan: 0.5 },
      { sound: phrase(slapBass, STEP, BASS), gain: 0.62, room: 0.03 },
      { sound: beat(kick(), STEP, 'X...'.repeat(16)), gain: 0.7, room: 0 },
      { sound: beat(snare(), STEP, `${backbeats}....X...X.X.xxXX`), gain: 0.42 },
      { sound: beat(clap(), STEP, backbeats), gain: 0.38, pan: -0.25 },
      { sound: beat(closedHat(), STEP, 'Xx.x'.repeat(14)), gain: 0.42, pan: 0.35, room: 0.1 },
      { sound: beat(openHat(), STEP, '..X.'.repeat(14)), gain: 0.25, pan: 0.35, room: 0.1 },
      { sound: phrase(tom, STEP, '-:12 E3 C#3 A2 A2'), at: 3 * BAR, gain: 0.3, pan: -0.4 },
      { sound: beat(crash(1.8), 2 * BAR, 'Xx'), gain: 0.26, pan: -0.4 },
      { sound: cymbalRoll(BAR / 2), at: 3.5 * BAR, gain: 0.1, pan: 0.4 },
      ...finale(4 * BAR, 1),
    ],
  };
}
