import type { ReactNode } from 'react';
import { type Coat, INK, WHITE } from '../palette';
import { Mouth, type MouthShape } from './Mouth';

interface EyeShape {
  /** Where the lid meets the eye's inner and outer rim, in degrees from the top, or else a wide or a shut eye. */
  lid: readonly [inner: number, outer: number] | 'wide' | 'shut';
  browLift: number;
  /** In degrees. A larger slant looks angrier. */
  browSlant: number;
}

const NARROWED: EyeShape = { lid: [92, 56], browLift: 0, browSlant: 14 };
const ARCHED: EyeShape = { lid: [64, 30], browLift: 9, browSlant: 14 };
const HOODED: EyeShape = { lid: [94, 78], browLift: -2, browSlant: 10 };
const WIDE: EyeShape = { lid: 'wide', browLift: 14, browSlant: -18 };
const SHUT: EyeShape = { lid: 'shut', browLift: 2, browSlant: 12 };

interface Features {
  left: EyeShape;
  right: EyeShape;
  /** From -1, looking left, to 1. */
  gaze: number;
  mouth: MouthShape;
}

const EXPRESSIONS = {
  grin: { left: NARROWED, right: ARCHED, gaze: 0, mouth: 'grin' },
  eager: { left: ARCHED, right: ARCHED, gaze: 1, mouth: 'grin' },
  sneer: { left: HOODED, right: NARROWED, gaze: 1, mouth: 'sneer' },
  glance: { left: HOODED, right: NARROWED, gaze: -1, mouth: 'sneer' },
  laugh: { left: SHUT, right: SHUT, gaze: 0, mouth: 'laugh' },
  raspberry: { left: SHUT, right: WIDE, gaze: 0, mouth: 'raspberry' },
  strain: { left: SHUT, right: SHUT, gaze: 0, mouth: 'grin' },
  gape: { left: WIDE, right: WIDE, gaze: 0.6, mouth: 'gape' },
  chew: { left: SHUT, right: ARCHED, gaze: 0, mouth: 'full' },
  stunned: { left: WIDE, right: WIDE, gaze: 0, mouth: 'wobbly' },
} satisfies Record<string, Features>;

export type Expression = keyof typeof EXPRESSIONS;

const EYE_RX = 29;
const EYE_RY = 31;

function rimPoint(degrees: number): string {
  const angle = (degrees * Math.PI) / 180;
  return `${EYE_RX * Math.sin(angle)} ${-EYE_RY * Math.cos(angle)}`;
}

/** The eye on the right; the other is its reflection. */
function Eye({ shape, gaze, coat }: { shape: EyeShape; gaze: number; coat: Coat }): ReactNode {
  const { lid, browLift, browSlant } = shape;
  return (
    <g transform="translate(35 -17)">
      {lid === 'shut' ? (
        <path d="M24-10Q2-8-18 8Q4 4 26 14" strokeWidth={8} />
      ) : (
        <>
          <ellipse rx={EYE_RX} ry={EYE_RY} fill={WHITE} strokeWidth={5} />
          <g transform={`translate(${gaze * 12 - 2} ${lid === 'wide' ? '0) scale(0.7' : '7'})`} stroke="none">
            <circle r={16} fill={coat.hair.shade} />
            <circle r={11} fill={INK} />
            <circle cx={5} cy={-3} r={4} fill={WHITE} />
          </g>
          {lid !== 'wide' && (
            <path
              d={`M${rimPoint(-lid[0])}A${EYE_RX} ${EYE_RY} 0 0 1 ${rimPoint(lid[1])}Z`}
              fill={coat.skin.shade}
              strokeWidth={5}
            />
          )}
        </>
      )}
      <path
        transform={`translate(0 ${-25 - browLift}) rotate(${-browSlant})`}
        d="M-28 6L-27-5Q6-17 38-1Q4-4-28 6Z"
        fill={INK}
        strokeWidth={4}
      />
    </g>
  );
}

export function Face({ expression, coat }: { expression: Expression; coat: Coat }): ReactNode {
  const { left, right, gaze, mouth } = EXPRESSIONS[expression];
  return (
    <>
      <g transform="scale(-1 1)">
        <Eye shape={left} gaze={-gaze} coat={coat} />
      </g>
      <Eye shape={right} gaze={gaze} coat={coat} />
      <Mouth shape={mouth} coat={coat} />
      <path d="M-14 10Q0 0 14 10Q12 23 0 25Q-12 23-14 10Z" fill={coat.ear.base} strokeWidth={4.5} />
      <path d="M-5 11H0" stroke={coat.ear.light} strokeWidth={4} />
    </>
  );
}
