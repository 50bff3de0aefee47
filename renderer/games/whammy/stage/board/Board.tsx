import { observer } from 'mobx-react-lite';
import { SQUARE_COUNT } from '@shared/games/whammy/rules/ring';
import { range } from '@shared/lists';
import { Confetti } from '../../../../stage/Confetti';
import { RoutineStage } from '../RoutineStage';
import { whammy } from '../../view';
import styles from './Board.module.css';
import { Centre } from './Centre';
import { AllLights, Light, PlantedWhammies } from './Light';
import { QuestionCard } from './QuestionCard';
import { Bezel, Square } from './Square';
import { Wings } from './Wings';

const SQUARES = range(SQUARE_COUNT).map((index) => index + 1);

const Celebration = observer(function Celebration() {
  return whammy().celebrating && <Confetti />;
});

export function Board() {
  return (
    <div className={styles.board} data-screen="board">
      <div className={styles.set} data-backdrop />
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
      <PlantedWhammies />
      <QuestionCard />
      <Celebration />
    </div>
  );
}
