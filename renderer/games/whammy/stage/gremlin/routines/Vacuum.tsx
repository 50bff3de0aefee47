import type { ReactNode } from 'react';
import { Gremlin, scurry } from '../character/Gremlin';
import { Art, Cel, Lettering, Tube } from '../drawing';
import { Burst } from '../motion/Burst';
import { shownUntil, wobble } from '../motion/curve';
import { Joint } from '../motion/Joint';
import { BLUE, GOLD, GREEN, LINEN, RED, SILK, STEEL } from '../palette';
import { Banknote } from '../props/effects';
import { MoneyBag } from '../props/MoneyBag';
import { FLOOR, POP_IN, type RoutineProps } from './staging';
import { currencySign } from '@shared/kit/money';

function Cleaner(): ReactNode {
  return (
    <>
      <Joint
        x={-10}
        y={-116}
        scale={{ 1: 0.5, 1.8: 0.62, 2: [1.3, 'out'], ...wobble(2.12, 2.72, 1.05, 1.16, 0.15) }}
      >
        <Art>
          <Cel
            d="M-20 0C-110-50-96-170 0-170C96-170 110-50 20 0Z"
            paint={LINEN}
            shade="M20 0C110-50 96-170 0-170C70-150 80-60-20 0Z"
            shine="M-60-104Q-54-136-28-148"
          />
          <Lettering y={-88} size={110} color={GREEN.shade}>
            {currencySign()}
          </Lettering>
        </Art>
      </Joint>
      <Art>
        <Tube
          d="M70-64C130-70 120-12 200-16S300-90 372-128"
          width={26}
          color={BLUE.base}
          stripe={BLUE.shade}
        />
        <rect x={-38} y={-130} width={56} height={24} rx={8} fill={STEEL.base} />
        <Cel
          d="M-88-24Q-100-112-20-112Q84-112 88-24Z"
          paint={RED}
          shade="M-88-24L-89-46H84L88-24Z"
          shine="M-70-72Q-62-94-34-96"
        />
        <path d="M20-86V-64M38-82V-64M56-74V-64" />
        {[-50, 50].map((x) => (
          <g key={x}>
            <circle cx={x} cy={-22} r={24} fill={SILK.base} />
            <circle cx={x} cy={-22} r={9} fill={GOLD.base} strokeWidth={4} />
          </g>
        ))}
      </Art>
    </>
  );
}

function Nozzle(): ReactNode {
  return (
    <Art>
      <Cel
        d="M-34-14H30Q84-18 112-66V66Q84 18 30 14H-34Z"
        paint={STEEL}
        shade="M-34 4H30Q84 6 112 30V66Q84 18 30 14H-34Z"
        shine="M44-8Q70-12 88-26"
      />
      <ellipse cx={114} rx={22} ry={68} fill={RED.base} />
      <ellipse cx={117} rx={10} ry={52} fill={SILK.shade} strokeWidth={4} />
    </Art>
  );
}

export function Vacuum({ amount }: RoutineProps): ReactNode {
  const run = { ...scurry(0.06, 0.66), ...scurry(2.9, 3.3) };
  return (
    <>
      <Joint
        x={{ 1: 915, 1.5: 890, 1.6: 925, 1.85: [670, 'in'] }}
        y={{ 1.55: FLOOR - 140, 1.85: FLOOR - 160 }}
        turn={{ 1: 0, ...wobble(1.1, 1.6, -10, -3, 0.07), 1.75: -70 }}
        scale={{ ...POP_IN, 1.65: 1, 1.87: [0.15, 'in'] }}
        squash={{ 1.55: 0, 1.78: -0.4 }}
        opacity={shownUntil(1.87)}
      >
        <Joint y={140}>
          <MoneyBag amount={amount} />
        </Joint>
      </Joint>
      <Joint
        x={{
          0: -330,
          0.7: [385, 'out'],
          1.8: 395,
          1.95: [375, 'out'],
          2.7: 470,
          2.88: 410,
          3.35: [1560, 'in'],
        }}
        y={FLOOR}
      >
        <Joint x={-235}>
          <Cleaner />
        </Joint>
        <Joint
          scale={1.25}
          turn={{
            0.5: 7,
            0.72: -7,
            0.9: 0,
            ...wobble(1, 1.75, -1, -3, 0.06),
            1.9: -9,
            2.15: 0,
            2.7: 0,
            2.88: -8,
            3: 8,
          }}
          squash={{ 1.8: 0, ...wobble(1.9, 2.7, 0.09, -0.05, 0.13), 2.88: 0.14, 3: -0.04 }}
        >
          <Gremlin
            face={{ 0: 'eager', 1: 'sneer', 1.9: 'laugh', 2.7: 'grin' }}
            headTurn={{ 0.9: 0, 1.2: 7, 1.8: 7, ...wobble(2, 2.6, -10, -2, 0.15), 2.8: 0 }}
            leftArm={{ turn: { 1.9: 30, ...wobble(2.05, 2.65, -25, 5, 0.15), 2.9: 30 } }}
            rightArm={{ turn: -4, holds: <Nozzle /> }}
            tail={-24}
            leftLeg={run}
            rightLeg={run}
          />
        </Joint>
      </Joint>
      <Burst
        x={690}
        y={420}
        at={0.9}
        seconds={0.3}
        count={6}
        reach={190}
        fan={[130, 20]}
        spin={0}
        stagger={0.11}
        inward
      >
        <path d="M-50 6Q0-10 36 0C62 6 62-30 40-24M-30 26Q4 16 30 22" stroke={BLUE.light} strokeWidth={7} />
      </Burst>
      <Burst
        x={700}
        y={412}
        at={0.95}
        seconds={0.45}
        count={5}
        reach={300}
        fan={[10, 50]}
        stagger={0.1}
        inward
      >
        <Banknote />
      </Burst>
    </>
  );
}
