import { observer } from 'mobx-react-lite';
import type { QuizView } from '@shared/games/crowd-quiz/views';
import { say } from '@shared/games/crowd-quiz/words';
import { inCrowd } from '@shared/kit/common-words';
import { store } from '../../../link/store';
import { toType } from '../../../stage/crowd/CrowdScreens';
import { FitText } from '../../../stage/FitText';
import { ownPicture } from '../../../stage/own-media';
import { Picture } from '../../../stage/Picture';
import { type Answer, QuestionBody } from '../../../stage/question/QuestionBody';
import { quiz } from '../view';
import styles from './Quiz.module.css';

type Asked = NonNullable<QuizView['question']>;

const letterOf = (index: number): string => String.fromCharCode('A'.charCodeAt(0) + index);

function answersOf({ kind, choices, right, solution }: Asked): Answer[] {
  if (choices.length === 0) return solution === null ? [] : [{ text: solution, tag: '', mark: 'right' }];
  if (kind === 'order' && right)
    return right.map((choice, index) => ({
      text: choices[choice - 1] ?? '',
      tag: String(index + 1),
      look: choice - 1,
    }));
  return choices.map((text, index) => ({
    text,
    tag: letterOf(index),
    mark: right === null ? undefined : right.includes(index + 1) ? 'right' : 'passedOver',
  }));
}

/** What the room needs besides the question: how to answer it, or who was nearest. */
function noteOn({ kind, isSeveral, isClosed, right, nearest, quoted, points, tieBetween }: Asked): string {
  if (right && kind === 'order') return say('rightOrder');
  if (right)
    return quoted ? say('someoneSaid', { text: quoted }) : nearest && say('nearestWere', { names: nearest });
  if (isClosed) return say('marking');
  const how = kind === 'choice' ? isSeveral && say('several') : kind !== 'typed' && say(kind);
  return [tieBetween ?? (points === 0 && say('practice')), how].filter(Boolean).join('  ·  ');
}

export const Question = observer(function Question() {
  const { question, number, total, round, roundTitle, isDouble } = quiz();
  const { crowd, title } = store.audience.presentation;
  if (!question) return null;
  const logo = ownPicture('logo');
  const isTieBreak = question.tieBetween !== null;
  const inRound =
    round &&
    !isTieBreak &&
    [say('round', { number: round }), roundTitle, isDouble && '×2'].filter(Boolean).join(' · ');
  const [note, { countdown }] = [noteOn(question), store.audience];
  const aside =
    crowd?.open && crowd.address ? toType(crowd.address) : inCrowd('playing', { count: crowd?.count ?? 0 });
  return (
    <div className={styles.question}>
      <header>
        <FitText
          text={isTieBreak ? say('tieBreak') : say('question', { number, total })}
          width={560}
          height={70}
          ink="title"
        />
        {countdown && note && <FitText text={note} width={520} height={44} ink="backdrop" />}
        <div>
          <FitText text={inRound || aside} width={countdown && note ? 500 : 960} height={48} ink="backdrop" />
          {logo && <Picture url={logo} width={110} height={80} alt={title} />}
        </div>
      </header>
      <QuestionBody
        key={`${round} ${number}`}
        width={1760}
        height={900}
        text={question.text}
        clock={countdown}
        answers={answersOf(question)}
      >
        {note && <FitText text={note} width={1700} height={54} ink="backdrop" />}
      </QuestionBody>
    </div>
  );
});
