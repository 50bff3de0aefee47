import type { WhammyMoment } from './effects';
import { advanceReferee } from './referee/flow';
import { advanceClock } from './rules/podiums';
import { advanceSpin } from './rules/spin';
import type { WhammyState } from './state';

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

export function tick(state: WhammyState, moment: WhammyMoment): void {
  // A computer's stop comes before a jump that is due with it: what is lit is what is hit.
  advanceReferee(state, advanceClock(state, moment), moment);
  advanceSpin(state, moment);
}
