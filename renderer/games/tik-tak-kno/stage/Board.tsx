import { say } from '@shared/games/tik-tak-kno/words';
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
import { FitText } from '../../../stage/FitText';
import { Instructions } from '../../../stage/Instructions';
import { Backdrop } from '../../../stage/Stage';
import { celebrated, game } from '../view';
import { Grid, SmallGrid } from './Grid';
import { QuestionCard } from './QuestionCard';
import styles from './Set.module.css';
import { Tower } from './Tower';
import { common } from '@shared/kit/common-words';
import { store } from '../../../link/store';
import { useLate } from '../../../stage/hooks';
import { Victory } from '../../../stage/Victory';

/** How long the winning line is shown before the winner is. */
const LINE_MS = 2200;

function points(): string[] {
  const { mode, options } = game();
  return [
    say('helpPick'),
    say('helpAnswer', { seconds: SECONDS, points: formatNumber(SQUARE_POINTS), extra: POINTS_A_SECOND }),
    mode === 'master' ? say('helpMaster', { points: MASTER_POINTS_A_SECOND }) : say('helpMiss'),
    say('helpLine', { points: formatNumber(LINE_POINTS) }),
    say(options.scoreBreaksTie ? 'helpFullScore' : 'helpFullDraw'),
  ];
}

export const Board = observer(function Board() {
  const { speed, instructions, question, verdict, result, taunt } = game();
  const isWon = celebrated() !== null;
  const showsWinner = useLate(isWon, isWon && store.lively ? LINE_MS : 0);
  if (showsWinner && !instructions)
    return (
      <div data-screen="board">
        <Victory>
          <div className={styles.epilogue}>
            <SmallGrid cell={52} />
            <FitText
              text={taunt?.text || say(result?.lines.length ? 'threeInARow' : 'onPoints')}
              width={1300}
              height={150}
              largest={90}
              mostLines={3}
            />
          </div>
        </Victory>
      </div>
    );
  const isCovered = instructions || (question ?? verdict) !== null;
  return (
    <div data-screen="board" style={vars({ pace: 1 / speed })}>
      <Backdrop className={styles.set} />
      <header className={classes(styles.title, isCovered && styles.covered)}>
        <FitText text={say('title')} width={700} height={92} ink="title" />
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

      {instructions && <Instructions title={common('howToPlay')} points={points()} />}
    </div>
  );
});
