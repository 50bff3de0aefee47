import { Clock } from '../Clock';
import { observer } from 'mobx-react-lite';
import { SQUARE_COUNT } from '@shared/games/whammy/rules/ring';
import { range } from '@shared/lists';
import { RoutineStage } from '../RoutineStage';
import { whammy } from '../../view';
import styles from './Board.module.css';
import { Centre } from './Centre';
import { AllLights, Light, PlantedWhammies } from './Light';
import { openQuestion, QuestionCard } from './QuestionCard';
import { Bezel, Squares } from './Square';
import { Wings } from './Wings';
import type { ReactNode } from 'react';
import { classes } from '../../../../stage/classes';
import { Victory } from '../../../../stage/Victory';
import { PrizeReveal } from './PrizeReveal';
import { Arcs } from './Arcs';

const SQUARES = range(SQUARE_COUNT).map((index) => index + 1);

/** What takes the whole frame from the ring. */
const Cover = observer(function Cover() {
  const question = openQuestion();
  if (whammy().celebrating) return <Victory />;
  return question && <QuestionCard question={question} />;
});

/** Hidden and not removed, so that it comes back at once. */
const Ring = observer(function Ring({ children }: { children: ReactNode }) {
  return (
    <div className={classes((whammy().celebrating || openQuestion()) && styles.covered)}>{children}</div>
  );
});

export function Board() {
  return (
    <div className={styles.board} data-screen="board">
      <Ring>
        <Arcs />
        {SQUARES.map((square) => (
          <Bezel key={square} square={square} />
        ))}
        <Centre />
        <Wings />
        <Squares />
        <Clock className={styles.clock} />
        <PrizeReveal />
        <RoutineStage />
        <AllLights />
        <Light />
        <PlantedWhammies />
      </Ring>
      <Cover />
    </div>
  );
}
