import type { WhammyContext } from '../events';
import { advanceReferee } from './referee/flow';
import { advanceClock } from './podiums';
import { advanceSpin } from './spin';
import type { WhammyState } from '../state';

export function nextDue({ live: { spin, clockEndsAt, dwell, auto } }: WhammyState): number | undefined {
  const due = Math.min(
    spin?.jumpAt ?? Infinity,
    spin?.changeAt ?? Infinity,
    clockEndsAt ?? Infinity,
    dwell?.until ?? Infinity,
    auto?.at ?? Infinity,
  );
  return due === Infinity ? undefined : due;
}

export function tick(state: WhammyState, context: WhammyContext): void {
  // A computer's stop comes before a jump that is due with it: what is lit is what is hit.
  advanceReferee(state, advanceClock(state, context), context);
  advanceSpin(state, context);
}
