import type { Mess } from '@shared/games/whammy/rules/routines';
import { type ComponentType, type ReactNode, useDeferredValue } from 'react';
import styles from './gremlin.module.css';
import { FeatherMess } from './messes/FeatherMess';
import { FlourMess } from './messes/FlourMess';
import { GooMess } from './messes/GooMess';

const OVERLAYS: Record<Mess, ComponentType> = { goo: GooMess, flour: FlourMess, feathers: FeatherMess };

/** A 560×860 overlay for a podium: played once from mount, and clear by `MESS_MS`. */
export function PodiumMess({ name }: { name: Mess }): ReactNode {
  const Overlay = OVERLAYS[name];
  const isReady = useDeferredValue(true, false);
  return (
    <div className={styles.podium} aria-hidden>
      {isReady && <Overlay />}
    </div>
  );
}
