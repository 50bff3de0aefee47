import { brass, electricPiano, slapBass } from '../instruments/band';
import { bell, glockenspiel } from '../instruments/bells';
import { buzzer } from '../instruments/cartoon';
import { crash, knock, timpani, tom, woodblock } from '../instruments/drums';
import type { Score } from '../mixer';
import { chord, phrase, pitch } from '../notation';

export function buzzIn(): Score {
  return {
    seconds: 0.8,
    tracks: [
      { sound: knock(2500, 0.03), gain: 0.6 },
      { sound: phrase(buzzer, 0.055, 'D4 A4 D5+A5:4'), gain: 0.5 },
      { sound: chord(bell, 'A5+D6', 0), at: 0.11, gain: 0.45 },
    ],
  };
}

export function tick(): Score {
  return {
    seconds: 0.22,
    tracks: [
      { sound: knock(2800, 0.08), gain: 1.1, room: 0.6 },
      { sound: woodblock(pitch('A6')), gain: 0.7, room: 0.6 },
      { sound: woodblock(pitch('D6')), at: 0.012, gain: 0.5, room: 0.6 },
    ],
  };
}

export function right(): Score {
  return {
    seconds: 1.2,
    tracks: [
      { sound: phrase(bell, 0.1, 'F#5 A5 D6+F#6:3'), gain: 0.55, room: 0.5 },
      { sound: phrase(electricPiano, 0.1, 'D4+A4 F#4+A4 D4+F#4+A4+D5:4'), gain: 0.4 },
      { sound: phrase(glockenspiel, 0.05, 'A6 D7 F#7'), at: 0.25, gain: 0.12, room: 0.7 },
    ],
  };
}

/** Two falling tritones. */
export function wrong(): Score {
  return {
    seconds: 0.95,
    tracks: [
      { sound: phrase(buzzer, 0.1, 'F3+B3:2 -:0.3 D3+G#3:4.5'), gain: 0.7, room: 0.2 },
      { sound: phrase(slapBass, 0.1, 'F2:2 -:0.3 D2:4.5'), gain: 0.35, room: 0 },
      { sound: phrase(tom, 0.23, 'F2 D2'), gain: 0.3 },
    ],
  };
}

/** An alarm bell over a long horn, so that nobody takes it for a wrong answer. */
export function timesUp(): Score {
  const horn = `${'A3+D4+A4:0.6 -:0.4 '.repeat(3)}G#3+D4+G#4:6`;
  return {
    seconds: 1.7,
    tracks: [
      { sound: phrase(buzzer, 0.13, horn), gain: 0.5 },
      { sound: phrase(brass, 0.13, horn), gain: 0.3 },
      { sound: phrase(glockenspiel, 0.045, 'D7 D7 '.repeat(10).trim()), gain: 0.12 },
      { sound: timpani(pitch('D2')), at: 0.39, gain: 0.4 },
      { sound: crash(1.1), at: 0.39, gain: 0.15 },
    ],
  };
}
