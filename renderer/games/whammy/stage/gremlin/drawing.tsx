import type { ReactNode, SVGProps } from 'react';
import styles from './gremlin.module.css';
import { INK, type Paint } from './palette';

const OUTLINE = 6;

/** What every shape inherits: a bold, round outline and no fill. */
export const INKED: SVGProps<SVGSVGElement> = {
  fill: 'none',
  stroke: INK,
  strokeWidth: OUTLINE,
  strokeLinecap: 'round',
  strokeLinejoin: 'round',
};

/** A static drawing whose origin is the joint it hangs on. */
export function Art({ children }: { children: ReactNode }): ReactNode {
  return (
    <svg className={styles.art} {...INKED}>
      {children}
    </svg>
  );
}

interface CelProps {
  d: string;
  paint: Paint;
  /** The shadow's shape. */
  shade?: string;
  /** The highlight's line. */
  shine?: string;
  /** Markings, which go under the outline. */
  children?: ReactNode;
}

/** An outlined shape with a flat shadow and highlight. */
export function Cel({ d, paint, shade, shine, children }: CelProps): ReactNode {
  return (
    <>
      <path d={d} fill={paint.base} stroke="none" />
      {shade && <path d={shade} fill={paint.shade} stroke="none" />}
      {children}
      {shine && <path d={shine} stroke={paint.light} strokeWidth={7} />}
      <path d={d} />
    </>
  );
}

interface TubeProps {
  d: string;
  width: number;
  color: string;
  stripe?: string;
}

/** An outlined line: a limb, hose or rope. */
export function Tube({ d, width, color, stripe }: TubeProps): ReactNode {
  return (
    <>
      <path d={d} strokeWidth={width + 2 * OUTLINE - 1} />
      <path d={d} strokeWidth={width} stroke={color} />
      {stripe && (
        <path d={d} strokeWidth={width} stroke={stripe} strokeLinecap="butt" strokeDasharray="13 15" />
      )}
    </>
  );
}

/** Draws the right half of something, and its reflection. */
export function BothSides({ children }: { children: ReactNode }): ReactNode {
  return (
    <>
      <g transform="scale(-1 1)">{children}</g>
      {children}
    </>
  );
}

interface LetteringProps {
  y: number;
  size: number;
  color: string;
  children: string;
}

export function Lettering({ y, size, color, children }: LetteringProps): ReactNode {
  return (
    <text className={styles.lettering} y={y + size * 0.35} fontSize={size} fill={color}>
      {children}
    </text>
  );
}
