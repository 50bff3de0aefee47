import { observer } from 'mobx-react-lite';
import type { QuestionView } from '@shared/games/whammy/rules/referee/views';
import { at } from '@shared/lists';
import { plural } from '@shared/kit/money';
import { PLAYER_NUMBERS } from '@shared/games/whammy/rules/counts';
import { classes, vars } from '../../../../stage/classes';
import { FitText } from '../../../../stage/FitText';
import { useEntrance } from '../../../../stage/hooks';
import { Clock } from '../Clock';
import { seatColor, whammy } from '../../view';
import styles from './QuestionCard.module.css';

const LETTERS = 'ABC';

const Answers = observer(function Answers({ question: { choices, answer } }: { question: QuestionView }) {
  const shown = choices.length > 0 ? choices : [answer ?? ''].filter(Boolean);
  const width = shown.length > 1 ? 1020 / shown.length - 16 : 760;
  return (
    <ol className={styles.answers}>
      {shown.map((text, index) => (
        <li
          key={text}
          className={classes(answer !== null && (text === answer ? styles.right : styles.passedOver))}
          style={{ width }}
          data-answer={text === answer || undefined}
        >
          <b>{text === answer ? '✓' : LETTERS[index]}</b>
          <FitText text={text} width={width - 36} height={108} largest={66} mostLines={3} />
        </li>
      ))}
    </ol>
  );
});

function statusOf({ replies, choices }: QuestionView, player: number, lit: boolean): string {
  const reply = replies.find((each) => each.player === player);
  if (!reply) return lit ? 'BUZZED' : '';
  if (reply.spins) return `+${plural(reply.spins, 'spin').toUpperCase()}`;
  if (reply.right !== null) return reply.right ? 'RIGHT!' : 'WRONG';
  const letter = LETTERS[choices.indexOf(reply.text)];
  return letter ? `SAYS ${letter}` : 'DONE';
}

const Contestant = observer(function Contestant({
  question,
  player,
}: {
  question: QuestionView;
  player: number;
}) {
  const { name, light } = at(whammy().players, player - 1);
  const status = statusOf(question, player, light);
  return (
    <li
      className={classes(whammy().turn === player && styles.answering)}
      style={vars({ seat: seatColor(player) })}
    >
      <FitText text={name} width={status ? 160 : 296} height={58} largest={42} mostLines={2} />{' '}
      {status && <FitText text={status} width={126} height={44} ink="gold" />}
    </li>
  );
});

const Card = observer(function Card({ question }: { question: QuestionView }) {
  const { heading, category, text, choices, answer, forBank } = question;
  const entering = useEntrance();
  const hasAnswers = choices.length > 0 || Boolean(answer);
  const players = forBank ? [whammy().turn ?? 1] : PLAYER_NUMBERS;
  return (
    <section className={classes(styles.card, entering && styles.entering)} data-question>
      <header>
        <FitText text={heading} width={560} height={52} ink="gold" />{' '}
        {category && (
          <FitText text={category.toUpperCase()} width={400} height={32} face="text" ink="plain" />
        )}
      </header>
      <div className={styles.text}>
        <FitText
          text={text || 'LISTEN CAREFULLY…'}
          width={1000}
          height={hasAnswers ? 250 : 270}
          largest={84}
          mostLines={9}
          lineHeight={1.08}
        />
      </div>
      {hasAnswers ? (
        <Answers question={question} />
      ) : (
        <div className={styles.clock}>
          <Clock size={150} />
        </div>
      )}
      <ul className={styles.players}>
        {players.map((player) => (
          <Contestant key={player} question={question} player={player} />
        ))}
      </ul>
    </section>
  );
});

/** A question fills the inside of the ring, since the circle alone is too small for one. */
export const QuestionCard = observer(function QuestionCard() {
  const question = whammy().referee?.question;
  return question && !whammy().spinning ? <Card question={question} /> : null;
});
