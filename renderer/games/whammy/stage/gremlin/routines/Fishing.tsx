import type { ReactNode } from 'react';
import { Gremlin } from '../character/Gremlin';
import { Art, Cel, Tube } from '../drawing';
import { Burst } from '../motion/Burst';
import { type Curve, shown, shownUntil, wobble } from '../motion/curve';
import { Joint } from '../motion/Joint';
import { BLUE, GOLD, RED, STEEL, WHITE, WOOD } from '../palette';
import { Coin } from '../props/effects';
import { BAG_NECK, MoneyBag } from '../props/MoneyBag';
import { FLOOR, POP_IN, type RoutineProps } from './staging';

const HOOKED_AT = 1.3;
const BOAT_X = 290;
const GRIP = { x: 168, y: -156 };
const ROD_TIP = { x: 400, y: -226 };
const LINE_LENGTH = -GRIP.y - ROD_TIP.y - BAG_NECK;

const ROD_TURN: Curve = {
  0.6: -14,
  0.95: -40,
  1.15: [3, 'in'],
  1.3: 0,
  1.45: -4,
  1.55: 0,
  1.65: -5,
  1.75: 1,
  1.95: [-24, 'out'],
  2.15: -19,
  2.4: -22,
};
/** Undoes the rod's turn, so that the line hangs down, and adds its swing. */
const LINE_TURN: Curve = {
  0.6: 34,
  0.95: 10,
  1.15: [30, 'in'],
  1.3: 0,
  1.45: 4,
  1.55: 0,
  1.65: 5,
  1.75: -1,
  1.95: [12, 'out'],
  2.2: 28,
  2.5: 14,
  2.8: 26,
  3.1: -8,
};

function Rod({ amount }: RoutineProps): ReactNode {
  return (
    <Joint x={GRIP.x} y={GRIP.y} turn={ROD_TURN}>
      <Art>
        <Tube d={`M0 0Q190-226 ${ROD_TIP.x} ${ROD_TIP.y}`} width={10} color={WOOD.light} />
        <Tube d="M-30 36L36-40" width={18} color={RED.base} />
        <circle cx={50} cy={-20} r={22} fill={STEEL.base} />
        <path d="M50-20L70-2" strokeWidth={8} />
      </Art>
      <Joint x={ROD_TIP.x} y={ROD_TIP.y} turn={LINE_TURN}>
        <Joint y={LINE_LENGTH + BAG_NECK} opacity={shown(HOOKED_AT)}>
          <MoneyBag amount={amount} />
        </Joint>
        <Art>
          <path d="M0 0V110" stroke={WHITE} strokeWidth={4} />
          <circle cy={46} r={17} fill={WHITE} />
          <path d="M-17 46A17 17 0 0 1 17 46Z" fill={RED.base} strokeWidth={5} />
          <Tube d="M0 106V156C0 192-46 192-46 154L-35 162" width={8} color={STEEL.base} />
        </Art>
      </Joint>
    </Joint>
  );
}

function Washtub(): ReactNode {
  return (
    <Art>
      <Cel d="M-150-78H150L126 10H-126Z" paint={WOOD} shade="M96-78H150L126 10H84Z" />
      <path d="M-90-76L-78 8M-30-76L-26 8M30-76L26 8M90-76L78 8" strokeWidth={4} />
      <Tube d="M-152-76H152" width={14} color={STEEL.base} />
      <Cel
        d="M-230 22Q-200 10-190-30Q-160 0-124-6Q-104-10-94-30Q-50 14 0-28Q50 14 94-30Q120 4 160-8Q180-16 188-34Q200 10 236 22Q0 36-230 22Z"
        paint={BLUE}
        shade="M-206 12Q0 20 212 12L236 22Q0 36-230 22Z"
        shine="M-70 2Q-44 10-20 2M116 6H146"
      />
    </Art>
  );
}

function SunHat(): ReactNode {
  return (
    <Art>
      <g transform="translate(2 -4) rotate(2)">
        <Cel
          d="M-58-78Q-56-152 4-150Q62-150 62-78Z"
          paint={GOLD}
          shade="M30-146Q62-134 62-78H36Z"
          shine="M-38-110Q-32-130-14-135"
        />
        <Cel d="M-60-92Q0-104 62-92L90-62Q0-82-88-62Z" paint={GOLD} shade="M40-96L62-92L90-62L52-69Z" />
      </g>
    </Art>
  );
}

export function Fishing({ amount }: RoutineProps): ReactNode {
  return (
    <>
      <Joint x={BOAT_X + GRIP.x + ROD_TIP.x} y={FLOOR} scale={POP_IN} opacity={shownUntil(HOOKED_AT + 0.01)}>
        <MoneyBag amount={amount} />
      </Joint>
      <Joint
        x={{ 0: -480, 0.75: [BOAT_X, 'out'], 2.6: BOAT_X, 2.8: BOAT_X + 50, 3.38: [-820, 'in'] }}
        y={FLOOR}
        turn={{ ...wobble(0, 0.8, -4, 3, 0.2), 1.1: 0, 1.75: 0, 1.95: -4, ...wobble(2.2, 3.2, 2, -2, 0.25) }}
      >
        <Rod amount={amount} />
        <Joint
          y={-26}
          scale={1.22}
          squash={{ 1.3: 0, 1.72: 0.1, 1.9: -0.08, ...wobble(2.05, 2.85, 0.05, -0.03, 0.13) }}
        >
          <Gremlin
            face={{ 0: 'eager', 1.35: 'strain', 1.85: 'laugh', 2.7: 'grin' }}
            headTurn={{ 0.6: 0, 0.95: -12, 1.15: 8, 1.7: -12, 2: 0 }}
            leftArm={{ turn: { 1.8: 10, ...wobble(2, 2.9, -30, 0, 0.15) } }}
            rightArm={{ turn: 4, holds: true }}
            tail={14}
            onHead={<SunHat />}
          />
        </Joint>
        <Washtub />
      </Joint>
      <Burst x={820} y={330} at={1.82} seconds={0.9} count={5} reach={220} fan={[-10, 110]} fall={300}>
        <Coin />
      </Burst>
    </>
  );
}
