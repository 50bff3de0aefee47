import { observer } from 'mobx-react-lite';
import { say } from '@shared/games/top-answers/words';
import { common } from '@shared/kit/common-words';
import { formatNumber } from '@shared/kit/money';
import { Counter } from '../../../stage/Counter';
import { FitText } from '../../../stage/FitText';
import { game } from '../view';
import { Slat } from './Slat';
import styles from './Stage.module.css';

export const PANEL = { width: 1270, height: 580, gap: 12 };
const MOST_IN_COLUMN = 5;

export function roundTitle(): string {
  const { fast, isTieBreak, times, round } = game();
  if (fast) return say('fastRound');
  if (isTieBreak) return say('tieBreak');
  return times === 1
    ? common('round', { round })
    : times === 2
      ? say('double')
      : times === 3
        ? say('triple')
        : say('times', { times });
}

/** The head of the stage: a figure, with a line on either side. */
export function Head({ left, value, right }: { left: string; value: number; right: string }) {
  return (
    <header className={styles.head}>
      <div className={styles.wing}>
        <FitText text={left} width={460} height={56} />
      </div>
      <div className={styles.pot} data-pot>
        <Counter value={value} format={formatNumber} width={270} height={124} ink="gold" />
      </div>
      <div className={styles.wing}>
        <FitText text={right} width={460} height={56} />
      </div>
    </header>
  );
}

export const Round = observer(function Round() {
  const { answers, turnedOver, pot, asked, question, caption } = game();
  const columns = answers.length > MOST_IN_COLUMN ? 2 : 1;
  const rows = Math.ceil(answers.length / columns);
  const width = (PANEL.width + PANEL.gap) / columns - PANEL.gap;
  const height = Math.min(200, (PANEL.height + PANEL.gap) / rows - PANEL.gap);
  return (
    <>
      <Head
        left={roundTitle()}
        value={pot}
        right={
          asked === null
            ? say('topCount', { count: answers.length })
            : say('weAsked', { count: formatNumber(asked) })
        }
      />
      <ol
        key={question?.text}
        className={styles.slats}
        style={{ gridTemplateRows: `repeat(${rows}, auto)`, gap: PANEL.gap }}
      >
        {answers.map((answer, index) => (
          <Slat
            key={index}
            width={width}
            height={height}
            tag={String(index + 1)}
            answer={answer}
            isLeft={turnedOver.includes(index + 1)}
          />
        ))}
      </ol>
      <Foot text={question?.text ?? ''}>
        <FitText text={caption.toUpperCase()} width={900} height={44} ink="dark" />
      </Foot>
    </>
  );
});

/** The question, with a tab above it. */
export function Foot({ text, children }: { text: string; children: React.ReactNode }) {
  return (
    <footer className={styles.foot} data-question>
      <div className={styles.tab}>{children}</div>
      <FitText text={text} width={1720} height={124} largest={80} mostLines={3} />
    </footer>
  );
}
