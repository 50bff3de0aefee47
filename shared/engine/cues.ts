import type { SoundName } from '../kit/sounds';

/** A one-off animation. Screens forget it after `ms`, and one that connects later never sees it. */
export interface Effect {
  name: string;
  ms: number;
}

/** `after` holds a cue back for so many milliseconds. */
export type Cue = ({ type: 'sound'; name: SoundName } | { type: 'effect'; effect: Effect }) & {
  after?: number;
};
