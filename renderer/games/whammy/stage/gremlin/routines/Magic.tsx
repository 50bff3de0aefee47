import type { ReactNode } from 'react';
import { Gremlin } from '../character/Gremlin';
import { Art, BothSides, Cel, Tube } from '../drawing';
import { Burst } from '../motion/Burst';
import { shownUntil, wobble } from '../motion/curve';
import { Joint } from '../motion/Joint';
import { GOLD, PINK, SILK, WHITE } from '../palette';
import { Poof, Sparkle } from '../props/effects';
import { MoneyBag } from '../props/MoneyBag';
import { FLOOR, POP_IN, type RoutineProps, landing } from './staging';

const MAGICIAN_X = 300;
const BAG_X = 820;

function TopHat(): ReactNode {
  return (
    <Art>
      <Cel
        d="M-160-30Q-150-180-184-310Q0-350 184-310Q150-180 160-30Z"
        paint={SILK}
        shade="M110-323L184-310Q150-180 160-30H96Q90-190 110-323Z"
        shine="M-146-288Q-128-210-126-136"
      />
      <Cel d="M-158-108Q0-86 158-108L160-30H-160Z" paint={PINK} shade="M96-101L158-108L160-30H96Z" />
      <Cel d="M-228-56Q0-14 228-56Q236 4 0 4Q-236 4-228-56Z" paint={SILK} shine="M-200-36Q-160-24-110-21" />
      <path d="M0-274L17-232L62-229L27-200L38-156L0-180L-38-156L-27-200L-62-229L-17-232Z" fill={GOLD.base} />
    </Art>
  );
}

function Wand(): ReactNode {
  return (
    <Art>
      <Tube d="M-24 20L116-96" width={13} color={SILK.base} />
      <path d="M94-78L116-96" stroke={WHITE} strokeWidth={13} />
      <g transform="translate(128 -108) scale(0.7)">
        <Sparkle />
      </g>
    </Art>
  );
}

function BowTie(): ReactNode {
  return (
    <Art>
      <g transform="translate(0 98)" strokeWidth={5}>
        <BothSides>
          <Cel d="M0 0L38-18Q46 0 38 20Z" paint={GOLD} />
        </BothSides>
        <circle r={10} fill={GOLD.shade} />
      </g>
    </Art>
  );
}

export function Magic({ amount }: RoutineProps): ReactNode {
  return (
    <>
      <Joint
        x={BAG_X}
        y={FLOOR}
        scale={POP_IN}
        squash={wobble(0.9, 1.4, 0, 0.05, 0.06)}
        opacity={shownUntil(1.5)}
      >
        <MoneyBag amount={amount} />
      </Joint>
      <Joint
        x={MAGICIAN_X}
        y={FLOOR}
        scale={{ 0.2: 0, 0.45: [1.3, 'out'], 2.84: 1.3, 2.98: [0.6, 'in'], 3: [0, 'cut'] }}
        squash={{
          0.3: -0.2,
          ...landing(0.5, 0.14),
          1.5: 0,
          1.68: -0.1,
          1.8: 0.1,
          2: 0,
          ...wobble(2.1, 2.6, -0.04, 0.05, 0.125),
          2.8: 0.15,
        }}
      >
        <Gremlin
          face={{ 0: 'grin', 0.8: 'sneer', 2: 'laugh', 2.66: 'stunned' }}
          headTurn={{ 0.7: -5, 1: 6, 1.65: -8, 1.8: 9, 2.1: -9, 2.7: 0 }}
          leftArm={{ turn: { 0.6: -20, 0.9: 55, 1.9: 55, 2.1: -22 } }}
          rightArm={{
            turn: {
              0.6: -10,
              ...wobble(0.8, 1.45, 35, -5, 0.13),
              1.66: -28,
              1.78: [2, 'in'],
              1.95: 20,
              2.15: 0,
            },
            holds: <Wand />,
          }}
          tail={wobble(0.4, 2.8, -14, 6, 0.3)}
          onHead={<BowTie />}
        />
      </Joint>
      <Joint
        x={{ 2.38: BAG_X, 2.74: MAGICIAN_X }}
        y={{
          1.22: -20,
          1.48: [FLOOR, 'in'],
          1.85: FLOOR,
          2.08: [300, 'out'],
          2.25: 310,
          2.52: 90,
          2.76: 80,
          2.96: [FLOOR, 'in'],
        }}
        turn={{ 1.85: 0, 2.1: 20, 2.35: 12, 2.6: -12, 2.85: 0 }}
        scale={{ 3.08: 1, 3.25: [0, 'in'] }}
        squash={{
          1.3: -0.12,
          ...landing(1.48, 0.14),
          1.82: 0.2,
          1.95: -0.1,
          2.1: 0,
          2.94: 0,
          3.02: 0.2,
          3.2: -0.3,
        }}
      >
        <TopHat />
      </Joint>
      <Poof x={MAGICIAN_X} y={380} at={0.1} scale={1.3} />
      <Burst x={BAG_X} y={420} at={1.8} seconds={0.8} count={8} reach={270} fall={40}>
        <Sparkle />
      </Burst>
      <Burst x={MAGICIAN_X} y={500} at={3.12} seconds={0.27} count={5} reach={200} fan={[-100, 100]}>
        <Sparkle />
      </Burst>
    </>
  );
}
