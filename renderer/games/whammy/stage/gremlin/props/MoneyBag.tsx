import type { ReactNode } from 'react';
import { Art, Cel, Lettering, Tube } from '../drawing';
import { GOLD, GREEN, INK, RED, WHITE } from '../palette';
import { currencySign } from '@shared/kit/money';

const LABEL_WIDTH = 264;
const LARGEST_LETTERING = 92;

/** Character widths in the display font, as a share of the font size. */
const DIGIT_WIDTH = 0.6;
const COMMA_WIDTH = 0.25;

/** How far above its base the bag is tied. */
export const BAG_NECK = 222;

function sizeToFit(text: string): number {
  const width = Array.from(text).reduce((sum, glyph) => sum + (glyph === ',' ? COMMA_WIDTH : DIGIT_WIDTH), 0);
  return Math.min(LARGEST_LETTERING, LABEL_WIDTH / width);
}

/** Sits on its origin: about 330 wide and 300 high. */
export function MoneyBag({ amount }: { amount: string }): ReactNode {
  const label = amount || currencySign();
  return (
    <Art>
      <Cel d="M-44-250L-58-296L-6-310L8-256Z" paint={GREEN} shine="M-40-288L-18-294" />
      <Cel d="M-4-256L14-306L62-290L44-246Z" paint={GREEN} shine="M24-291L44-284" />
      <Cel
        d="M-36-222Q-62-244-78-270Q-52-282-30-266Q0-284 28-266Q54-282 78-268Q60-244 36-222Z"
        paint={GOLD}
        shade="M14-222Q40-246 48-274Q64-275 78-268Q60-244 36-222Z"
      />
      <Cel
        d="M-38-222C-110-196-168-140-166-66C-164-8-110 0 0 0C110 0 164-8 166-66C168-140 110-196 38-222Z"
        paint={GOLD}
        shade="M38-222C110-196 168-140 166-66C164-8 110 0 0 0C-90 0-140-4-158-38C-100-10 110-6 132-60C146-120 90-186 20-216Z"
        shine="M-116-156Q-96-180-66-195"
      />
      <path d="M-20-210Q-30-194-44-180M22-210Q30-196 42-184" strokeWidth={4} />
      <Tube d="M-42-224Q0-212 42-224M36-220Q66-222 74-196" width={11} color={RED.base} />
      <rect x={-144} y={-142} width={288} height={102} rx={30} fill={WHITE} />
      <Lettering y={-92} size={sizeToFit(label)} color={INK}>
        {label}
      </Lettering>
    </Art>
  );
}
