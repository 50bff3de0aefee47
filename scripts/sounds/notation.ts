import { amplify, delay, layer, type Signal } from './dsp/signal';

/** Plays one note. The sound may ring on after `seconds`. */
export type Instrument = (frequency: number, seconds: number) => Signal;

const SEMITONES_FROM_A: Record<string, number> = { C: -9, D: -7, E: -5, F: -4, G: -2, A: 0, B: 2 };
const ACCIDENTALS: Record<string, number> = { '#': 1, b: -1 };
const DRUM_STROKES: Record<string, number> = { X: 1, x: 0.6, o: 0.3, '.': 0 };
const STEPS_PER_BAR = 16;

/** The frequency of a note such as `A4`, `F#5` or `Bb2`. */
export function pitch(note: string): number {
  const [, letter = '', accidental = '', octave] = /^([A-G])([#b]?)(\d)$/.exec(note) ?? [];
  const semitones = SEMITONES_FROM_A[letter];
  if (semitones === undefined) throw new Error(`"${note}" is not a note`);
  return 440 * 2 ** (Number(octave) - 4 + (semitones + (ACCIDENTALS[accidental] ?? 0)) / 12);
}

export function transpose(instrument: Instrument, semitones: number): Instrument {
  return (frequency, seconds) => instrument(frequency * 2 ** (semitones / 12), seconds);
}

/** Plays notes joined by `+` together, about as loudly as one of them alone. */
export function chord(instrument: Instrument, notes: string, seconds: number): Signal {
  const voices = notes.split('+').map((note) => instrument(pitch(note), seconds));
  return amplify(layer(...voices), 1 / Math.sqrt(voices.length));
}

/** Plays a line such as `D5 F5:2 -:1 D5+A5:4`: notes, chords and rests, one step long unless marked. */
export function phrase(instrument: Instrument, step: number, line: string): Signal {
  let sound: Signal = new Float32Array(0);
  let start = 0;
  for (const { notes, steps } of parse(line)) {
    if (notes !== '-') sound = layer(sound, delay(chord(instrument, notes, steps * step), start * step));
    start += steps;
  }
  return sound;
}

/** Joins bars into one line, refusing any that would put the parts out of time. */
export function bars(...lines: string[]): string {
  for (const line of lines) {
    const length = parse(line).reduce((total, { steps }) => total + steps, 0);
    if (length !== STEPS_PER_BAR) throw new Error(`The bar "${line}" is ${length} steps long`);
  }
  return lines.join(' ');
}

/** Plays a drum pattern, one character a step: `X` hard, `x` medium, `o` soft and `.` rest. */
export function beat(drum: Signal, step: number, pattern: string): Signal {
  return pattern.split('').reduce<Signal>((sound, stroke, index) => {
    const gain = DRUM_STROKES[stroke];
    if (gain === undefined) throw new Error(`"${stroke}" is not a drum stroke`);
    return gain === 0 ? sound : layer(sound, delay(amplify(drum, gain), index * step));
  }, new Float32Array(0));
}

function parse(line: string): { notes: string; steps: number }[] {
  return line.split(' ').map((token) => {
    const [notes = '', steps = '1'] = token.split(':');
    return { notes, steps: Number(steps) };
  });
}
