import { minutesBehind } from '@shared/protocol/lateness';
import { observer } from 'mobx-react-lite';
import { mainTime } from '../../link/main-time';
import { store } from '../../link/store';
import { useBeats } from '../../stage/hooks';
import { clockTime } from '../clock-time';

const BEAT_MS = 2000;

export const Lateness = observer(function Lateness() {
  const { timing } = store.host.order;
  useBeats(timing ? BEAT_MS : undefined);
  if (!timing) return null;
  const behind = minutesBehind(timing, mainTime());
  return (
    <span
      data-lateness
      title={`It is planned to end at ${clockTime(timing.plannedEnd).slice(0, 5)}.`}
      style={{ color: behind > 0 ? 'var(--warn)' : 'var(--good)' }}
    >
      {behind === 0 ? 'On time' : `${Math.abs(behind)} min ${behind > 0 ? 'behind' : 'ahead'}`}
    </span>
  );
});
