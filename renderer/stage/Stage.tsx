import type { ReactNode } from 'react';
import { type BoxSize, useBoxSize } from './box-size';
import { classes, vars } from './classes';
import styles from './Stage.module.css';

const STAGE_WIDTH = 1920;
const STAGE_HEIGHT = 1080;
/** An iPad's zoom leaves text at its full size. */
const IS_IOS = CSS.supports('-webkit-touch-callout', 'none');

export function Backdrop({ className, children }: { className: string | undefined; children?: ReactNode }) {
  return (
    <div className={classes(styles.set, className)} data-backdrop>
      {children}
    </div>
  );
}

interface StageProps {
  calm: boolean;
  picture?: string;
  /** Fills what is left over on each side, or above and below. It is given that room, in the stage's pixels. */
  beside?: (room: BoxSize) => ReactNode;
  children: ReactNode;
}

/** Lets a screen be designed at 1920×1080 and fit any box. The backdrop fills what is left over. */
export function Stage({ calm, picture, beside, children }: StageProps) {
  const [frame, { width, height }] = useBoxSize();
  const zoom = Math.min(width / STAGE_WIDTH, height / STAGE_HEIGHT);

  // Zoom, not a transform: layers are then drawn at the size that they are seen, sharp and no larger.
  return (
    <div
      ref={frame}
      className={styles.frame}
      data-calm={calm ? '' : undefined}
      style={picture ? vars({ backdrop: `url("${picture}") center / cover`, sets: 'none' }) : undefined}
    >
      <div className={styles.wall} data-backdrop />
      {zoom > 0 && (
        <div
          className={styles.stage}
          style={{ width: STAGE_WIDTH, height: STAGE_HEIGHT, ...(IS_IOS ? { scale: zoom } : { zoom }) }}
        >
          {children}
          {beside?.({ width: (width / zoom - STAGE_WIDTH) / 2, height: (height / zoom - STAGE_HEIGHT) / 2 })}
        </div>
      )}
    </div>
  );
}
