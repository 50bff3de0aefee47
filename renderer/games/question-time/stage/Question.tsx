import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { verdictCost, type VerdictView, verdictWord } from '@shared/games/question-time/rules/verdict';
import { formatNumber } from '@shared/kit/money';
import { classes } from '../../../stage/classes';
import { Counter } from '../../../stage/Counter';
import { FitText } from '../../../stage/FitText';
import { useEntrance } from '../../../stage/hooks';
import { QuestionBody } from '../../../stage/question/QuestionBody';
import { quiz } from '../view';
import { DialTag } from './Dial';
import styles from './Question.module.css';
import { common } from '@shared/kit/common-words';

function Plate({ label, children }: { label: string; children: ReactNode }) {
  return (
    <div className={styles.plate}>
      <small>
        <FitText text={label} width={380} height={36} ink="plain" />
      </small>
      {children}
    </div>
  );
}

/** The host can rule against the file, so the contestant's choice is marked by the ruling. */
function markOf(verdict: VerdictView | null, choice: number): 'right' | 'wrong' | 'passedOver' | undefined {
  if (!verdict) return undefined;
  if (choice === verdict.picked) return verdict.right ? 'right' : 'wrong';
  return choice === verdict.answer ? 'right' : 'passedOver';
}

const BODY = { width: 1232, height: 850 };

function Ribbon({ verdict }: { verdict: VerdictView }) {
  return (
    <div
      className={classes(
        styles.ribbon,
        verdict.right ? styles.right : styles.wrong,
        useEntrance() && styles.popping,
      )}
      data-verdict
    >
      <FitText text={verdictWord(verdict).toUpperCase()} width={320} height={62} />{' '}
      <FitText text={verdictCost(verdict).toUpperCase()} width={600} height={48} ink="gold" />
    </div>
  );
}

/** The middle of the stage while a question or its verdict is up. */
export const Question = observer(function Question() {
  const { question, verdict, round, number, players, clock, seconds, bonus } = quiz();
  const [{ name, score }] = players;
  const shown = question ?? verdict;
  if (!shown) return null;
  return (
    <div className={styles.middle}>
      <header className={styles.header}>
        <Plate label={common('round', { round })}>
          <FitText text={name} width={380} height={92} largest={72} mostLines={2} />
        </Plate>
        <DialTag height={62} />
        <Plate label={common('score')}>
          <Counter value={score} format={formatNumber} width={380} height={92} ink="gold" />
        </Plate>
      </header>
      <QuestionBody
        {...BODY}
        key={`${round} ${number}`}
        text={shown.text}
        answers={shown.choices.map((text, index) => ({
          text,
          tag: String(index + 1),
          mark: markOf(verdict, index + 1),
        }))}
        clock={clock && { ...clock, ms: seconds * 1000 }}
        special={bonus || verdict?.bonus}
      >
        {verdict && <Ribbon verdict={verdict} />}
      </QuestionBody>
    </div>
  );
});
