import { observer } from 'mobx-react-lite';
import { useState } from 'react';
import type { GridView } from '@shared/games/clue-grid/views';
import { say } from '@shared/games/clue-grid/words';
import { formatMoney } from '@shared/kit/money';
import { LETTERS } from '@shared/kit/poll';
import { classes, vars } from '../../../stage/classes';
import { FitText } from '../../../stage/FitText';
import { useEntrance } from '../../../stage/hooks';
import { type Answer, QuestionBody } from '../../../stage/question/QuestionBody';
import { game } from '../view';
import { colorOf, intoSquare } from './geometry';
import { Splash } from './Splash';
import styles from './Wall.module.css';

type InPlay = NonNullable<GridView['clue']>;
type Question = NonNullable<GridView['question']>;

const BODY = { width: 1720, height: 650 };

/** The four sides of the frame that lights up. */
const FRAME = ['108px 0 698px', '798px 0 0', '108px 1802px 0 0', '108px 0 0 1802px'];

function answersOf({ choices, answer }: Question): Answer[] {
  if (choices.length === 0) return answer === null ? [] : [{ text: answer, tag: '', mark: 'right' }];
  return choices.map((text, index) => ({
    text,
    tag: LETTERS.charAt(index),
    mark: answer === null ? undefined : text === answer ? 'right' : 'passedOver',
  }));
}

function worthOf({ kind, value, stake }: InPlay): string {
  if (kind !== 'square') return say(kind === 'final' ? 'final' : 'tieBreak');
  return stake === null ? formatMoney(value) : say('staked', { amount: formatMoney(stake) });
}

/** One finalist's answer, and then their stake. */
const Finalist = observer(function Finalist({ text }: { text: string }) {
  const { finalists, players } = game();
  const { player = 1, written, isRight = null, stake = null } = finalists.find(({ isUp }) => isUp) ?? {};
  return (
    <div className={styles.finalist} style={vars({ seat: `var(--seat-${player})` })}>
      <FitText text={text} width={BODY.width} height={150} largest={60} mostLines={4} />
      <div key={`${player} ${written}`} className={styles.slate} data-right={isRight ?? undefined}>
        <h3>
          <FitText text={players[player - 1]?.name ?? ''} width={1300} height={64} />
        </h3>
        <FitText
          text={[isRight === null ? !written && '?' : isRight ? '✓' : '✗', written].filter(Boolean).join(' ')}
          width={1380}
          height={230}
          largest={190}
          mostLines={3}
        />
      </div>
      <div className={styles.stake}>
        {stake !== null && (
          <FitText
            text={say('staked', { amount: formatMoney(stake) })}
            width={1200}
            height={120}
            ink="gold"
          />
        )}
      </div>
    </div>
  );
});

/** The clue in play. It grows out of its square, and fills the wall. */
export const Clue = observer(function Clue({ clue }: { clue: InPlay }) {
  const { phase, question, clock, caption } = game();
  const [from] = useState(clue.square && intoSquare(clue.square));
  const isGrowing = useEntrance() && from !== null;
  return (
    <div
      style={vars({
        from: from ?? 'none',
        own: clue.square ? colorOf(clue.square.category) : 'var(--set-4)',
      })}
    >
      {isGrowing && <i className={styles.growth} />}
      <article className={classes(styles.clue, isGrowing && styles.growing)} data-clue>
        {question ? (
          <>
            <header>
              <FitText text={clue.category.toUpperCase()} width={1050} height={76} mostLines={2} />
              <FitText text={worthOf(clue)} width={540} height={84} ink="gold" />
            </header>
            {phase === 'showing' ? (
              <Finalist text={question.text} />
            ) : (
              <QuestionBody {...BODY} text={question.text} answers={answersOf(question)} clock={clock}>
                <FitText text={caption.toUpperCase()} width={BODY.width} height={56} ink="gold" />
              </QuestionBody>
            )}
            {phase === 'armed' &&
              FRAME.map((inset) => <i key={inset} className={styles.armed} style={{ inset }} />)}
          </>
        ) : (
          <Splash
            title={say(clue.kind === 'final' ? 'final' : 'wager')}
            subject={clue.category}
            caption={caption}
          />
        )}
      </article>
    </div>
  );
});
