import type { ReactNode } from 'react';
import { Art, Cel } from '../drawing';
import { Burst } from '../motion/Burst';
import { Joint } from '../motion/Joint';
import { SNOW } from '../palette';
import { Poof, Puff } from '../props/effects';
import { FlourSack } from '../props/FlourSack';
import { Dropped } from './Dropped';
import { CLEAR_AT, HITS_AT, PODIUM_MIDDLE, lingering } from './timing';

const GOLDEN_ANGLE = 2.4;

/** Specks on a sunflower spiral, which thin out towards its rim without ever lining up. */
function Specks({ count, radius, size }: { count: number; radius: number; size: number }): ReactNode {
  return Array.from({ length: count }, (_, index) => {
    const out = (index + 1) / count;
    const distance = radius * out * (1 - 0.12 * ((index * 7) % 3));
    return (
      <circle
        key={index}
        cx={Math.cos(index * GOLDEN_ANGLE) * distance}
        cy={Math.sin(index * GOLDEN_ANGLE) * distance}
        r={1.5 + size * (1 - out) ** 2}
        fill={SNOW.base}
        stroke="none"
      />
    );
  });
}

const PATCHES = [
  { x: 100, y: 235, radius: 95, turn: -30 },
  { x: 465, y: 250, radius: 80, turn: 50 },
  { x: 380, y: 560, radius: 140, turn: -18 },
];

const HANDPRINTS = [
  { x: 120, y: 560, turn: -22, at: 2.3 },
  { x: 210, y: 665, turn: 16, at: 2.55 },
];

function Handprint({ turn }: { turn: number }): ReactNode {
  return (
    <Art>
      <g transform={`rotate(${turn})`}>
        <Specks count={30} radius={85} size={3} />
        <ellipse rx={30} ry={27} fill={SNOW.base} stroke="none" />
        <path d="M-20-36L-28-62M4-40V-72M26-34L38-58M-38-2L-58-14" stroke={SNOW.base} strokeWidth={17} />
      </g>
    </Art>
  );
}

function Heap(): ReactNode {
  return (
    <Art>
      <Cel
        d="M-250 0C-220-40-170-30-130-50C-80-66-50-120 0-120C56-120 80-66 130-54C180-36 220-44 250 0Q220 26 180 12Q140 36 90 16Q40 40-10 18Q-70 38-120 14Q-200 32-250 0Z"
        paint={SNOW}
        shade="M0-120C56-120 80-66 130-54C180-36 220-44 250 0Q220 26 180 12Q140 36 90 16Q140-6 90-32Q50-60 0-120Z"
      />
      <path d="M-120-16h1M-60-44h1M-30-10h1M20-50h1M-180-6h1" stroke={SNOW.shade} strokeWidth={9} />
    </Art>
  );
}

// Lingering patches are drawn at their final angle and size, since a rotated or scaled layer costs three times as much.
export function FlourMess(): ReactNode {
  return (
    <>
      {PATCHES.map(({ x, y, radius, turn }) => (
        <Joint key={x} x={x} y={y} opacity={lingering(1.7)}>
          <Art>
            <g transform={`rotate(${turn}) scale(1 0.65)`}>
              <Specks count={120} radius={radius * 1.15} size={12} />
            </g>
          </Art>
        </Joint>
      ))}
      {HANDPRINTS.map(({ x, y, turn, at }) => (
        <Joint key={x} x={x} y={y} opacity={lingering(at)}>
          <Handprint turn={turn} />
        </Joint>
      ))}
      <Joint x={PODIUM_MIDDLE} y={170} opacity={lingering(1.7)}>
        <Heap />
      </Joint>
      <Joint x={PODIUM_MIDDLE} y={{ 2: 980, 4.5: [840, 'out'] }} opacity={lingering(2)}>
        <Heap />
      </Joint>
      {[170, 390].map((x, index) => (
        <Joint key={x} x={x} y={{ 1.8: 260, [CLEAR_AT - index]: [720, 'out'] }} opacity={lingering(1.8)}>
          <Art>
            <Specks count={36} radius={140} size={3} />
          </Art>
        </Joint>
      ))}
      <Dropped>
        <FlourSack />
      </Dropped>
      <Burst x={PODIUM_MIDDLE} y={260} at={HITS_AT} seconds={1.3} count={4} reach={170} fall={260} spin={50}>
        <Puff />
      </Burst>
      <Poof x={PODIUM_MIDDLE} y={260} at={HITS_AT} scale={1.45} />
    </>
  );
}
