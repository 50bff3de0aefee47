import { range } from 'es-toolkit';
import { say } from '@shared/games/whammy/words';
import { common } from '@shared/kit/common-words';
import { scatter } from '../../../../stage/Confetti';
import { FitText } from '../../../../stage/FitText';
import { classes } from '../../../../stage/classes';
import { useEntrance } from '../../../../stage/hooks';
import styles from './overlays.module.css';

const ICICLES = 17;

function Snowflake({ x, y, scale }: { x: number; y: number; scale: number }) {
  return (
    <g
      transform={`translate(${x} ${y}) scale(${scale})`}
      stroke="#fff"
      strokeWidth={4}
      strokeLinecap="round"
      fill="none"
    >
      {range(6).map((arm) => (
        <path key={arm} d="M0 0v-40m-10 6 10 10 10-10" transform={`rotate(${arm * 60})`} />
      ))}
    </g>
  );
}

export function Ice() {
  const icicles = range(ICICLES).map((index) => {
    const length =
      index < 2 || index > ICICLES - 3 ? 90 + scatter(index, 1) * 90 : 16 + scatter(index, 0) * 34;
    return `l16 ${length}l16 ${-length}`;
  });
  return (
    <div className={classes(styles.ice, useEntrance() && styles.freezing)}>
      <svg width="100%" height="100%" viewBox="0 0 544 700" preserveAspectRatio="none" aria-hidden>
        <path d="M0 520 330 0h70L0 630Zm544-250L270 700h-34l308-484Z" fill="#fff" opacity={0.16} />
        <path
          d="m0 420 62 26 30-20m-30 20 22 52 44 10m416-130-54 40-38-8m38 8-6 58"
          fill="none"
          stroke="#fff"
          strokeWidth={3}
          opacity={0.8}
        />
        <path
          d={`M0 0v14${icicles.join('')}V0Z`}
          fill="#effcff"
          stroke="#8fd8ff"
          strokeWidth={3}
          strokeLinejoin="round"
        />
        <Snowflake x={58} y={636} scale={0.9} />
        <Snowflake x={490} y={626} scale={0.7} />
        <Snowflake x={500} y={530} scale={0.4} />
      </svg>
      <span className={styles.frozen}>
        <FitText text={say('frozen')} width={230} height={46} ink="plain" />
      </span>
    </div>
  );
}

export function OutStamp() {
  return (
    <div className={styles.dark}>
      <div className={classes(styles.stamp, useEntrance() && styles.stamping)}>
        <FitText text={say('out')} width={380} height={170} ink="plain" />
      </div>
    </div>
  );
}

export function Crown() {
  return (
    <div className={classes(styles.crown, useEntrance() && styles.stamping)}>
      <FitText text={`★ ${common('winner')} ★`} width={560} height={110} ink="gold" />
    </div>
  );
}
