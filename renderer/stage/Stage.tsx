import { useLayoutEffect, useRef, useState, type ReactNode } from 'react';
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

/** Lets a screen be designed at 1920×1080 and fit any box. The backdrop fills what is left over. */
export function Stage({ calm, picture, children }: { calm: boolean; picture?: string; children: ReactNode }) {
  const frame = useRef<HTMLDivElement>(null);
  const [zoom, setZoom] = useState(0);

  useLayoutEffect(() => {
    const element = frame.current as HTMLDivElement;
    const measure = (): void =>
      setZoom(Math.min(element.clientWidth / STAGE_WIDTH, element.clientHeight / STAGE_HEIGHT));
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);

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
        </div>
      )}
    </div>
  );
}
