import type { QuestionView } from '@shared/games/whammy/rules/referee/views';
import { say } from '@shared/games/whammy/words';
import { at } from '@shared/lists';
import { observer } from 'mobx-react-lite';
import { classes, vars } from '../../../../stage/classes';
import { FitText } from '../../../../stage/FitText';
import { seatColor } from '../../../../stage/podiums';
import { whammy } from '../../view';
import styles from './WrittenAnswers.module.css';

export const WRITTEN_HEIGHT = 220;
const ROW = { width: 1840, gap: 20, widest: 600 };

/** Shows the host's verdict on the written answers, in place of the clock. */
export const Hint = observer(function Hint({
  question: { written, answer, choices },
}: {
  question: QuestionView;
}) {
  if (!written || answer !== null) return null;
  const verdict = written.anyRight === null ? '' : say(written.anyRight ? 'oneIsRight' : 'noneIsRight');
  const text = written.isOpen
    ? say('writeNow')
    : [verdict, choices.length > 0 && say('stayOrSwitch')].filter(Boolean).join(' · ');
  return <FitText text={text} width={ROW.width} height={60} ink="title" />;
});

/** A card for each player, with what they wrote and whether they stayed or switched. */
export const WrittenAnswers = observer(function WrittenAnswers({
  question: { written, replies },
}: {
  question: QuestionView;
}) {
  const { answers = [], isOpen } = written ?? {};
  const width = Math.min(ROW.widest, (ROW.width + ROW.gap) / answers.length - ROW.gap);
  return (
    <div className={styles.cards}>
      {answers.map(({ player, text, isIn }) => {
        const reply = replies.find((each) => each.player === player);
        const deed = reply && say(reply.stayed ? 'stays' : 'switches');
        const result = reply?.spins
          ? `+${say('spins', { count: reply.spins })}`
          : reply?.right === false && say('wrong');
        return (
          <section
            key={player}
            style={{ width, ...vars({ seat: seatColor(player) }) }}
            aria-current={whammy().turn === player}
            data-written={player}
            data-right={reply?.right ?? undefined}
          >
            <h3>
              <FitText text={at(whammy().players, player - 1).name} width={width - 36} height={44} />
            </h3>{' '}
            <div className={classes(reply && !reply.stayed && styles.dropped)}>
              <FitText
                text={isOpen ? (isIn ? say('answerIn') : '…') : text || say('onCard')}
                width={width - 36}
                height={84}
                largest={60}
                mostLines={2}
                ink="plain"
              />
            </div>{' '}
            {deed && (
              <footer>
                <FitText text={result || deed} width={width - 36} height={38} ink="plain" />
              </footer>
            )}
          </section>
        );
      })}
    </div>
  );
});
