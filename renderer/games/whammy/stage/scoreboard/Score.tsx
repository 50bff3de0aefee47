import { say } from '@shared/games/whammy/words';
import { observer } from 'mobx-react-lite';
import type { PlayerView } from '@shared/games/whammy/views';
import { formatMoney } from '@shared/kit/money';
import { classes } from '../../../../stage/classes';
import { Counter } from '../../../../stage/Counter';
import { FitText } from '../../../../stage/FitText';
import { useEvent } from '../../view';
import styles from './Score.module.css';

const BOX = { width: 452, height: 150, ink: 'gold' } as const;

function Weight() {
  return (
    <svg className={styles.weight} width={400} height={170} viewBox="0 0 400 170" aria-hidden>
      <circle cx={200} cy={30} r={21} fill="none" stroke="#9aa0c4" strokeWidth={12} />
      <path
        d="M62 48h276l52 116H10Z"
        fill="#4a4d6b"
        stroke="#c9cdea"
        strokeWidth={6}
        strokeLinejoin="round"
      />
      <path d="M72 58h34L70 154H28Z" fill="#ffffff2e" />
      <text x={200} y={136} textAnchor="middle" fill="#fff">
        {say('weight')}
      </text>
    </svg>
  );
}

/** The score's window, with the ways in which a score can go: faded, flattened or blacked out. */
export const Score = observer(function Score({ player, podium }: { player: number; podium: PlayerView }) {
  const cue = useEvent('score.zeroed', player);
  // A new score cuts the effect short: an animation never holds up the next command.
  const zero = podium.score === 0 ? cue : undefined;
  if (podium.blackedOut)
    return <div className={styles.blackedOut} role="img" aria-label="Score blacked out" data-score />;

  return (
    <div className={styles.window}>
      <div className={classes(styles.amount, zero && styles.returning)} data-score>
        <Counter value={podium.score} snap={zero !== undefined} {...BOX} />
      </div>
      {zero && (
        <div key={zero.serial} className={styles.effect} data-zero={zero.style} aria-hidden>
          <FitText text={formatMoney(zero.from)} className={styles[zero.style]} {...BOX} />
          {zero.style === 'flatten' && <Weight />}
        </div>
      )}
    </div>
  );
});
