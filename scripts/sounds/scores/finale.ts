import { brass, slapBass, strings } from '../instruments/band';
import { glockenspiel } from '../instruments/bells';
import { crash, kick, timpani } from '../instruments/drums';
import type { Track } from '../mixer';
import { chord, phrase } from '../notation';

/** The whole band on a held D major chord, which is how every celebration ends. */
export function finale(at: number, seconds: number): Track[] {
  return [
    { sound: chord(brass, 'F#5+A5+D6', seconds), at, gain: 0.62, pan: 0.25, room: 0.5 },
    { sound: chord(brass, 'D3+A3+F#4+D5', seconds), at, gain: 0.48, pan: -0.35, room: 0.5 },
    { sound: chord(strings, 'A4+D5+E5+F#5', seconds), at, gain: 0.18, pan: -0.5, room: 0.7 },
    { sound: chord(slapBass, 'D2', seconds), at, gain: 0.45, room: 0 },
    { sound: chord(timpani, 'D3', seconds), at, gain: 0.35 },
    { sound: kick(), at, gain: 0.45, room: 0 },
    { sound: crash(seconds + 0.9), at, gain: 0.3, pan: -0.4 },
    {
      sound: phrase(glockenspiel, 0.06, 'D6 E6 F#6 A6 B6 D7 E7 F#7 A7'),
      at,
      gain: 0.16,
      pan: 0.6,
      room: 0.7,
    },
  ];
}
