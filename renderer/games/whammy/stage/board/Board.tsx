import { range } from 'es-toolkit';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { listsCar } from '@shared/games/whammy/rules/car';
import { SQUARE_COUNT } from '@shared/games/whammy/rules/ring';
import { prizeName } from '@shared/games/whammy/rules/slides';
import { say } from '@shared/games/whammy/words';
import { at } from '@shared/lists';
import { FitText } from '../../../../stage/FitText';
import { Victory } from '../../../../stage/Victory';
import { classes } from '../../../../stage/classes';
import { useLate } from '../../../../stage/hooks';
import { useEvent, whammy } from '../../view';
import { Clock } from '../Clock';
import { RoutineStage } from '../RoutineStage';
import { Arcs } from './Arcs';
import styles from './Board.module.css';
import { Centre } from './Centre';
import { AllLights, Light, PlantedWhammies } from './Light';
import { PrizeReveal } from './PrizeReveal';
import { openQuestion, QuestionCard } from './QuestionCard';
import { Bezel, Square } from './Square';
import { Wings } from './Wings';
import { shape, shapeVariables } from './geometry';

const SQUARES = range(SQUARE_COUNT).map((index) => index + 1);

/** How long the right answer stays up before the Bank win is shown. */
const ANSWER_MS = 1300;

const Winners = observer(function Winners() {
  const won = whammy().winners.flatMap((player) => {
    const podium = at(whammy().players, player - 1);
    return [...(listsCar(podium) ? [say('car')] : []), ...podium.prizes.map(prizeName)];
  });
  const listed = won.length > 4 ? [...won.slice(0, 3), `+ ${say('prizes', { count: won.length - 3 })}`] : won;
  return (
    <Victory>
      {won.length > 0 && (
        <FitText
          text={`${say('including')} ${listed.join(' · ').toUpperCase()}`}
          width={1700}
          height={130}
          largest={70}
          mostLines={2}
        />
      )}
    </Victory>
  );
});

/**
 * Shows the ring, unless a win or a question fills the frame.
 * The ring is hidden, not removed, so that it returns at once.
 */
const Scene = observer(function Scene({ children }: { children: ReactNode }) {
  const { celebrating, spinning } = whammy();
  const question = openQuestion();
  const paid = useEvent('bank.won');
  const bank = useLate(paid, paid && question ? ANSWER_MS : 0);
  const cover = celebrating ? (
    <Winners />
  ) : bank && !spinning ? (
    <Victory heading={say('winsBank')} players={[bank.player]} total={bank.amount} />
  ) : (
    question && <QuestionCard question={question} />
  );
  return (
    <>
      <div className={classes(cover && styles.covered)}>{children}</div>
      {cover}
    </>
  );
});

const Frame = observer(function Frame({ children }: { children: ReactNode }) {
  return (
    <div
      className={styles.board}
      style={shapeVariables()}
      data-screen="board"
      data-era={whammy().era}
      data-boxy={shape().isBoxy || undefined}
    >
      {children}
    </div>
  );
});

export function Board() {
  return (
    <Frame>
      <Scene>
        {!shape().isBoxy && <Arcs />}
        {SQUARES.map((square) => (
          <Bezel key={square} square={square} />
        ))}
        <Centre />
        <Wings />
        {SQUARES.map((square) => (
          <Square key={square} square={square} />
        ))}
        <div className={styles.middle}>
          <Clock className={styles.clock} />
          <PrizeReveal />
          <RoutineStage />
        </div>
        <AllLights />
        <Light />
        <PlantedWhammies />
      </Scene>
    </Frame>
  );
}
