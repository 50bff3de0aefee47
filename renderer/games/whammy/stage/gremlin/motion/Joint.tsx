import { type CSSProperties, type ReactNode, createContext, use } from 'react';
import { type Channel, firstValue, timingOf } from './curve';
import styles from './motion.module.css';

/** How the joints inside play their curves. `still` holds each curve's first value, and needs no layers. */
export const Playback = createContext<'once' | 'loop' | 'still'>('once');

export type StyleWithVariables = CSSProperties & Record<`--${string}`, string>;

/** The channels in nesting order, outermost first. */
const CHANNELS = ['x', 'y', 'turn', 'scale', 'stretch', 'squash', 'opacity'] as const;
type ChannelName = (typeof CHANNELS)[number];

/**
 * Chromium draws the layers under a pure 2D scale into a buffer first, which doubles the cost of a frame
 * without a graphics card. A turn too small to see avoids that.
 */
const scaled = (x: number, y: number): string => `scale(${x}, ${y}) rotate(0.001deg)`;

const CSS_VALUE: Record<ChannelName, (value: number) => string> = {
  x: (pixels) => `translateX(${pixels}px)`,
  y: (pixels) => `translateY(${pixels}px)`,
  turn: (degrees) => `rotate(${degrees}deg)`,
  scale: (factor) => scaled(factor, factor),
  stretch: (factor) => scaled(1, factor),
  squash: (amount) => scaled(1 + amount, 1 - amount),
  opacity: String,
};

interface ChannelProps {
  name: ChannelName;
  channel: Channel;
  children: ReactNode;
}

function ChannelElement({ name, channel, children }: ChannelProps): ReactNode {
  const playback = use(Playback);
  const toCss = CSS_VALUE[name];
  if (typeof channel === 'number' || playback === 'still') {
    const style = { [name === 'opacity' ? 'opacity' : 'transform']: toCss(firstValue(channel)) };
    return (
      <div className={styles.joint} style={style}>
        {children}
      </div>
    );
  }
  const { start, duration, low, high, easing } = timingOf(channel);
  const style: StyleWithVariables = {
    '--low': toCss(low),
    '--high': toCss(high),
    animationDelay: `${start}s`,
    animationDuration: `${duration}s`,
    animationTimingFunction: easing,
    animationIterationCount: playback === 'loop' ? 'infinite' : 1,
  };
  return (
    <div className={name === 'opacity' ? styles.fading : styles.moving} style={style}>
      {children}
    </div>
  );
}

interface JointProps extends Partial<Record<ChannelName, Channel>> {
  /** Flips left for right after `x` and `y`, so that a turn is mirrored along with the art. */
  mirrored?: boolean;
  children: ReactNode;
}

/**
 * A pivot of the rig. Each channel has an element of its own, because the compositor runs only one
 * transform animation on each. Keep `opacity` for art with no moving parts: fading a group is slow.
 */
export function Joint({ mirrored = false, children, ...channels }: JointProps): ReactNode {
  return CHANNELS.reduceRight<ReactNode>((inner, name) => {
    const channel = channels[name];
    const content =
      mirrored && name === 'y' ? (
        <div className={styles.joint} style={{ transform: scaled(-1, 1) }}>
          {inner}
        </div>
      ) : (
        inner
      );
    if (channel === undefined) return content;
    return (
      <ChannelElement name={name} channel={channel}>
        {content}
      </ChannelElement>
    );
  }, children);
}
