import type { ReactNode } from 'react';
import { Torso } from '../character/body';
import { Gremlin, scurry } from '../character/Gremlin';
import { Portrait } from '../character/Portrait';
import { Art, Cel } from '../drawing';
import { leadCoat } from '../lead';
import { Burst } from '../motion/Burst';
import { shown, shownUntil, wobble, type Curve } from '../motion/curve';
import { Joint } from '../motion/Joint';
import { FLOURED_COAT, RED, TEAL_COAT, WOOD, type Coat } from '../palette';
import { Poof, Puff, Sparkle } from '../props/effects';
import { FlourSack } from '../props/FlourSack';
import { MoneyBag } from '../props/MoneyBag';
import { FLOOR, POP_IN, type RoutineProps } from './staging';

const BURSTS_AT = 1.75;
const DUSTED_AT = BURSTS_AT + 0.12;
const SACK_X = 385;

function Seesaw(): ReactNode {
  return (
    <Joint x={690} y={FLOOR} scale={{ ...POP_IN, 2.15: 1, 2.35: [0, 'in'] }}>
      <Art>
        <Cel d="M0-66L48 6H-48Z" paint={RED} shade="M0-66L48 6H18Z" />
      </Art>
      <Joint y={-68} turn={{ [BURSTS_AT - 0.06]: 10, [BURSTS_AT + 0.02]: [-10, 'in'], 1.9: -7, 2: -10 }}>
        <Art>
          <Cel d="M-340-14H350V12H-340Z" paint={WOOD} shade="M-340 3H350V12H-340Z" />
        </Art>
      </Joint>
    </Joint>
  );
}

const FLOURED_HEAD = (
  <>
    <Joint opacity={shown(DUSTED_AT, 2.63)}>
      <Portrait expression="stunned" coat={FLOURED_COAT} />
    </Joint>
    <Joint opacity={shown(2.62)}>
      <Portrait expression="laugh" coat={FLOURED_COAT} />
    </Joint>
  </>
);

const FLOURED_BELLY = (
  <Joint opacity={shown(DUSTED_AT)}>
    <Art>
      <Torso coat={FLOURED_COAT} />
    </Art>
  </Joint>
);

const CARRY_IN: Curve = { 0: -440, 0.7: [SACK_X, 'out'] };

/** A gremlin who stands to the left of the sack, heaves it up, and bolts when the dust has cleared. */
function Heaver({ coat, bolts }: { coat: Coat; bolts: number }): ReactNode {
  const run = { ...scurry(0.06, 0.66), ...scurry(2.95, 3.3) };
  return (
    <Joint
      x={{ 2.8: -205, 2.92: -180, 3.38: [-bolts, 'in'] }}
      y={FLOOR}
      scale={1.05}
      squash={{
        0.75: 0,
        1: 0.16,
        1.15: -0.1,
        1.4: 0,
        1.72: 0,
        1.85: 0.16,
        2.1: 0,
        ...wobble(2.6, 3, 0, 0.09, 0.1),
      }}
    >
      <Gremlin
        coat={coat}
        face={{ 0: 'eager', 0.8: 'strain', 1.2: 'grin' }}
        rightArm={{ turn: { 0.75: -10, 1: 0, 1.15: -42, 1.8: -30, 2.1: 42 } }}
        leftLeg={run}
        rightLeg={run}
        onHead={FLOURED_HEAD}
        onBelly={FLOURED_BELLY}
      />
    </Joint>
  );
}

/** Two gremlins toss a sack on to a seesaw, which fires the money out of sight and dusts them both. */
export function Flour({ amount }: RoutineProps): ReactNode {
  return (
    <>
      <Joint x={CARRY_IN}>
        <Heaver coat={leadCoat()} bolts={620} />
        <Joint mirrored>
          <Heaver coat={TEAL_COAT} bolts={940} />
        </Joint>
      </Joint>
      <Seesaw />
      <Joint
        x={{ [BURSTS_AT]: 905, 2.3: [960, 'steady'] }}
        y={{ [BURSTS_AT]: FLOOR - 42, 2.3: [70, 'out'] }}
        turn={{ [BURSTS_AT]: 10, 2.3: [-60, 'steady'] }}
        scale={{ ...POP_IN, 1.85: 1, 2.3: [0, 'steady'] }}
      >
        <MoneyBag amount={amount} />
      </Joint>
      <Joint x={960} y={70} scale={{ 2.26: 0, 2.38: 1.4, 2.6: 0 }}>
        <Art>
          <Sparkle />
        </Art>
      </Joint>
      <Joint
        x={CARRY_IN}
        y={{ ...wobble(0, 0.75, 420, 405, 0.125), 1: 450, 1.4: [105, 'out'], [BURSTS_AT]: [410, 'in'] }}
        turn={{ 1: 0, 1.4: -16, [BURSTS_AT]: 8 }}
        squash={{ 0.8: 0, 1: 0.12, 1.12: -0.16, 1.4: 0.06, 1.68: -0.18, 1.8: 0.3 }}
        opacity={shownUntil(DUSTED_AT)}
      >
        <FlourSack />
      </Joint>
      <Poof x={SACK_X} y={370} at={BURSTS_AT} scale={1.55} />
      <Burst
        x={SACK_X}
        y={420}
        at={BURSTS_AT}
        seconds={0.8}
        count={5}
        reach={430}
        fan={[-100, 100]}
        spin={50}
      >
        <Puff />
      </Burst>
    </>
  );
}
