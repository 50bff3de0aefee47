import { brass, electricPiano, pizzicato, slapBass, strings } from '../instruments/band';
import { xylophone } from '../instruments/bells';
import { clap, closedHat, kick, openHat, snare, tom } from '../instruments/drums';
import type { Score, Track } from '../mixer';
import { bars, beat, phrase, transpose } from '../notation';

// The spin music of the other shows. Each is four bars that end on the dominant, and so lead back to the start.

interface Chord {
  root: string;
  octave: string;
  voicing: string[];
}

const chordOn = (root: string, voicing: string): Chord => ({
  root: `${root}2`,
  octave: `${root}3`,
  voicing: voicing.split(' '),
});

function loop(step: number, chords: Chord[], ofBar: (chord: Chord) => Track[], over: Track[]): Score {
  const bar = 16 * step;
  const under = chords.flatMap((chord, index) =>
    ofBar(chord).map((track) => ({ ...track, at: index * bar })),
  );
  return { seconds: chords.length * bar, loops: true, tracks: [...under, ...over] };
}

/** Disco: an octave bass, strings and open hats. */
export function spin1977(): Score {
  const step = 0.12;
  const chords = [
    chordOn('D', 'A3 C4 D4 F4'),
    chordOn('G', 'B3 D4 F4 A4'),
    chordOn('D', 'A3 C4 E4 F4'),
    chordOn('A', 'A3 C#4 E4 G4'),
  ];
  const tune = bars(
    'A4:2 D5:2 F5:2 A5:6 G5:2 F5:2',
    'B5:3 A5:3 G5:2 D5:6 -:2',
    'A4:2 D5:2 F5:2 C6:6 A5:2 F5:2',
    'E5:3 G5:3 A5:2 C#6:4 A5:2 E5:2',
  );
  return loop(
    step,
    chords,
    ({ root, octave, voicing }) => {
      const notes = voicing.join('+');
      return [
        {
          sound: phrase(slapBass, step, bars(`${root}:2 ${octave}:2 `.repeat(4).trim())),
          gain: 0.6,
          room: 0.03,
        },
        {
          sound: phrase(
            electricPiano,
            step,
            bars(`${notes}:3 ${notes} -:2 ${notes}:2 -:3 ${notes} -:2 ${notes}:2`),
          ),
          gain: 0.4,
          pan: -0.5,
        },
      ];
    },
    [
      { sound: phrase(strings, step, tune), gain: 0.6, pan: 0.25, room: 0.6 },
      { sound: phrase(transpose(brass, -12), step, tune), gain: 0.22, pan: -0.2 },
      { sound: beat(kick(), step, 'X...'.repeat(16)), gain: 0.65, room: 0 },
      { sound: beat(clap(), step, '....X...'.repeat(8)), gain: 0.36 },
      { sound: beat(openHat(), step, '..X.'.repeat(16)), gain: 0.32, pan: 0.35, room: 0.1 },
    ],
  );
}

/** A game machine's bleeps, in no order that the ear can follow. */
export function spin1983(): Score {
  const step = 0.105;
  const chords = [
    chordOn('D', 'A3 D4 F#4'),
    chordOn('C', 'G3 C4 E4'),
    chordOn('G', 'B3 D4 G4'),
    chordOn('A', 'A3 C#4 E4'),
  ];
  const bleeps = bars(
    'D5:2 A5:2 E5:2 F#5:2 B4:2 G5:2 A4:2 D6:2',
    'C5:2 G5:2 D5:2 B5:2 E5:2 A4:2 C6:2 G4:2',
    'B4:2 G5:2 D6:2 E5:2 A5:2 D5:2 B5:2 F#5:2',
    'C#5:2 A5:2 E5:2 G5:2 B4:2 C#6:2 E5 G5 A5 C#5',
  );
  return loop(
    step,
    chords,
    ({ root, octave, voicing }) => [
      {
        sound: phrase(slapBass, step, bars(`${root}:2 ${root} ${octave} `.repeat(4).trim())),
        gain: 0.5,
        room: 0.03,
      },
      {
        sound: phrase(brass, step, bars(`${voicing.join('+')}:2 -:4 ${voicing.join('+')}:2 -:8`)),
        gain: 0.26,
        pan: -0.4,
      },
    ],
    [
      { sound: phrase(electricPiano, step, bleeps), gain: 0.6, pan: 0.15 },
      { sound: phrase(xylophone, step, bleeps), gain: 0.4, pan: -0.2 },
      { sound: beat(kick(), step, 'X.....X.X.......'.repeat(4)), gain: 0.6, room: 0 },
      { sound: beat(snare(), step, '....X...'.repeat(8)), gain: 0.36, room: 0.7 },
      { sound: beat(closedHat(), step, 'Xx'.repeat(32)), gain: 0.3, pan: 0.35, room: 0.1 },
    ],
  );
}

/** Prime-time suspense: low strings, a ticking figure and big drums. */
export function spin2019(): Score {
  const step = 0.11;
  const chords = [
    chordOn('D', 'D4 F4 A4 D5'),
    chordOn('D', 'D4 F4 Bb4 D5'),
    chordOn('G', 'D4 G4 Bb4 E5'),
    chordOn('A', 'C#4 E4 A4 E5'),
  ];
  return loop(
    step,
    chords,
    ({ root, octave, voicing }) => [
      {
        sound: phrase(
          pizzicato,
          step,
          bars([voicing, voicing.toReversed(), voicing, voicing.toReversed()].flat().join(' ')),
        ),
        gain: 0.45,
        pan: 0.45,
      },
      {
        sound: phrase(strings, 16 * step, `${octave}+${voicing.join('+')}`),
        gain: 0.3,
        pan: -0.3,
        room: 0.7,
      },
      {
        sound: phrase(slapBass, step, bars(`${root}:3 ${root}:3 ${root}:2 `.repeat(2).trim())),
        gain: 0.5,
        room: 0.03,
      },
    ],
    [
      {
        sound: phrase(
          brass,
          step,
          bars('D4:6 F4:2 A4:8', 'Bb4:6 A4:2 F4:8', 'G4:6 Bb4:2 D5:8', 'C#5:8 E5:4 A4:4'),
        ),
        gain: 0.34,
        room: 0.6,
      },
      { sound: beat(kick(), step, 'X..X..X.'.repeat(8)), gain: 0.65, room: 0.1 },
      { sound: beat(tom(110), step, '........X.....xx'.repeat(4)), gain: 0.3, pan: -0.3, room: 0.5 },
      { sound: beat(closedHat(), step, 'Xxxx'.repeat(16)), gain: 0.3, pan: 0.3, room: 0.1 },
    ],
  );
}
