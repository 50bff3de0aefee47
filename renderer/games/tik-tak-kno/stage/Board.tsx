import { observer } from 'mobx-react-lite';
import {
  LINE_POINTS,
  MASTER_POINTS_A_SECOND,
  POINTS_A_SECOND,
  SECONDS,
  SQUARE_POINTS,
} from '@shared/games/tik-tak-kno/rules/scoring';
import { formatNumber } from '@shared/kit/money';
import { classes, vars } from '../../../stage/classes';
import { Confetti } from '../../../stage/Confetti';
import { FitText } from '../../../stage/FitText';
import { Instructions } from '../../../stage/Instructions';
import { Backdrop } from '../../../stage/Stage';
import { celebrated, game, TITLE } from '../view';
import { Grid } from './Grid';
import { QuestionCard } from './QuestionCard';
import styles from './Set.module.css';
import { Tower } from './Tower';

function points(): string[] {
  const { mode, options } = game();
  return [
    'Take turns to pick a square. The categories change after every turn, and the centre can be anything.',
    `Answer in ${SECONDS} seconds to take the square and ${formatNumber(SQUARE_POINTS)} points, with ${POINTS_A_SECOND} more for each second to spare.`,
    mode === 'master'
      ? `You answer every question. A miss gives the Master the square, and he scores ${MASTER_POINTS_A_SECOND} for each second you use.`
      : 'A wrong answer takes nothing, and the turn passes.',
    `Three in a row wins the game, and ${formatNumber(LINE_POINTS)} more.`,
    `A full board with no line ${options.scoreBreaksTie ? 'goes to the higher score' : 'is a draw'}.`,
  ];
}

export const Board = observer(function Board() {
  const { speed, instructions, question, verdict } = game();
  const isCovered = instructions || (question ?? verdict) !== null;
  return (
    <div data-screen="board" style={vars({ pace: 1 / speed })}>
      <Backdrop className={styles.set} />
      <header className={classes(styles.title, isCovered && styles.covered)}>
        <FitText text={TITLE} width={700} height={92} ink="gold" />
      </header>
      <div className={classes(styles.middle, isCovered && styles.covered)}>
        <Grid />
      </div>
      <QuestionCard />
      <Tower player={1} />
      <Tower player={2} />
      <div className={classes(styles.caption, isCovered && styles.covered)} data-caption>
        <FitText text={game().caption.toUpperCase()} width={1020} height={56} />
      </div>
      {celebrated() !== null && <Confetti />}
      {instructions && <Instructions title="HOW TO PLAY" points={points()} />}
    </div>
  );
});
