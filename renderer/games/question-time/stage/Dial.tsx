import { range } from 'es-toolkit';
import { observer } from 'mobx-react-lite';
import { HURRY_SECONDS } from '@shared/games/question-time/rules/numbers';
import { say } from '@shared/games/question-time/words';
import { FitText } from '../../../stage/FitText';
import { classes, vars } from '../../../stage/classes';
import { quiz } from '../view';
import styles from './Dial.module.css';
import { Mark } from './Mark';
import { Seconds } from './Seconds';

const MOST_LAMPS = 30;

function Face({ seconds, of, size }: { seconds: number; of: number; size: number }) {
  const lamps = Math.min(of, MOST_LAMPS);
  return (
    <div
      className={classes(styles.face, seconds <= HURRY_SECONDS && seconds < of && styles.hurry)}
      role="timer"
    >
      <svg viewBox="-50 -50 100 100" aria-hidden>
        {range(lamps).map((lamp) => (
          <circle
            key={lamp}
            r={43}
            pathLength={lamps}
            strokeDasharray={`0.8 ${lamps}`}
            transform={`rotate(${((lamp + 0.1) * 360) / lamps - 90})`}
            className={lamp < (seconds * lamps) / of ? styles.lit : styles.unlit}
          />
        ))}
      </svg>
      <FitText text={String(seconds)} width={size * 0.56} height={size * 0.48} />
    </div>
  );
}

/** The timer, which turns into a tick or a cross for the verdict. */
export const Dial = observer(function Dial({ size }: { size: number }) {
  const { clock, verdict, seconds: limit } = quiz();
  const draw = (seconds: number) => <Face seconds={seconds} of={limit} size={size} />;
  return (
    <div className={styles.dial} style={vars({ size: `${size}px` })}>
      {clock && <Seconds endsAt={clock.endsAt} msLeft={clock.msLeft} draw={draw} />}
      {verdict && (
        <div className={classes(styles.face, verdict.right ? styles.right : styles.wrong)}>
          <Mark right={verdict.right} />
        </div>
      )}
    </div>
  );
});

/** Stands above the timer. */
export const DialTag = observer(function DialTag({ height }: { height: number }) {
  const { bonus, verdict, clock, number } = quiz();
  const isBonus = bonus || verdict?.bonus;
  const words = [isBonus && say('bonus'), clock?.endsAt === null && say('paused')].filter(Boolean).join(' ');
  return (
    <div className={classes(styles.tag, isBonus && styles.bonus)} style={{ width: height * 5.6, height }}>
      <FitText
        text={words || say('question', { number })}
        width={height * 4.9}
        height={height * (isBonus ? 0.78 : 0.58)}
        ink={isBonus ? 'gold' : 'light'}
      />
    </div>
  );
});
