import type { ReactNode } from 'react';
import { Gremlin, scurry } from '../character/Gremlin';
import { Art, Cel } from '../drawing';
import { leadCoat } from '../lead';
import { Burst } from '../motion/Burst';
import { shown, shownUntil, wobble } from '../motion/curve';
import { Joint } from '../motion/Joint';
import { RED, TEAL_COAT, type Coat } from '../palette';
import { Feather, Poof } from '../props/effects';
import { MoneyBag } from '../props/MoneyBag';
import { Pillow } from '../props/Pillow';
import { FLOOR, POP_IN, type RoutineProps } from './staging';

const MIDDLE = 550;
const BURSTS_AT = 1.78;
const PLUMED_AT = BURSTS_AT + 0.1;

function FeatherFan({ angles, radius }: { angles: number[]; radius: number }): ReactNode {
  return angles.map((angle) => (
    <g key={angle} transform={`rotate(${angle}) translate(0 ${-radius}) scale(0.8)`}>
      <Feather />
    </g>
  ));
}

function ChickenCrest(): ReactNode {
  return (
    <Art>
      <FeatherFan angles={[-52, -28, 26, 50]} radius={108} />
      <Cel
        d="M-30-66C-66-100-44-134-22-112C-34-168 26-172 20-120C52-150 76-106 30-66Q0-76-30-66Z"
        paint={RED}
        shine="M-8-126Q-8-140 0-144"
      />
    </Art>
  );
}

function PillowThenWing(): ReactNode {
  return (
    <>
      <Joint x={108} y={10} turn={20} scale={0.85} opacity={shownUntil(PLUMED_AT)}>
        <Pillow />
      </Joint>
      <Joint opacity={shown(PLUMED_AT)}>
        <Art>
          <FeatherFan angles={[170, 135, 100, 65]} radius={44} />
        </Art>
      </Joint>
    </>
  );
}

/** One pillow fighter, left of the middle. `lag` keeps the two fighters out of step, except for the blow. */
function Fighter({ coat, lag }: { coat: Coat; lag: number }): ReactNode {
  const run = scurry(0.06 + lag, 0.66 + lag);
  const flap = wobble(2.4 + lag, 3.4, 45, -35, 0.09);
  return (
    <Joint
      x={{
        [lag]: -980,
        [0.7 + lag]: [-340, 'out'],
        1.55: -330,
        [BURSTS_AT]: [-270, 'in'],
        2.1: [-290, 'out'],
        2.7: -290,
        3.38: -400,
      }}
      y={{ [2.55 + lag]: FLOOR, [2.75 + lag]: FLOOR - 90, [2.85 + lag]: FLOOR - 70, 3.38: [-110, 'in'] }}
      turn={{ 0.5: 8, 0.9: 0, 1.55: -14, [BURSTS_AT]: [14, 'in'], 2.05: -6, 2.3: 0 }}
      scale={1.1}
    >
      <Gremlin
        coat={coat}
        face={{ 0: 'eager', [PLUMED_AT]: 'stunned', [2.45 + lag]: 'laugh' }}
        leftArm={{ turn: { 2.3: 40, ...flap } }}
        rightArm={{
          turn: {
            0.7: -25,
            [0.9 + lag]: -45,
            [1.05 + lag]: [-18, 'in'],
            1.55: -54,
            [BURSTS_AT]: [-22, 'in'],
            2.2: 40,
            ...flap,
          },
          holds: <PillowThenWing />,
        }}
        leftLeg={run}
        rightLeg={run}
        onHead={
          <Joint opacity={shown(PLUMED_AT)}>
            <ChickenCrest />
          </Joint>
        }
      />
    </Joint>
  );
}

/** A pillow fight with the money in the middle, which leaves two chickens and no money. */
export function Feathers({ amount }: RoutineProps): ReactNode {
  return (
    <>
      <Joint
        x={MIDDLE}
        y={FLOOR}
        scale={POP_IN}
        squash={{ 1: 0, 1.08: 0.08, 1.14: 0, 1.22: 0.08, 1.35: 0, 1.7: 0, 1.8: -0.35 }}
        opacity={shownUntil(PLUMED_AT)}
      >
        <MoneyBag amount={amount} />
      </Joint>
      <Joint x={MIDDLE}>
        <Fighter coat={leadCoat()} lag={0} />
      </Joint>
      <Joint x={MIDDLE} mirrored>
        <Fighter coat={TEAL_COAT} lag={0.12} />
      </Joint>
      <Poof x={MIDDLE} y={390} at={BURSTS_AT} scale={1.5} />
      <Burst
        x={MIDDLE}
        y={360}
        at={BURSTS_AT}
        seconds={1.6}
        count={7}
        reach={400}
        fan={[-100, 100]}
        fall={260}
        spin={240}
      >
        <Feather />
      </Burst>
    </>
  );
}
