import { brass, electricPiano, slapBass, strings } from '../instruments/band';
import { glockenspiel, xylophone } from '../instruments/bells';
import { clap, closedHat, crash, cymbalRoll, kick, openHat, snare, tom } from '../instruments/drums';
import type { Score, Track } from '../mixer';
import { bars, beat, phrase, transpose } from '../notation';

// A sixteenth note at 150 beats a minute.
const STEP = 0.1;
const BAR = 16 * STEP;

const D_MINOR = { root: 'D2', fifth: 'A2', octave: 'D3', voicing: ['A3', 'C4', 'D4', 'F4'] };
const B_FLAT = { root: 'Bb1', fifth: 'F2', octave: 'Bb2', voicing: ['Bb3', 'D4', 'F4', 'A4'] };
const C_MAJOR = { root: 'C2', fifth: 'G2', octave: 'C3', voicing: ['G3', 'C4', 'E4', 'G4'] };
const F_MAJOR = { root: 'F2', fifth: 'C3', octave: 'F3', voicing: ['A3', 'C4', 'F4', 'A4'] };
const G_MINOR = { root: 'G1', fifth: 'D2', octave: 'G2', voicing: ['Bb3', 'D4', 'F4', 'G4'] };
const A_SEVENTH = { root: 'A1', fifth: 'E2', octave: 'A2', voicing: ['A3', 'C#4', 'E4', 'G4'] };

// It ends on the dominant, so it never comes to rest and always leads back to the start.
const CHORDS = [D_MINOR, D_MINOR, B_FLAT, C_MAJOR, D_MINOR, F_MAJOR, G_MINOR, A_SEVENTH];

const CALL = bars(
  'D5:2 - A4 -:2 D5:2 F5:3 E5:3 D5:2',
  'A5:3 G5:3 F5:2 G5 G#5 A5:4 -:2',
  'D5:2 - Bb4 -:2 D5:2 F5:3 E5:3 D5:2',
  'G5:3 F5:3 E5:2 C5 D5 E5:4 -:2',
);
const ANSWER = bars(
  'D5:2 - A4 -:2 D5:2 F5:3 E5:3 D5:2',
  'A5:3 G5:3 F5:2 A5 Bb5 C6:4 -:2',
  'Bb5:2 - G5 -:2 D5:2 Bb5:3 A5:3 G5:2',
  'A5:2 - E5 -:2 G5:2 A4:2 C#5:2 E5:2 C#5:2',
);

function accompaniment(): Track[] {
  return CHORDS.flatMap(({ root, fifth, octave, voicing }, bar) => {
    const at = bar * BAR;
    const notes = voicing.join('+');
    const bass = bars(
      `${root}:2 ${octave} ${root} - ${root} ${octave}:2 ${root}:2 ${octave} ${root} - ${fifth} ${octave} ${fifth}`,
    );
    const stabs = bars(`-:2 ${notes} -:2 ${notes}:2 -:3 ${notes} -:2 ${notes}:2 -`);
    // Running notes, like the light racing round the board.
    const chase = bars([voicing, voicing, voicing, voicing.toReversed()].flat().join(' '));
    return [
      { sound: phrase(slapBass, STEP, bass), at, gain: 0.6, room: 0.03 },
      { sound: phrase(electricPiano, STEP, stabs), at, gain: 0.42, pan: -0.55 },
      { sound: phrase(strings, BAR, notes), at, gain: 0.14, pan: -0.2, room: 0.7 },
      { sound: phrase(transpose(xylophone, 12), STEP, chase), at, gain: 0.3, pan: 0.65 },
    ];
  });
}

function drums(): Track[] {
  const backbeat = '....X.......X...';
  return [
    { sound: beat(kick(), STEP, 'X...X...X...X...'.repeat(8)), gain: 0.75, room: 0 },
    {
      sound: beat(
        snare(),
        STEP,
        `${backbeat.repeat(3)}....X..o.o..X.xx${backbeat.repeat(3)}....X..oxoxxXxXX`,
      ),
      gain: 0.42,
    },
    { sound: beat(clap(), STEP, backbeat.repeat(4)), at: 4 * BAR, gain: 0.36, pan: -0.25 },
    { sound: beat(closedHat(), STEP, 'Xx.x'.repeat(32)), gain: 0.42, pan: 0.35, room: 0.1 },
    { sound: beat(openHat(), STEP, '..X.'.repeat(32)), gain: 0.24, pan: 0.35, room: 0.1 },
    { sound: phrase(tom, STEP, '-:10 E3 E3 - A2 A2'), at: 7 * BAR, gain: 0.3, pan: -0.4 },
    { sound: beat(crash(1.8), 4 * BAR, 'Xx'), gain: 0.24, pan: -0.4 },
    { sound: cymbalRoll(BAR / 2), at: 7.5 * BAR, gain: 0.08, pan: 0.4 },
  ];
}

export function spin(): Score {
  return {
    seconds: CHORDS.length * BAR,
    loops: true,
    tracks: [
      { sound: phrase(brass, STEP, `${CALL} ${ANSWER}`), gain: 0.54, pan: 0.1, room: 0.4 },
      { sound: phrase(transpose(brass, -12), STEP, ANSWER), at: 4 * BAR, gain: 0.3, pan: -0.35 },
      { sound: phrase(transpose(glockenspiel, 12), STEP, ANSWER), at: 4 * BAR, gain: 0.13, pan: 0.45 },
      ...accompaniment(),
      ...drums(),
    ],
  };
}
