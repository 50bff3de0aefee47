import { say } from '@shared/games/tik-tak-kno/words';
import { observer } from 'mobx-react-lite';
import { formatNumber } from '@shared/kit/money';
import { FitText } from '../../../stage/FitText';
import { type Answer, QuestionBody } from '../../../stage/question/QuestionBody';
import { game } from '../view';
import { SmallGrid } from './Grid';
import styles from './QuestionCard.module.css';

const BODY = { width: 1120, height: 850 };

function answersOf(choices: string[]): Answer[] {
  const { verdict } = game();
  return (choices.length > 0 || !verdict ? choices : [verdict.answer]).map((text, index) => ({
    text,
    tag: String(index + 1),
    mark: verdict
      ? text === verdict.answer
        ? 'right'
        : verdict.given === index + 1
          ? 'wrong'
          : 'passedOver'
      : undefined,
  }));
}

/** What a right answer is worth now, and then what it won. */
export const Worth = observer(function Worth({ width, height }: { width: number; height: number }) {
  const { verdict, worth } = game();
  const points = formatNumber(worth);
  const text = verdict
    ? { right: `+${points}`, wrong: say('wrong'), late: say('late') }[verdict.ruling]
    : say('worth', { points });
  return <FitText text={text} width={width} height={height} ink="gold" />;
});

const Card = observer(function Card({ text, choices }: { text: string; choices: string[] }) {
  const { category, clock, seconds, caption } = game();
  return (
    <section className={styles.card}>
      <header>
        <SmallGrid cell={42} />
        <FitText text={category.toUpperCase()} width={540} height={110} largest={80} mostLines={2} />{' '}
        <Worth width={340} height={84} />
      </header>
      <QuestionBody
        {...BODY}
        text={text}
        answers={answersOf(choices)}
        clock={clock && { ...clock, ms: seconds * 1000 }}
      >
        <FitText text={caption.toUpperCase()} width={BODY.width} height={52} />
      </QuestionBody>
    </section>
  );
});

export const QuestionCard = observer(function QuestionCard() {
  const shown = game().question ?? game().verdict;
  return shown && <Card key={shown.text} text={shown.text} choices={shown.choices} />;
});
