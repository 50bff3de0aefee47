import type { ReactNode } from 'react';
import { Art, Cel } from '../drawing';
import { Burst } from '../motion/Burst';
import { wobble } from '../motion/curve';
import { Joint } from '../motion/Joint';
import { LIME } from '../palette';
import { Bucket } from '../props/Bucket';
import { Droplet, Splat } from '../props/effects';
import { GooPuddle, GooStream } from '../props/goo';
import { CLEAR_AT, HITS_AT, PODIUM_MIDDLE, lingering } from './timing';

/** The long drips stay at the sides, clear of the score. */
const RUNS = [
  { x: 58, length: 1.25, width: 0.62, seconds: 2.2 },
  { x: 150, length: 0.28, width: 0.5, seconds: 3.4 },
  { x: 410, length: 0.36, width: 0.46, seconds: 3.8 },
  { x: 502, length: 1.05, width: 0.66, seconds: 2.9 },
];

const SPLATS = [
  { x: 170, y: 590, turn: 20, scale: 0.85 },
  { x: 390, y: 670, turn: -50, scale: 0.65 },
];

function Topping(): ReactNode {
  return (
    <Art>
      <Cel
        d="M0-40C70-44 110-10 170-8C240-8 268 20 262 70C258 110 200 120 186 92C172 70 156 110 130 106C100 104 100 70 80 76C60 84 72 150 42 150C12 150 26 84 0 82C-24 82-20 118-46 118C-72 118-64 78-88 78C-106 80-110 108-134 106C-164 102-166 72-184 88C-206 120-260 110-262 66C-266 16-230-6-170-8C-110-10-70-38 0-40Z"
        paint={LIME}
        shade="M258 36Q270 100 222 108Q196 108 186 92C172 70 156 110 130 106C100 104 100 70 80 76Q120 54 136 78Q170 44 204 72Q246 84 258 36Z"
        shine="M-232 40Q-220 16-180 14M-90 0Q-50-20-10-20M38 104V128"
      />
      <circle cx={110} cy={24} r={13} fill={LIME.light} strokeWidth={4} />
      <circle cx={-120} cy={46} r={9} fill={LIME.light} strokeWidth={4} />
    </Art>
  );
}

export function GooMess(): ReactNode {
  return (
    <>
      <Joint x={PODIUM_MIDDLE} y={{ 2.3: 930, 4.6: [820, 'out'] }} opacity={lingering(2.3)}>
        <GooPuddle />
      </Joint>
      <Joint
        x={PODIUM_MIDDLE + 60}
        y={92}
        turn={{ 1.1: 0, 1.35: 16, [HITS_AT]: -125, ...wobble(1.75, 2.35, -112, -128, 0.12) }}
        scale={{ 0.6: 0, 0.85: [0.82, 'out'], 1: 0.75, 2.4: 0.75, 2.6: [0, 'in'] }}
      >
        <Bucket />
      </Joint>
      {RUNS.map(({ x, length, width, seconds }) => (
        <Joint
          key={x}
          x={x}
          y={215}
          scale={width}
          stretch={{ 1.8: 0.1, [1.8 + seconds]: [length / width, 'out'] }}
          opacity={{ ...lingering(1.8), [CLEAR_AT - 0.3]: 0 }}
        >
          <GooStream />
        </Joint>
      ))}
      <Joint x={PODIUM_MIDDLE} y={{ [HITS_AT]: 110, 1.8: [165, 'out'], 2: 155 }} opacity={lingering(HITS_AT)}>
        <Topping />
      </Joint>
      {SPLATS.map(({ x, y, turn, scale }) => (
        <Joint key={x} x={x} y={{ 2: y, [CLEAR_AT]: y + 50 }} opacity={lingering(1.9)}>
          <Art>
            <g transform={`rotate(${turn}) scale(${scale})`}>
              <Splat />
            </g>
          </Art>
        </Joint>
      ))}
      <Burst
        x={PODIUM_MIDDLE}
        y={170}
        at={HITS_AT}
        seconds={1.2}
        count={6}
        reach={210}
        fan={[40, 320]}
        fall={420}
        spin={20}
      >
        <Droplet paint={LIME} />
      </Burst>
    </>
  );
}
