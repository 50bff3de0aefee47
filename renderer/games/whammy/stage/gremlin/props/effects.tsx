import type { ReactNode } from 'react';
import { Art, Cel, Lettering } from '../drawing';
import { Joint } from '../motion/Joint';
import { GOLD, GREEN, LIME, type Paint, SNOW } from '../palette';
import { currencySign } from '@shared/kit/money';

export function Coin(): ReactNode {
  return (
    <>
      <circle r={27} fill={GOLD.shade} strokeWidth={5} />
      <circle cx={-2} cy={-2} r={20} fill={GOLD.base} stroke="none" />
      <Lettering y={-1} size={34} color="#a85c08">
        {currencySign()}
      </Lettering>
    </>
  );
}

export function Banknote(): ReactNode {
  return (
    <>
      <Cel d="M-48-22Q-20-34 0-26T48-28V22Q20 32 0 24T-48 28Z" paint={GREEN} />
      <circle r={17} fill={GREEN.light} stroke="none" />
      <Lettering y={0} size={28} color={GREEN.shade}>
        {currencySign()}
      </Lettering>
    </>
  );
}

export function Sparkle(): ReactNode {
  return <path d="M0-40Q6-6 36 0Q6 6 0 40Q-6 6-36 0Q-6-6 0-40Z" fill={GOLD.light} stroke={GOLD.base} />;
}

export function Puff(): ReactNode {
  return (
    <>
      <path
        d="M-58-26C-66-70-14-86 6-58C36-84 78-54 62-20C98-6 88 46 50 44C42 78-6 80-18 54C-50 72-84 44-68 18C-92 4-84-26-58-26Z"
        fill={SNOW.base}
        stroke={SNOW.shade}
      />
      <path d="M-44 28Q-26 42-10 28Q12 58 34 24Q60 26 58 4" stroke={SNOW.shade} strokeWidth={7} />
    </>
  );
}

export function Droplet({ paint }: { paint: Paint }): ReactNode {
  return (
    <Cel d="M0-34C10-14 24-4 24 12C24 40-24 40-24 12C-24-4-10-14 0-34Z" paint={paint} shine="M-11 8V15" />
  );
}

export function Feather(): ReactNode {
  return (
    <g strokeWidth={4}>
      <Cel
        d="M-4 40C-34 20-30-8-22-22L-12-12L-16-34Q0-58 22-64Q34-40 28-16L16-10L26-2Q20 28-4 40Z"
        paint={SNOW}
        shade="M-4 40Q-2-14 22-64Q34-40 28-16L16-10L26-2Q20 28-4 40Z"
      />
      <path d="M-6 58Q-4 0 12-38" />
    </g>
  );
}

export function Splat(): ReactNode {
  return (
    <Cel
      d="M-40-34C-60-80-10-84-4-48C10-40 22-46 34-62C56-78 68-50 46-30C44-14 58-12 76-12C100-4 90 24 62 18C44 22 46 34 52 50C54 78 22 74 18 48C6 36-8 42-16 62C-34 84-56 60-40 38C-40 22-56 22-72 22C-98 14-88-16-62-12C-44-12-36-20-40-34Z"
      paint={LIME}
      shade="M-22 16Q20 30 38-10Q44 26 16 32Q-8 34-22 16Z"
      shine="M-24-8Q-20-24-4-26"
    />
  );
}

interface PoofProps {
  x: number;
  y: number;
  at: number;
  scale: number;
}

/** A bank of cloud that hides a change made just after `at`, and clears half a second later. */
export function Poof({ x, y, at, scale }: PoofProps): ReactNode {
  return (
    <Joint
      x={x}
      y={y}
      scale={{ [at]: scale * 0.3, [at + 0.1]: [scale, 'out'], [at + 0.5]: [scale * 1.15, 'steady'] }}
      opacity={{ [at - 0.01]: 0, [at]: [1, 'cut'], [at + 0.28]: 1, [at + 0.5]: 0 }}
    >
      <Art>
        {[-90, -20, 52, 124, 196].map((angle) => (
          <g key={angle} transform={`rotate(${angle}) translate(76) rotate(${-angle})`}>
            <Puff />
          </g>
        ))}
        <Puff />
      </Art>
    </Joint>
  );
}
