import type { ReactNode } from 'react';
import { Gremlin } from '../character/Gremlin';
import { Art, Cel, Tube } from '../drawing';
import { Burst } from '../motion/Burst';
import { type Curve, wobble } from '../motion/curve';
import { Joint } from '../motion/Joint';
import { BLUE, GOLD, PINK, type Paint, RED, WHITE } from '../palette';
import { Coin } from '../props/effects';
import { BAG_NECK, MoneyBag } from '../props/MoneyBag';
import { FLOOR, POP_IN, type RoutineProps } from './staging';

const BAG_X = 740;

/** A balloon, with its knot at the origin. */
function Rubber({ paint }: { paint: Paint }): ReactNode {
  return (
    <>
      <path d="M0-14L-13 4H13Z" fill={paint.shade} strokeWidth={5} />
      <Cel
        d="M0-12C-44-26-76-66-76-108C-76-204 76-204 76-108C76-66 44-26 0-12Z"
        paint={paint}
        shade="M0-12C44-26 76-66 76-108Q76-150 44-170Q80-80-22-22Z"
        shine="M-54-112Q-52-146-24-158"
      />
    </>
  );
}

const BUNCH = [
  { paint: BLUE, angle: -26, string: 130 },
  { paint: GOLD, angle: 12, string: 170 },
  { paint: PINK, angle: -8, string: 80 },
];

function Bunch(): ReactNode {
  return (
    <Joint turn={wobble(0, 3.4, 28, 36, 0.42)} scale={0.9}>
      <Art>
        {BUNCH.map(({ paint, angle, string }) => (
          <g key={angle} transform={`rotate(${-angle}) translate(0 ${-string})`}>
            <path d={`M0 0V${string}`} stroke={WHITE} strokeWidth={4} />
            <Rubber paint={paint} />
          </g>
        ))}
      </Art>
    </Joint>
  );
}

function Crook(): ReactNode {
  return (
    <Art>
      <Tube d="M-26 6L150-24C186-30 192 18 160 22" width={11} color={WHITE} stripe={RED.base} />
    </Art>
  );
}

/** The bag and the gremlin drift off together, so they share these curves. */
const DRIFT_X: Curve = { 1.8: 0, 2.7: 40, 3.38: [260, 'in'] };
const DRIFT_Y: Curve = { 1.75: 0, 2.1: -70, 2.4: -45, 2.65: -70, 3.38: [-680, 'in'] };

/** The gremlin floats down, hooks the bag, and heaves until one more balloon lifts them both. */
export function Balloon({ amount }: RoutineProps): ReactNode {
  const dangle = wobble(0, 3.4, 14, -26, 0.22);
  return (
    <>
      <Joint x={DRIFT_X} y={DRIFT_Y}>
        <Joint x={BAG_X} y={FLOOR - BAG_NECK} turn={{ 1.7: 0, 2.05: -8, 2.4: 7, 2.75: -5, 3.2: 9 }}>
          <Joint
            y={-50}
            scale={{
              0.85: 0,
              1: [0.55, 'out'],
              1.15: 0.48,
              1.3: [1, 'out'],
              1.45: 0.9,
              1.62: [1.5, 'out'],
              1.75: 1.36,
            }}
            squash={wobble(1, 2.8, 0.1, 0.02, 0.15)}
          >
            <Art>
              <Rubber paint={RED} />
            </Art>
          </Joint>
          <Joint y={BAG_NECK} scale={POP_IN} squash={{ 1.3: 0, 1.75: -0.1, 1.95: 0.06, 2.15: 0 }}>
            <MoneyBag amount={amount} />
          </Joint>
        </Joint>
        <Joint
          x={{ 0: -260, 0.85: [420, 'out'] }}
          y={{ 0: -180, 0.8: [330, 'out'], 1: 315 }}
          turn={{ 0: 22, 0.7: -10, 1: 0, 1.8: 0, 2.15: 7, 2.5: -4, 2.9: 8 }}
        >
          <Joint y={225} scale={1.15} squash={{ 0.9: 0, ...wobble(1, 1.75, 0.08, -0.05, 0.15), 2: 0 }}>
            <Gremlin
              face={{ 0: 'eager', 1: 'strain', 1.8: 'laugh', 2.6: 'grin' }}
              headTurn={{ 0.8: 0, 1: 8, 1.7: 8, ...wobble(1.95, 2.55, -9, 0, 0.15) }}
              leftArm={{ turn: -20, holds: <Bunch /> }}
              rightArm={{ turn: { 0.6: 30, 0.9: -16 }, holds: <Crook /> }}
              leftLeg={dangle}
              rightLeg={dangle}
              tail={wobble(0, 3.4, -40, -15, 0.34)}
            />
          </Joint>
        </Joint>
      </Joint>
      <Burst
        x={BAG_X + 40}
        y={470}
        at={2.1}
        seconds={0.6}
        count={5}
        reach={130}
        fan={[110, 250]}
        fall={120}
        stagger={0.12}
      >
        <Coin />
      </Burst>
    </>
  );
}
