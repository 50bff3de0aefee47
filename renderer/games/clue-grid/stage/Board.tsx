import { observer } from 'mobx-react-lite';
import { FINAL_MS } from '@shared/games/clue-grid/rules/numbers';
import { say } from '@shared/games/clue-grid/words';
import { common } from '@shared/kit/common-words';
import { FitText } from '../../../stage/FitText';
import { Instructions } from '../../../stage/Instructions';
import { ClockBar } from '../../../stage/question/ClockBar';
import { Backdrop } from '../../../stage/Stage';
import { Victory } from '../../../stage/Victory';
import { store } from '../../../link/store';
import { game } from '../view';
import { Clue } from './Clue';
import { Desks } from './Desks';
import { WALL } from './geometry';
import { Grid } from './Grid';
import { Splash } from './Splash';
import styles from './Wall.module.css';

function points(): string[] {
  const { buzzers, wagers, final } = game().options;
  return [
    say('helpPick'),
    say(buzzers ? 'helpBuzz' : 'helpTurns'),
    say('helpWrong'),
    ...(wagers ? [say('helpWager')] : []),
    ...(final ? [say('helpFinal', { seconds: FINAL_MS / 1000 })] : []),
  ];
}

const Wall = observer(function Wall() {
  const { phase, clue, round, caption } = game();
  const isBoardOver = phase === 'picking' && !store.audience.podiums.some(({ active }) => active);
  if (phase === 'ready') return <Splash title={say('title')} caption={caption} />;
  return (
    <>
      <Grid key={round} />
      {clue && (
        <Clue key={`${round} ${clue.kind} ${clue.square?.category} ${clue.square?.row}`} clue={clue} />
      )}
      {isBoardOver && (
        <div className={styles.notice}>
          <FitText text={caption.toUpperCase()} width={1200} height={120} ink="gold" />
        </div>
      )}
    </>
  );
});

export const Board = observer(function Board() {
  const { phase, instructions, boardClock } = game();
  return (
    <div data-screen="board">
      {phase === 'over' && !instructions ? (
        <Victory />
      ) : (
        <>
          <Backdrop className={styles.set} />
          <div className={styles.wall} style={WALL}>
            {phase !== 'over' && <Wall />}
          </div>
          {boardClock && (
            <div className={styles.boardClock}>
              <ClockBar {...boardClock} />
            </div>
          )}
          <Desks />
        </>
      )}
      {instructions && <Instructions title={common('howToPlay')} points={points()} />}
    </div>
  );
});
