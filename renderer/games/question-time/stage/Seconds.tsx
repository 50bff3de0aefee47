import type { ReactNode } from 'react';
import type { QuestionTimeView } from '@shared/games/question-time/views';
import { useSecondsLeft } from '../../../link/main-time';

type Draw = (seconds: number) => ReactNode;

function Running({ endsAt, draw }: { endsAt: number; draw: Draw }) {
  return draw(Math.max(1, useSecondsLeft(endsAt)));
}

/** Draws the whole seconds that are left, whether the clock runs or is stopped. */
export function Seconds({ endsAt, msLeft, draw }: NonNullable<QuestionTimeView['clock']> & { draw: Draw }) {
  return endsAt === null ? (
    draw(Math.ceil(msLeft / 1000))
  ) : (
    <Running key={endsAt} endsAt={endsAt} draw={draw} />
  );
}
