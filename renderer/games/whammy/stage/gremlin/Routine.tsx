import type { RoutineName } from '@shared/games/whammy/rules/routines';
import { type ComponentType, type ReactNode, useDeferredValue } from 'react';
import styles from './gremlin.module.css';
import { Balloon } from './routines/Balloon';
import { Feathers } from './routines/Feathers';
import { Fishing } from './routines/Fishing';
import { Flour } from './routines/Flour';
import { Goo } from './routines/Goo';
import { Magic } from './routines/Magic';
import { Munch } from './routines/Munch';
import { Rocket } from './routines/Rocket';
import type { RoutineProps } from './routines/staging';
import { Vacuum } from './routines/Vacuum';

const GAGS: Record<RoutineName, ComponentType<RoutineProps>> = {
  vacuum: Vacuum,
  fishing: Fishing,
  magic: Magic,
  rocket: Rocket,
  munch: Munch,
  balloon: Balloon,
  goo: Goo,
  flour: Flour,
  feathers: Feathers,
};

/** The gremlin takes the money on a 1100×600 stage: played once from mount, and empty by `ROUTINE_MS`. */
export function Routine({ name, amount }: { name: RoutineName; amount: string }): ReactNode {
  const Gag = GAGS[name];
  // Render the routine just after the curtain, because its hundreds of shapes would delay that frame.
  const isReady = useDeferredValue(true, false);
  return (
    <div className={styles.stage} aria-hidden>
      {isReady && <Gag amount={amount} />}
    </div>
  );
}
