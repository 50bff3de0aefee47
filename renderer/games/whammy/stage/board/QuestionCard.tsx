import type { QuestionView } from '@shared/games/whammy/rules/referee/views';
import { say } from '@shared/games/whammy/words';
import { LETTERS } from '@shared/kit/poll';
import { at } from '@shared/lists';
import { observer } from 'mobx-react-lite';
import { store } from '../../../../link/store';
import { vars } from '../../../../stage/classes';
import { FitText } from '../../../../stage/FitText';
import { seatColor } from '../../../../stage/podiums';
import { QuestionBody, type Answer } from '../../../../stage/question/QuestionBody';
import { Backdrop } from '../../../../stage/Stage';
import { whammy } from '../../view';
import styles from './QuestionCard.module.css';
import { Hint, WRITTEN_HEIGHT, WrittenAnswers } from './WrittenAnswers';

const BODY = { width: 1840, height: 900 };

type Reply = QuestionView['replies'][number];

const nameOf = (player: number): string => at(whammy().players, player - 1).name;
const spinsWon = ({ spins }: Reply): string | undefined =>
  spins ? `+${say('spins', { count: spins })}` : undefined;

function answersOf({ choices, answer, replies }: QuestionView): Answer[] {
  const isJudged = answer !== null;
  return (choices.length > 0 ? choices : answer ? [answer] : []).map((text, index) => ({
    text,
    tag: LETTERS.charAt(index),
    mark: isJudged ? (text === answer ? 'right' : 'passedOver') : undefined,
    names: replies
      .filter((reply) => reply.text === text || (reply.right && text === answer))
      .map((reply) => ({
        name: nameOf(reply.player),
        color: seatColor(reply.player),
        note: spinsWon(reply),
      })),
  }));
}

/** Whose turn it is, or who missed with an answer that is not on the screen. */
function speakerIn({ answer, replies, choices, written }: QuestionView): number | undefined {
  if (written) return undefined;
  if (answer === null) return whammy().turn ?? undefined;
  return replies.find(({ right, text }) => right === false && !choices.includes(text))?.player;
}

const Speaker = observer(function Speaker({ question }: { question: QuestionView }) {
  const { answer, replies } = question;
  const { players } = whammy();
  const player = speakerIn(question);
  if (!player) return null;
  const missed = answer !== null;
  const hasBuzzed = replies.length === 0 && at(players, player - 1).light;
  return (
    <div className={styles.speaker} style={vars({ seat: seatColor(player) })}>
      <FitText text={nameOf(player)} width={520} height={58} />{' '}
      <FitText
        text={say(missed ? 'wrong' : hasBuzzed ? 'buzzed' : 'toAnswer')}
        width={380}
        height={52}
        ink="gold"
      />
    </div>
  );
});

/** A question takes the whole frame from the board. */
export const QuestionCard = observer(function QuestionCard({ question }: { question: QuestionView }) {
  const { heading, category, text } = question;
  const isSpoken = speakerIn(question) !== undefined;

  return (
    <section className={styles.card}>
      <Backdrop className={styles.set} />
      <header>
        <FitText text={heading} width={isSpoken ? 760 : 1000} height={84} ink="title" />{' '}
        <Speaker question={question} />
        {category && !isSpoken && (
          <FitText text={category.toUpperCase()} width={720} height={56} face="text" ink="plain" />
        )}
      </header>
      <QuestionBody
        {...BODY}
        height={BODY.height - (question.written ? WRITTEN_HEIGHT : 0)}
        text={text || say('listen')}
        answers={answersOf(question)}
        clock={store.audience.countdown}
      >
        {question.written && <Hint question={question} />}
      </QuestionBody>
      {question.written && <WrittenAnswers question={question} />}
    </section>
  );
});

export function openQuestion(): QuestionView | undefined {
  return (!whammy().spinning && whammy().referee?.question) || undefined;
}
