import { range } from 'es-toolkit';
import { observer } from 'mobx-react-lite';
import { HURRY_SECONDS, SECONDS } from '@shared/games/tik-tak-kno/rules/scoring';
import { game } from '../view';

/** A ring of lamps. At the usual time limit, one is lit for each second that is left. */
export const Clock = observer(function Clock({ size }: { size: number }) {
  const { secondsLeft: left, seconds } = game();
  const lamp = left <= HURRY_SECONDS ? 'var(--wrong-6)' : 'var(--trim-8)';
  return (
    <svg width={size} height={size} viewBox="-50 -50 100 100" role="timer" data-clock>
      <circle r={48} fill="var(--set-2)" stroke="var(--neon-9)" strokeWidth={2.5} />
      {range(SECONDS).map((index) => (
        <rect
          key={index}
          x={-3.4}
          y={-44}
          width={6.8}
          height={11}
          rx={2}
          fill={index < (left * SECONDS) / seconds ? lamp : 'var(--set-4)'}
          transform={`rotate(${(360 * (index + 0.5)) / SECONDS})`}
        />
      ))}
      <text y={16} textAnchor="middle" fill="#fff" style={{ font: '400 46px var(--font-display)' }}>
        {left}
      </text>
    </svg>
  );
});
