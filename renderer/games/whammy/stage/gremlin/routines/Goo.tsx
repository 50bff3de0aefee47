import type { ReactNode } from 'react';
import { Gremlin, scurry } from '../character/Gremlin';
import { Art, Cel, Tube } from '../drawing';
import { Burst } from '../motion/Burst';
import { shown, shownUntil, wobble } from '../motion/curve';
import { Joint } from '../motion/Joint';
import { LIME, LINEN, TEAL_COAT } from '../palette';
import { Bucket } from '../props/Bucket';
import { Droplet } from '../props/effects';
import { GooPuddle, GooStream } from '../props/goo';
import { MoneyBag } from '../props/MoneyBag';
import { FLOOR, POP_IN, type RoutineProps, landing } from './staging';

const MIDDLE = 550;

function GooOnBag(): ReactNode {
  return (
    <Art>
      <Cel
        d="M0-318C70-318 92-280 84-226C140-190 176-140 174-60C172-30 144-32 142-62C138-100 116-110 112-84C108-56 82-60 82-92C80-150 44-150 40-124C34-96 6-100 4-128C0-164-40-160-44-110C-46-76-76-78-78-110C-82-140-116-130-120-70C-124-30-176-20-174-80C-172-140-130-196-84-226C-92-280-70-318 0-318Z"
        paint={LIME}
        shade="M50-308Q94-284 84-226C140-190 176-140 174-60C172-36 156-36 150-44C156-130 110-180 58-216Q70-270 50-308Z"
        shine="M-56-262Q-50-292-20-298M-136-140Q-116-180-80-200"
      />
    </Art>
  );
}

function GooWig(): ReactNode {
  return (
    <Art>
      <Cel
        d="M0-152C50-156 70-120 70-96C100-70 108-30 104 26C102 48 80 48 80 24C80-20 74-52 56-54C36-62 18-60 14-36C10-14-10-16-12-38C-16-66-60-66-72-36C-76-16-70 10-88 10C-112 8-104-64-66-96C-66-130-40-150 0-152Z"
        paint={LIME}
        shade="M40-144Q70-126 70-96C100-70 108-30 104 26L92 38Q96-56 50-88Q54-120 40-144Z"
        shine="M-44-104Q-38-128-14-134"
      />
    </Art>
  );
}

function BellPull(): ReactNode {
  return (
    <Art>
      <Tube d="M0-120V400" width={9} color={LINEN.base} stripe={LINEN.shade} />
      <circle cy={422} r={22} stroke={LINEN.base} strokeWidth={9} />
    </Art>
  );
}

/** One gremlin pulls the cord, the money melts, and the other gremlin catches the splash. */
export function Goo({ amount }: RoutineProps): ReactNode {
  const run = { ...scurry(0.06, 0.66), ...scurry(2.8, 3.3) };
  return (
    <>
      <Joint x={MIDDLE} y={FLOOR} scale={{ 1.7: 0, 2.4: [1.15, 'out'], 3.05: 1.2, 3.38: [0, 'in'] }}>
        <GooPuddle />
      </Joint>
      <Joint
        x={MIDDLE}
        y={{ 2.25: 140, 2.5: [FLOOR, 'in'] }}
        stretch={{ 1.42: 0, 1.62: [0.5, 'in'], 1.9: 0.7, 2.25: 0.98, 2.5: [0, 'in'] }}
      >
        <GooStream />
      </Joint>
      <Joint
        x={MIDDLE}
        y={FLOOR}
        scale={POP_IN}
        stretch={{ 1.55: 1, 1.68: 0.86, 1.85: 0.95, 2.45: [0.05, 'in'], 2.46: [0, 'cut'] }}
      >
        <Joint opacity={shownUntil(2.4)}>
          <MoneyBag amount={amount} />
        </Joint>
        <Joint y={{ 1.6: -40, 1.85: [10, 'out'] }} opacity={shown(1.6)}>
          <GooOnBag />
        </Joint>
      </Joint>
      <Joint
        x={MIDDLE + 70}
        y={{ 0.3: -160, 0.7: [130, 'out'], 0.85: 112, 1.3: 112, 1.5: 80, 2.4: 80, 2.7: [-170, 'in'] }}
        turn={{ 1.05: 0, 1.25: 14, 1.5: -128, ...wobble(1.65, 2.3, -116, -128, 0.11) }}
      >
        <Bucket />
      </Joint>
      <Joint x={374} y={{ 0.3: -470, 0.75: [-30, 'out'], 1.15: -50, 1.35: 30, 1.7: 30, 2: [-470, 'in'] }}>
        <BellPull />
      </Joint>
      <Joint
        x={{ 0: -220, 0.7: [228, 'out'], 2.75: 228, 2.9: 260, 3.3: [-260, 'in'] }}
        y={FLOOR}
        scale={1.1}
        turn={{ 0.5: 8, 0.8: 0, 2: 0, 2.2: -5, 2.75: -2, 3: -14 }}
        squash={{ 0.9: 0, 1.15: -0.08, 1.35: 0.14, 1.7: 0, ...wobble(2, 2.8, 0.08, -0.04, 0.115) }}
      >
        <Gremlin
          face={{ 0: 'eager', 1.15: 'strain', 1.7: 'laugh' }}
          leftArm="akimbo"
          rightArm={{ turn: { 0.6: 30, 0.9: -30, 1.15: -36, 1.35: -4, 1.8: -4, 2: -14 }, holds: true }}
          leftLeg={run}
          rightLeg={run}
        />
      </Joint>
      <Joint
        x={{ 0.1: 1320, 0.8: [880, 'out'], 2.7: 880, 3.35: [-440, 'in'] }}
        y={FLOOR}
        mirrored
        scale={1.1}
        turn={{ 0.6: 8, 0.9: 0, 1.9: 0, 2: -5, 2.3: 0, 2.65: 0, 2.85: 10, 3.1: -38 }}
        squash={{ ...wobble(0.9, 1.8, 0, 0.06, 0.15), ...landing(1.95) }}
      >
        <Gremlin
          coat={TEAL_COAT}
          face={{ 0: 'eager', 1.3: 'laugh', 1.95: 'stunned' }}
          leftArm={{ turn: -10 }}
          rightArm={{ turn: { 1.9: -15, 2.3: 55, 2.7: 55, 2.9: -30 } }}
          leftLeg={run}
          rightLeg={run}
          onHead={
            <Joint opacity={shown(1.95)}>
              <GooWig />
            </Joint>
          }
        />
      </Joint>
      <Burst x={MIDDLE} y={300} at={1.68} seconds={0.8} count={6} reach={380} fan={[-80, 110]} fall={280}>
        <Droplet paint={LIME} />
      </Burst>
    </>
  );
}
