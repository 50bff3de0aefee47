import { formatNumber } from '@shared/kit/money';
import { classes, vars } from '../../../stage/classes';
import { FitText } from '../../../stage/FitText';
import { useEntrance } from '../../../stage/hooks';
import styles from './Stage.module.css';

interface SlatProps {
  width: number;
  height: number;
  /** What it shows while it is face down. */
  tag: string;
  answer: { text: string; points: number } | null;
  /** True if nobody found this answer. */
  isLeft?: boolean;
  isCurrent?: boolean;
}

function Face({ width, height, answer, isLeft }: SlatProps & { answer: NonNullable<SlatProps['answer']> }) {
  const box = Math.min(150, height * 1.05);
  return (
    <div
      className={classes(styles.face, isLeft && styles.left, useEntrance() && styles.turning)}
      style={vars({ share: `${Math.min(100, answer.points * 1.5)}%` })}
      data-answer
    >
      <FitText
        text={answer.text.toUpperCase() || '—'}
        width={width - box - 48}
        height={height - 34}
        largest={Math.min(92, height * 0.62)}
        mostLines={3}
      />{' '}
      <b style={{ width: box }}>
        <FitText
          text={formatNumber(answer.points)}
          width={box - 20}
          height={height * 0.64}
          largest={100}
          ink={isLeft ? 'light' : 'dark'}
        />
      </b>
    </div>
  );
}

/** One answer's place on the board, which turns over. */
export function Slat(props: SlatProps) {
  const { width, height, tag, answer, isCurrent } = props;
  return (
    <li className={styles.slat} style={{ width, height }} aria-current={isCurrent || undefined}>
      {answer ? (
        <Face {...props} answer={answer} />
      ) : (
        <div className={styles.back}>
          {tag && (
            <span style={{ width: height * 1.1 + 22 }}>
              <FitText text={tag} width={height * 0.7} height={height * 0.7} />
            </span>
          )}
        </div>
      )}
    </li>
  );
}
