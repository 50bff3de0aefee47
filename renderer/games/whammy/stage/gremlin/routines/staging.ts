import type { Curve } from '../motion/curve';

export interface RoutineProps {
  amount: string;
}

/** Where feet and props stand on the stage. */
export const FLOOR = 568;

/** The scale of a prop popping into view as the routine opens. */
export const POP_IN: Curve = { 0: 0.01, 0.2: [1.12, 'out'], 0.32: 1 };

/** The squash of something that lands at `time` and springs back. */
export function landing(time: number, force = 0.2): Curve {
  return { [time - 0.02]: 0, [time + 0.06]: [force, 'out'], [time + 0.17]: -force / 3, [time + 0.27]: 0 };
}
