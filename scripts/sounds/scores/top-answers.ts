import { brass, electricPiano, slapBass } from '../instruments/band';
import { bell } from '../instruments/bells';
import { buzzer } from '../instruments/cartoon';
import { crash, kick, knock, snare } from '../instruments/drums';
import type { Score } from '../mixer';
import { beat, chord, phrase } from '../notation';

export function surveyRound(): Score {
  return {
    seconds: 1.3,
    tracks: [
      { sound: phrase(brass, 0.1, 'A4+D5 - A4+D5 B4+E5:2 D5+F#5+A5:3'), gain: 0.6, room: 0.5 },
      { sound: phrase(slapBass, 0.1, 'D2 - D3 A2:2 D2:3'), gain: 0.4, room: 0 },
      { sound: beat(snare(), 0.1, 'x.xX.X'), gain: 0.25 },
      { sound: crash(0.7), at: 0.5, gain: 0.14 },
    ],
  };
}

/** The slat's clack, and then a chime. */
export function surveyFound(): Score {
  return {
    seconds: 0.95,
    tracks: [
      { sound: knock(1400, 0.05), gain: 0.5 },
      { sound: phrase(bell, 0.08, 'A5 D6+A6:4'), at: 0.04, gain: 0.55, room: 0.5 },
      { sound: chord(electricPiano, 'D4+A4+F#5', 0.35), at: 0.12, gain: 0.4 },
    ],
  };
}

export function surveyStrike(): Score {
  return {
    seconds: 1,
    tracks: [
      { sound: chord(buzzer, 'D3+Eb3+A3', 0.62), gain: 0.7, room: 0.2 },
      { sound: chord(brass, 'D2+G#2', 0.6), gain: 0.35 },
      { sound: kick(), gain: 0.5, room: 0 },
    ],
  };
}
