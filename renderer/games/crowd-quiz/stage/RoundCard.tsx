import { observer } from 'mobx-react-lite';
import { say } from '@shared/games/crowd-quiz/words';
import { classes } from '../../../stage/classes';
import { FitText } from '../../../stage/FitText';
import { useEntrance } from '../../../stage/hooks';
import { Medal } from '../../../stage/LogoCard';
import { quiz } from '../view';
import styles from './Quiz.module.css';

const WIDTH = 960;

/** The card that is shown before a round, at its last call, and while it is marked. */
export const RoundCard = observer(function RoundCard() {
  const { phase, round, roundTitle, total, isDouble, takesJokers, jokers } = quiz();
  const number = round ? say('round', { number: round }) : say('title');
  const isBefore = phase === 'title';
  const title = isBefore ? roundTitle || number : say(phase === 'collect' ? 'lastCall' : 'marking');
  const over = isBefore ? roundTitle && number : [number, roundTitle].filter(Boolean).join(' · ');
  const under = isBefore
    ? [say('questions', { count: total }), isDouble && say('double')]
    : [phase === 'marking' && say('answersSoon')];
  const ofJokers = jokers ? say('jokers', { names: jokers }) : takesJokers && say('jokersOpen');
  return (
    <div className={classes(styles.card, useEntrance() && styles.entering)} data-round-card>
      <div className={styles.medal}>
        <Medal />
      </div>
      <div className={styles.words}>
        {over && <FitText text={over} width={WIDTH} height={110} ink="title" />}{' '}
        <div className={styles.plate}>
          <FitText text={title} width={WIDTH - 70} height={330} largest={190} mostLines={3} ink="gold" />
        </div>{' '}
        {under.some(Boolean) && (
          <FitText text={under.filter(Boolean).join(' · ')} width={WIDTH} height={70} ink="backdrop" />
        )}{' '}
        {ofJokers && (
          <FitText text={ofJokers} width={WIDTH} height={100} largest={48} mostLines={2} ink="title" />
        )}
      </div>
    </div>
  );
});
