import { ring } from '../dsp/oscillators';
import { layer, type Signal } from '../dsp/signal';
import { brass, slapBass } from '../instruments/band';
import { bell, coins } from '../instruments/bells';
import { cymbalRoll, kick, knock, timpani, woodblock } from '../instruments/drums';
import type { Score } from '../mixer';
import { beat, phrase, pitch } from '../notation';
import { finale } from './finale';

function vaultDoor(): Signal {
  const steel = ring(pitch('D3'), [
    [1, 0.4, 0.5],
    [2.43, 0.35, 0.45],
    [3.87, 0.3, 0.35],
    [6.1, 0.2, 0.25],
    [9.4, 0.15, 0.15],
  ]);
  return layer(steel, kick(), knock(900, 0.12));
}

/** Coins pour in and the door shuts on them. */
export function bankDeposit(): Score {
  return {
    seconds: 1.4,
    tracks: [
      { sound: coins(24, 0.65), gain: 0.55 },
      { sound: phrase(bell, 0.12, 'D6 A5 F5 D5'), gain: 0.2 },
      { sound: vaultDoor(), at: 0.68, gain: 0.5, room: 0.5 },
      { sound: woodblock(pitch('A5')), at: 0.86, gain: 0.2 },
    ],
  };
}

/** The dial ratchets, the door swings open and the money pours out. */
export function bankWin(): Score {
  const step = 0.11;
  const opens = 0.3;
  const climb = 'D4+G4+B4:2 G4+B4+D5 G4+B4+E5:2 B4+E5+G5 A4+E5+A5:2 C#5+G5+A5:2';
  return {
    seconds: 3.5,
    tracks: [
      { sound: beat(woodblock(pitch('D6')), 0.05, 'XxXxX'), gain: 0.35, room: 0.15 },
      { sound: vaultDoor(), at: opens, gain: 0.45, room: 0.5 },
      { sound: phrase(brass, step, climb), at: opens, gain: 0.68, room: 0.5 },
      { sound: phrase(slapBass, step, 'G2:3 E2:3 A1:2 A2:2'), at: opens, gain: 0.45, room: 0 },
      { sound: phrase(timpani, step, '-:6 A2:2 A2 A2'), at: opens, gain: 0.25 },
      { sound: cymbalRoll(10 * step), at: opens, gain: 0.12 },
      ...finale(opens + 10 * step, 1.2),
      { sound: coins(44, 1.7), at: opens + 10 * step, gain: 0.4 },
    ],
  };
}
