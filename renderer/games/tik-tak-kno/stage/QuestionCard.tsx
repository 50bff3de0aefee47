import { observer } from 'mobx-react-lite';
import { formatNumber } from '@shared/kit/money';
import { classes } from '../../../stage/classes';
import { FitText } from '../../../stage/FitText';
import { useEntrance } from '../../../stage/hooks';
import { Clock } from './Clock';
import { SmallGrid } from './Grid';
import styles from './QuestionCard.module.css';
import { game } from '../view';

const Choices = observer(function Choices({ choices }: { choices: string[] }) {
  const { verdict } = game();
  const shown = choices.length > 0 || !verdict ? choices : [verdict.answer];
  return (
    <ol className={styles.choices}>
      {shown.map((text, index) => {
        const right = text === verdict?.answer;
        const missed = !right && verdict?.given === index + 1;
        return (
          <li
            key={text}
            className={classes(
              verdict && (right ? styles.right : missed ? styles.missed : styles.passedOver),
            )}
          >
            <b>{right ? '✓' : missed ? '✗' : index + 1}</b>
            <FitText text={text} width={376} height={104} largest={64} mostLines={4} />
          </li>
        );
      })}
    </ol>
  );
});

/** What a right answer is worth now, and then what it won. */
export const Worth = observer(function Worth({ width, height }: { width: number; height: number }) {
  const { verdict, worth } = game();
  const points = formatNumber(worth);
  const text = verdict
    ? { right: `+${points}`, wrong: 'WRONG', late: "TIME'S UP" }[verdict.ruling]
    : `FOR ${points}`;
  return <FitText text={text} width={width} height={height} ink="gold" />;
});

const Card = observer(function Card({ text, choices }: { text: string; choices: string[] }) {
  const isOpen = choices.length === 0 && !game().verdict;
  return (
    <section className={styles.card} data-question>
      <header>
        <SmallGrid cell={46} />
        <div>
          <FitText text={game().category.toUpperCase()} width={680} height={76} mostLines={2} />
          <Worth width={600} height={64} />
        </div>
        <Clock size={172} />
      </header>
      <div className={classes(styles.text, useEntrance() && styles.entering)}>
        <FitText
          text={text}
          width={1030}
          height={isOpen ? 560 : 310}
          largest={isOpen ? 104 : 84}
          mostLines={14}
          lineHeight={1.08}
        />
      </div>
      {!isOpen && <Choices choices={choices} />}
    </section>
  );
});

export const QuestionCard = observer(function QuestionCard() {
  const shown = game().question ?? game().verdict;
  return shown && <Card key={shown.text} text={shown.text} choices={shown.choices} />;
});
