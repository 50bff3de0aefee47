import { range } from 'es-toolkit';
import { SPIN_MS } from '../../../shared/games/jottomania/rules/constants';
import { brass, electricPiano, pizzicato, slapBass, strings } from '../instruments/band';
import { bell, coins, glockenspiel, xylophone } from '../instruments/bells';
import { slideWhistle, whoosh } from '../instruments/cartoon';
import { crash, knock, snare, timpani, woodblock } from '../instruments/drums';
import type { Score } from '../mixer';
import { beat, chord, phrase, pitch } from '../notation';

const PEGS = 46;

/** Pegs strike the pointer, slowing as the wheel does, over a chord that waits to resolve. */
function wheel(): Score {
  const seconds = SPIN_MS / 1000;
  const strikes = range(PEGS).map((peg) => seconds * (1 - Math.sqrt(1 - peg / PEGS)));
  return {
    seconds,
    tracks: [
      { sound: whoosh(400, 2200, 0.7), gain: 0.25 },
      { sound: chord(strings, 'A3+D4+E4+A4', seconds - 0.6), gain: 0.22, room: 0.5 },
      ...strikes.flatMap((at, peg) => [
        { sound: knock(2400, 0.03), at, gain: 0.6 },
        { sound: woodblock(pitch(peg % 2 === 0 ? 'A5' : 'D6')), at, gain: 0.45 },
      ]),
    ],
  };
}

function letter(): Score {
  return {
    seconds: 0.3,
    tracks: [
      { sound: knock(1900, 0.03), gain: 0.5 },
      { sound: chord(xylophone, 'D5+A5', 0.1), gain: 0.6, room: 0.5 },
      { sound: chord(electricPiano, 'D4', 0.1), gain: 0.4 },
    ],
  };
}

/** Five tiles turn, and a bell gives the count. */
function clue(): Score {
  return {
    seconds: 1.1,
    tracks: [
      { sound: phrase(xylophone, 0.045, 'D5 E5 F#5 A5 B5'), gain: 0.45 },
      { sound: chord(pizzicato, 'D3+A3+F#4', 0.2), at: 0.23, gain: 0.45 },
      { sound: chord(bell, 'A5+D6', 0.1), at: 0.23, gain: 0.45, room: 0.6 },
    ],
  };
}

function bankrupt(): Score {
  return {
    seconds: 1.9,
    tracks: [
      { sound: slideWhistle(1500, 220, 0.75), gain: 0.4 },
      { sound: coins(12, 0.7), gain: 0.2 },
      { sound: chord(brass, 'D3+F3+G#3', 0.6), at: 0.75, gain: 0.6 },
      { sound: timpani(pitch('D2')), at: 0.75, gain: 0.5 },
      { sound: crash(0.9), at: 0.75, gain: 0.12 },
    ],
  };
}

function hurry(): Score {
  return {
    seconds: 1.4,
    tracks: [
      { sound: phrase(brass, 0.1, 'D4+A4 D4+A4 E4+B4 F#4+A4+D5:4'), gain: 0.6 },
      { sound: phrase(slapBass, 0.1, 'D2 D2 A2 D2:4'), gain: 0.4, room: 0 },
      { sound: beat(snare(), 0.05, 'xoxoxxX'), gain: 0.3 },
      { sound: phrase(glockenspiel, 0.06, 'A6 D7 A6 D7 A6 D7'), at: 0.3, gain: 0.15 },
    ],
  };
}

export const JOTTOMANIA_SCORES = {
  'jotto-wheel': wheel,
  'jotto-letter': letter,
  'jotto-clue': clue,
  'jotto-bankrupt': bankrupt,
  'jotto-hurry': hurry,
};
