import type { ReactNode } from 'react';
import { Art } from '../drawing';
import { Joint, type StyleWithVariables } from './Joint';
import styles from './motion.module.css';

interface BurstProps {
  x: number;
  y: number;
  at: number;
  seconds: number;
  count: number;
  reach: number;
  /** The fan of directions, in degrees clockwise from straight up. */
  fan?: readonly [from: number, to: number];
  /** How far each piece sinks after its flight. */
  fall?: number;
  spin?: number;
  /** Seconds between one piece and the next. */
  stagger?: number;
  /** Plays backwards, drawing the pieces in. */
  inward?: boolean;
  children: ReactNode;
}

/** Spreads values evenly between 0 and 1, in the same way every time. */
const scatter = (index: number): number => (index * 0.618 + 0.8) % 1;

/** Flings copies of one drawing out from a point. */
export function Burst(props: BurstProps): ReactNode {
  const { x, y, at, seconds, count, reach, inward, children } = props;
  const { fan: [from, to] = [-180, 180], fall = 0, spin = 160, stagger = 0 } = props;
  return (
    <Joint x={x} y={y}>
      {Array.from({ length: count }, (_, index) => {
        const angle = ((from + ((to - from) * (index + 0.5)) / count) * Math.PI) / 180;
        const distance = reach * (0.55 + 0.45 * scatter(index));
        const dx = Math.sin(angle) * distance;
        const dy = -Math.cos(angle) * distance;
        const turn = spin * (index % 2 === 0 ? 1 : -1) * (0.4 + scatter(index + 1));
        const size = 0.75 + 0.4 * scatter(index * 2);
        const style: StyleWithVariables = {
          '--peak': `translate(${dx}px, ${dy}px) rotate(${turn / 2}deg) scale(${size})`,
          '--rest': `translate(${dx * 1.15}px, ${dy * 1.15 + fall}px) rotate(${turn}deg) scale(${size * 0.7})`,
          animationDelay: `${at + index * stagger}s`,
          animationDuration: `${seconds * (0.8 + 0.2 * scatter(index + 2))}s`,
          animationDirection: inward ? 'reverse' : 'normal',
        };
        return (
          <div key={index} className={styles.particle} style={style}>
            <Art>{children}</Art>
          </div>
        );
      })}
    </Joint>
  );
}
