import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { verdictCost, type VerdictView, verdictWord } from '@shared/games/question-time/rules/verdict';
import { formatNumber } from '@shared/kit/money';
import { classes, vars } from '../../../stage/classes';
import { Counter } from '../../../stage/Counter';
import { FitText } from '../../../stage/FitText';
import { useEntrance } from '../../../stage/hooks';
import { quiz } from '../view';
import { Dial, DialTag } from './Dial';
import { Mark } from './Mark';
import styles from './Question.module.css';

function Plate({ label, children }: { label: string; children: ReactNode }) {
  return (
    <div className={styles.plate}>
      <small>{label}</small>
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

const Card = observer(function Card({ text, choices }: { text: string; choices: string[] }) {
  const { verdict, bonus } = quiz();
  const entering = useEntrance();
  return (
    <div className={classes(entering && styles.entering)} data-question>
      <div className={classes(styles.question, (bonus || verdict?.bonus) && styles.bonus)}>
        <FitText text={text} width={1130} height={232} largest={92} mostLines={9} lineHeight={1.08} />
      </div>
      <ol className={styles.choices}>
        {choices.map((choice, index) => {
          const mark = markOf(verdict, index + 1);
          return (
            <li key={choice} className={mark && styles[mark]} style={vars({ order: index })} data-mark={mark}>
              <b>{index + 1}</b> <FitText text={choice} width={930} height={106} largest={78} mostLines={4} />
              {(mark === 'right' || mark === 'wrong') && <Mark right={mark === 'right'} />}
            </li>
          );
        })}
      </ol>
    </div>
  );
});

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
  const { question, verdict, round, number, players } = quiz();
  const [{ name, score }] = players;
  const shown = question ?? verdict;
  if (!shown) return null;
  return (
    <div className={styles.middle}>
      <Card key={`${round} ${number}`} text={shown.text} choices={shown.choices} />
      <header className={styles.header}>
        <Plate label={`ROUND ${round}`}>
          <FitText text={name} width={380} height={92} largest={72} mostLines={2} />
        </Plate>
        <div className={styles.timer}>
          <DialTag height={62} />
          <Dial size={196} />
        </div>
        <Plate label="SCORE">
          <Counter value={score} format={formatNumber} width={380} height={92} ink="gold" />
        </Plate>
      </header>
      {verdict && <Ribbon verdict={verdict} />}
    </div>
  );
});
