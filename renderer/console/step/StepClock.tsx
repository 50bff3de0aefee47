import type { Clock } from '@shared/kit/clock';
import { ClockBar } from '../../stage/question/ClockBar';

/** A clock that the host must watch while they read. */
export function StepClock({ clock }: { clock: Clock }) {
  return (
    <div style={{ flex: 'none', height: 22, fontSize: 30 }}>
      <ClockBar {...clock} />
    </div>
  );
}
