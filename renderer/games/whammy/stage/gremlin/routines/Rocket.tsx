import type { ReactNode } from 'react';
import { Gremlin, scurry } from '../character/Gremlin';
import { Art, BothSides, Cel, Tube } from '../drawing';
import { Burst } from '../motion/Burst';
import { shown, shownUntil, wobble } from '../motion/curve';
import { Joint } from '../motion/Joint';
import { BLUE, GOLD, RED, SNOW, STEEL, WHITE, WOOD } from '../palette';
import { Puff } from '../props/effects';
import { MoneyBag } from '../props/MoneyBag';
import { FLOOR, POP_IN, type RoutineProps, landing } from './staging';

/** The height at which the rocket's nose spears the bag. */
const SPEARED_AT = 180;

function Flame(): ReactNode {
  return (
    <Art>
      <Cel d="M0-40Q-70-74-150-56L-118-34L-230-22L-170 0L-250 30L-124 32L-146 56Q-60 70 0 40Z" paint={RED} />
      <path
        d="M0-28Q-56-50-100-38L-80-20L-160-4L-86 14L-100 36Q-46 46 0 28Z"
        fill={GOLD.base}
        stroke="none"
      />
      <path d="M0-16Q-44-24-84 0Q-44 24 0 16Z" fill={WHITE} stroke="none" />
    </Art>
  );
}

function Fuselage(): ReactNode {
  return (
    <Art>
      <Cel d="M-200-34L-246-50V50L-200 34Z" paint={STEEL} shade="M-200 14L-246 22V50L-200 34Z" />
      <Cel d="M-100-58Q-150-132-240-130Q-200-90-196-40Z" paint={RED} shine="M-190-114Q-160-106-142-88" />
      <Cel
        d="M-100 58Q-150 132-240 130Q-200 90-196 40Z"
        paint={RED}
        shade="M-150 100Q-190 130-240 130L-214 96Z"
      />
      <Cel
        d="M-206-42C-90-82 70-82 170-50V50C70 82-90 82-206 42Z"
        paint={SNOW}
        shade="M-206 20C-90 54 70 54 170 26V50C70 82-90 82-206 42Z"
      >
        <path d="M-150-57V57M-116-63V63" stroke={RED.base} strokeWidth={18} strokeLinecap="butt" />
      </Cel>
      <Cel
        d="M166-52Q236-32 280 0Q236 32 166 52Q150 0 166-52Z"
        paint={RED}
        shade="M160 22Q220 18 280 0Q236 32 166 52Z"
        shine="M182-30L218-17"
      />
      <circle cx={104} r={33} fill={STEEL.shade} />
      <circle cx={104} r={21} fill={BLUE.base} strokeWidth={4} />
      <path d="M94-3Q95-10 102-11" stroke={WHITE} strokeWidth={5} />
    </Art>
  );
}

function Goggles(): ReactNode {
  return (
    <Art>
      <Tube d="M-72-56Q0-92 72-56" width={10} color={WOOD.shade} />
      <BothSides>
        <circle cx={27} cy={-86} r={25} fill={GOLD.base} />
        <circle cx={27} cy={-86} r={15} fill={BLUE.light} strokeWidth={4} />
      </BothSides>
    </Art>
  );
}

/** The rocket skids to a stop, spears the bag on its nose, rears up and blasts off. */
export function Rocket({ amount }: RoutineProps): ReactNode {
  const kick = scurry(2.1, 2.7);
  return (
    <>
      <Joint x={880} y={FLOOR} scale={POP_IN} opacity={shownUntil(1.79)}>
        <MoneyBag amount={amount} />
      </Joint>
      <Burst
        x={170}
        y={500}
        at={2.62}
        seconds={0.5}
        count={6}
        reach={260}
        fan={[-130, 60]}
        stagger={0.05}
        spin={50}
      >
        <Puff />
      </Burst>
      <Joint
        x={{
          0: -380,
          0.6: [430, 'out'],
          0.95: 410,
          1.55: 320,
          1.78: [580, 'in'],
          2.1: [520, 'out'],
          2.5: 480,
          2.75: 410,
          3.35: [1760, 'in'],
        }}
        y={{
          0: 330,
          0.6: [420, 'out'],
          0.95: 395,
          1.55: 410,
          1.78: FLOOR - SPEARED_AT,
          2.1: 410,
          2.5: 420,
          2.75: 450,
          3.35: [-120, 'in'],
        }}
        turn={{
          0.2: 14,
          0.6: -14,
          0.9: 0,
          ...wobble(1.1, 1.6, 2, -2, 0.06),
          1.78: 0,
          2.05: -20,
          2.4: -15,
          2.75: -24,
        }}
        squash={{ 1.2: 0, 1.55: -0.1, 1.7: 0.12, ...landing(1.8, -0.08), 2.5: 0, 2.75: -0.1, 3: 0.14 }}
      >
        <Joint
          x={-240}
          scale={{
            ...wobble(0, 0.5, 1, 0.85, 0.08),
            ...wobble(0.7, 1.5, 0.35, 0.5, 0.1),
            1.7: 1.1,
            ...wobble(1.9, 2.7, 0.6, 0.75, 0.1),
            2.85: 1.4,
          }}
        >
          <Flame />
        </Joint>
        <Fuselage />
        <Joint x={300} turn={{ 1.78: 0, 2: -12, 2.25: 22, 2.5: 6, 2.75: 14, 3: 55 }} opacity={shown(1.78)}>
          <Joint y={SPEARED_AT}>
            <MoneyBag amount={amount} />
          </Joint>
        </Joint>
        <Joint
          x={-24}
          y={-14}
          turn={{ 0.3: -10, 0.65: 16, 0.9: 0, 1.5: 10, 1.7: -12, 1.9: 18, 2.2: 10, 2.75: 16, 2.95: -14 }}
        >
          <Gremlin
            face={{ 0: 'grin', 0.8: 'eager', 1.85: 'laugh' }}
            leftArm={{ turn: { 1.8: 20, ...wobble(2, 3.2, -35, 0, 0.15) } }}
            rightArm={{ turn: { 0.8: 30, 1: -8, 1.6: -8, 1.9: 20 }, holds: true }}
            leftLeg={kick}
            rightLeg={kick}
            onHead={<Goggles />}
          />
        </Joint>
      </Joint>
    </>
  );
}
