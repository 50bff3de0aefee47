import type { Clock } from '@shared/kit/clock';
import { at } from '@shared/lists';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { store } from '../../link/store';
import { classes, vars } from '../classes';
import { formatShare, shareOf } from '../crowd/shares';
import { shortened } from '../fit';
import { FitText } from '../FitText';
import { useEntrance } from '../hooks';
import { answerColor, AnswerTag } from './AnswerTag';
import { ClockBar } from './ClockBar';
import { MediaBox, shownMedia } from './MediaBox';
import { layOut, type Rectangle } from './layout';
import styles from './QuestionBody.module.css';

export interface Answer {
  text: string;
  /** Its letter or number. */
  tag: string;
  /** Which of the answers' colours and shapes it has, from 0. It defaults to its position. */
  look?: number;
  mark?: 'right' | 'wrong' | 'passedOver';
  /** Those who chose it. */
  names?: { name: string; color: string; note?: string }[];
}

export interface QuestionBodyProps {
  text: string;
  answers: Answer[];
  width: number;
  height: number;
  clock?: Clock | null;
  /** In the clock's place while there is none. */
  children?: ReactNode;
  special?: boolean;
}

const NAME_WIDTH = 380;
const NAMES_IN_ROW = 3;
const SHARE_WIDTH = 124;
/** Past this, outlined display type is harder to read than plain. */
const LONG_ANSWER = 90;

function AnswerCard({
  answer: { text, tag, look, mark, names = [] },
  index,
  box,
  longest,
  share,
}: {
  /** The share of the crowd that chose this answer, once the right one is known. */
  share: number | undefined;
  answer: Answer;
  index: number;
  box: Rectangle;
  /** The length of the longest answer. All are styled by it, so that a short one isn't drawn much larger. */
  longest: number;
}) {
  const tagSize = Math.min(110, box.height * 0.72, box.width * 0.22);
  const nameWidth = Math.min(NAME_WIDTH, (box.width - 20) / Math.min(names.length, NAMES_IN_ROW) - 40);
  return (
    <li
      className={classes(styles.answer, mark && styles[mark])}
      style={{ ...box, ...vars({ color: answerColor(look ?? index), tag: `${tagSize}px`, order: index }) }}
      data-mark={mark}
      data-answer={mark === 'right' || undefined}
    >
      <AnswerTag index={look ?? index} tag={tag} mark={mark === 'passedOver' ? undefined : mark} />{' '}
      <FitText
        text={text}
        width={box.width - tagSize - 76 - (share === undefined ? 0 : SHARE_WIDTH)}
        height={box.height - (names.length > 0 ? 44 : 26)}
        largest={longest > LONG_ANSWER ? 52 : 88}
        mostLines={10}
        lineHeight={1.04}
        {...(longest > LONG_ANSWER && { face: 'text', ink: 'plain' })}
      />
      {share !== undefined && (
        <span className={styles.share} style={vars({ share })} data-share>
          <FitText
            text={formatShare(share)}
            width={SHARE_WIDTH - 14}
            height={Math.min(56, box.height / 2)}
            ink="gold"
          />
        </span>
      )}
      <span className={styles.names}>
        {names.map(({ name, color, note }) => (
          <span key={color} style={vars({ seat: color })}>
            <FitText
              text={[shortened(name, Math.floor(nameWidth / 14)), note].filter(Boolean).join(' ')}
              width={nameWidth}
              height={40}
              largest={names.length > 1 ? 32 : 40}
            />
          </span>
        ))}
      </span>
    </li>
  );
}

/** A question as every game shows it: its words, its picture or clip, a clock, and its answers. */
export const QuestionBody = observer(function QuestionBody({
  text,
  answers,
  width,
  height,
  clock,
  children,
  special,
}: QuestionBodyProps) {
  const media = shownMedia();
  const { explanation, crowd } = store.audience.presentation;
  // The crowd hears of an undo a moment after the screens do.
  const tally =
    answers.some(({ mark }) => mark === 'right') && crowd?.tally?.text === text ? crowd.tally : undefined;
  const layout = layOut(
    width,
    height,
    answers.map((each) => each.text),
    media?.kind,
  );
  const inside = { width: layout.text.width - 84, height: layout.text.height - 56 };
  const words = { ...inside, mostLines: 14, lineHeight: 1.08 };
  return (
    <div
      className={classes(styles.body, useEntrance() && styles.entering)}
      style={{ width, height }}
      data-question
    >
      {media && layout.media && <MediaBox media={media} box={layout.media} />}
      <div className={classes(styles.text, special && styles.special)} style={layout.text}>
        <FitText
          text={text}
          {...words}
          height={inside.height * (explanation ? 0.42 : 1)}
          largest={explanation ? 64 : 124}
        />{' '}
        {explanation && (
          <FitText
            text={explanation}
            {...words}
            height={inside.height * 0.52}
            largest={58}
            face="text"
            ink="plain"
            className={styles.explanation}
          />
        )}
      </div>
      <div className={styles.clock} style={layout.clock}>
        {clock ? <ClockBar {...clock} /> : children}
      </div>
      <ol>
        {answers.map((answer, index) => (
          <AnswerCard
            key={answer.text}
            answer={answer}
            index={index}
            box={at(layout.answers, index)}
            share={tally && shareOf(tally, answer.text)}
            longest={Math.max(...answers.map((each) => each.text.length))}
          />
        ))}
      </ol>
    </div>
  );
});
