import { say } from '@shared/games/whammy/words';
import type { ReactNode } from 'react';
import { Gremlin, scurry } from '../character/Gremlin';
import { Art, Cel, Lettering, Tube } from '../drawing';
import { Burst } from '../motion/Burst';
import { shownUntil, wobble } from '../motion/curve';
import { Joint } from '../motion/Joint';
import { INK, LIME, RED, SNOW, STEEL } from '../palette';
import { Banknote, Coin } from '../props/effects';
import { MoneyBag } from '../props/MoneyBag';
import { FLOOR, POP_IN, type RoutineProps } from './staging';

const DINER_X = 400;
const PLATE_X = 850;

function Fork(): ReactNode {
  return (
    <Art>
      <g transform="rotate(28)">
        <Tube d="M0 30V-150M-22-150V-116Q-22-92 0-92Q22-92 22-116V-150" width={9} color={STEEL.base} />
      </g>
    </Art>
  );
}

function Knife(): ReactNode {
  return (
    <Art>
      <g transform="rotate(28)">
        <Cel d="M-8-36V-160Q34-130 24-44Z" paint={STEEL} shade="M-8-36V-160L4-148V-39Z" />
        <Tube d="M0 30V-34" width={14} color={RED.base} />
      </g>
    </Art>
  );
}

function Napkin(): ReactNode {
  return (
    <Art>
      <Cel d="M-46-48H46Q34 0 0 22Q-34 0-46-48Z" paint={SNOW}>
        <path
          d="M-38-22H38M-24-2H24M-14-46V10M14-46V10"
          stroke={RED.base}
          strokeWidth={8}
          strokeLinecap="butt"
        />
      </Cel>
    </Art>
  );
}

function Burp(): ReactNode {
  return (
    <Art>
      <Cel
        d="M-190 50L-118 4L-146-40L-90-46L-84-94L-32-68L8-106L40-66L100-88L100-40L154-20L114 16L136 64L74 58L46 100L4 64L-50 90L-72 48Z"
        paint={LIME}
      />
      <Lettering y={-2} size={72} color={INK}>
        {say('burp')}
      </Lettering>
    </Art>
  );
}

export function Munch({ amount }: RoutineProps): ReactNode {
  const run = scurry(0.06, 0.66);
  return (
    <>
      <Joint
        x={PLATE_X}
        y={FLOOR}
        scale={{ ...POP_IN, 2: 1, 2.2: [0, 'in'] }}
        turn={{ 1.25: 0, 1.38: -14, 1.5: 8, 1.62: -4, 1.74: 0 }}
      >
        <Art>
          <Cel d="M-204-16H204Q170 20 90 20H-90Q-170 20-204-16Z" paint={STEEL} shine="M-160-2H-60" />
        </Art>
      </Joint>
      <Joint
        x={{
          0: -280,
          0.7: [DINER_X + 60, 'out'],
          1.05: DINER_X + 40,
          1.25: DINER_X + 130,
          1.55: DINER_X,
          2.88: DINER_X,
          3.38: [1480, 'in'],
        }}
        y={FLOOR - 200}
        turn={{ 0.5: 8, 0.75: -5, 0.9: 0, 1.1: -8, 1.25: 12, 1.5: 0, 2.75: 0, 2.9: -14, 3.38: [300, 'in'] }}
      >
        <Joint
          y={200}
          scale={1.25}
          squash={{
            1.5: 0,
            1.75: -0.05,
            1.86: 0.18,
            ...wobble(1.96, 2.3, -0.02, 0.08, 0.085),
            2.42: 0.16,
            2.52: -0.1,
            2.75: 0,
          }}
        >
          <Gremlin
            face={{ 0: 'eager', 1.4: 'gape', 1.84: 'chew', 2.46: 'laugh' }}
            headScale={{ 1.35: 1, 1.6: 1.28, 1.82: 1.3, 1.95: 1.1, 2.3: 1.1, 2.42: 1 }}
            headTurn={{ 1.8: 0, ...wobble(1.9, 2.3, -6, 6, 0.1), 2.52: -12, 2.8: 0 }}
            bellyScale={{ 2.2: 1, 2.42: 1.65, 2.55: 1.45 }}
            leftArm={{
              turn: { ...wobble(0, 1.1, 20, -6, 0.12), 1.5: 20, 2.3: 20, 2.5: -10 },
              holds: <Knife />,
            }}
            rightArm={{
              turn: {
                ...wobble(0, 0.9, -6, 20, 0.12),
                1.1: -20,
                1.25: [52, 'in'],
                1.42: 10,
                2.3: 20,
                2.5: -10,
              },
              holds: <Fork />,
            }}
            leftLeg={run}
            rightLeg={run}
            onBelly={<Napkin />}
          />
        </Joint>
      </Joint>
      <Joint
        x={{ 1.3: PLATE_X, 1.7: DINER_X }}
        y={{ 1.3: FLOOR - 154, 1.5: [160, 'out'], 1.76: [420, 'in'], 1.84: 430 }}
        turn={{ 1.3: 0, 1.84: [-30, 'steady'] }}
        scale={{ ...POP_IN, 1.45: 1, 1.76: [0.55, 'steady'], 1.84: 0.3 }}
        opacity={shownUntil(1.84)}
      >
        <Joint y={140}>
          <MoneyBag amount={amount} />
        </Joint>
      </Joint>
      <Burst x={DINER_X} y={370} at={1.86} seconds={0.65} count={4} reach={460} fan={[-115, 115]} fall={180}>
        <Banknote />
      </Burst>
      <Burst
        x={DINER_X + 30}
        y={360}
        at={2.48}
        seconds={0.7}
        count={4}
        reach={420}
        fan={[60, 110]}
        fall={200}
      >
        <Coin />
      </Burst>
      <Joint
        x={810}
        y={210}
        turn={-8}
        scale={{ 2.45: 0, 2.56: [1.25, 'out'], 2.66: 1.1, 2.95: 1.15, 3.05: [0, 'in'] }}
      >
        <Burp />
      </Joint>
    </>
  );
}
