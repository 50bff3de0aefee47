import { observer } from 'mobx-react-lite';
import { SQUARE_COUNT } from '@shared/games/whammy/ring';
import { range } from '@shared/lists';
import { Confetti } from '../../../stage/Confetti';
import { Counter } from '../../../stage/Counter';
import { FitText } from '../../../stage/FitText';
import { RoutineStage } from '../RoutineStage';
import { whammy } from '../view';
import styles from './Board.module.css';
import { Centre } from './Centre';
import { AllLights, Light, PlantedWhammy } from './Light';
import { Bezel, Square } from './Square';

const SQUARES = range(SQUARE_COUNT).map((index) => index + 1);

const Wings = observer(function Wings() {
  const { round, buzzMode, bigBank } = whammy();
  return (
    <>
      <div className={styles.left}>
        ROUND <FitText text={String(round)} width={170} height={84} ink="gold" />
        {buzzMode && <span className={styles.buzz}>BUZZ IN</span>}
      </div>
      <div className={styles.right}>
        BIG BANK <Counter value={bigBank.value} width={176} height={84} largest={64} ink="gold" />
      </div>
    </>
  );
});

const Celebration = observer(function Celebration() {
  return whammy().winners.length > 0 && <Confetti />;
});

export function Board() {
  return (
    <div className={styles.board} data-screen="board">
      <div className={styles.set} />
      {SQUARES.map((square) => (
        <Bezel key={square} square={square} />
      ))}
      <Wings />
      <Centre />
      {SQUARES.map((square) => (
        <Square key={square} square={square} />
      ))}
      <RoutineStage />
      <AllLights />
      <Light />
      <PlantedWhammy />
      <Celebration />
    </div>
  );
}
