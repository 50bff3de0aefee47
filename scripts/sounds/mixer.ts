import { reverb } from './dsp/reverb';
import { addInto, toSamples, type Signal } from './dsp/signal';

export interface Track {
  sound: Signal;
  gain: number;
  /** When it starts, in seconds. */
  at?: number;
  /** From -1 (left) to 1 (right). Effects are mono, so only music needs it. */
  pan?: number;
  /** How much goes to the reverb, from 0 to 1. */
  room?: number;
}

export interface Score {
  seconds: number;
  tracks: Track[];
  loops?: boolean;
}

const DEFAULT_ROOM = 0.3;
const LONGEST_REVERB_SECONDS = 1.4;
const LOOP_TAIL_SECONDS = 3;

function mixSide(score: Score, side: 'left' | 'right', panGain: (pan: number) => number): Signal {
  const length = toSamples(score.seconds);
  const dry = new Float32Array(length + (score.loops ? toSamples(LOOP_TAIL_SECONDS) : 0));
  const send = new Float32Array(dry.length);
  for (const { sound, gain, at = 0, pan = 0, room = DEFAULT_ROOM } of score.tracks) {
    addInto(dry, sound, toSamples(at), gain * panGain(pan));
    addInto(send, sound, toSamples(at), gain * room);
  }
  // A short cue gets a small room, so that its echoes die before the file ends.
  addInto(dry, reverb(send, side, Math.min(LONGEST_REVERB_SECONDS, 0.7 * score.seconds)));
  const mixed = dry.slice(0, length);
  // What rings past a loop's end is heard over its beginning.
  addInto(mixed, dry.subarray(length));
  return mixed;
}

export function mixMono(score: Score): Signal[] {
  return [mixSide(score, 'left', () => 1)];
}

export function mixStereo(score: Score): Signal[] {
  return [
    mixSide(score, 'left', (pan) => Math.sqrt(1 - pan)),
    mixSide(score, 'right', (pan) => Math.sqrt(1 + pan)),
  ];
}
