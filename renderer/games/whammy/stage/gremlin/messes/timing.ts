import { MESS_MS } from '@shared/games/whammy/rules/routines';
import { type Curve, shown } from '../motion/curve';

export const HITS_AT = 1.6;
export const CLEAR_AT = MESS_MS / 1000 - 0.1;
export const PODIUM_MIDDLE = 280;

/** The opacity of a piece of mess that arrives at `time` and stays until the clean-up. */
export function lingering(time: number): Curve {
  return { ...shown(time), [CLEAR_AT - 0.9]: 1, [CLEAR_AT]: 0 };
}
