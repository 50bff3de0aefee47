import { observer } from 'mobx-react-lite';
import { classes } from '../../../stage/classes';
import { Confetti } from '../../../stage/Confetti';
import { FitText } from '../../../stage/FitText';
import { Backdrop } from '../../../stage/Stage';
import { Alphabet } from './Alphabet';
import styles from './Board.module.css';
import { Centre } from './Centre';
import { Guesses } from './Guesses';
import { HowToPlay } from './HowToPlay';
import { Players } from './Players';
import { Studio } from './Studio';
import studio from './Studio.module.css';
import { jotto } from '../view';
import { Word } from './Word';

const Banner = observer(function Banner() {
  const { news, call } = jotto();
  return (
    <div className={classes(studio.panel, styles.banner)} data-banner>
      {news && <FitText text={news} width={880} height={56} ink="gold" />}{' '}
      <FitText text={call} width={880} height={news ? 36 : 88} largest={64} mostLines={news ? 1 : 2} />
    </div>
  );
});

const Corners = observer(function Corners() {
  const { wheel, stage, guessesLeft } = jotto();
  if (!wheel) return null;
  return (
    <>
      <div className={styles.corner} style={{ left: 490 }}>
        <FitText text={stage.toUpperCase()} width={160} height={76} largest={38} mostLines={2} />
      </div>
      <div className={styles.corner} style={{ right: 490 }}>
        <FitText text={['GUESSES', `${guessesLeft} LEFT`]} width={160} height={76} />
      </div>
    </>
  );
});

const Celebration = observer(function Celebration() {
  return jotto().solved && <Confetti />;
});

export function Board() {
  return (
    <Studio screen="board">
      <Backdrop className={studio.set} />
      <Guesses side="left" />
      <Guesses side="right" />
      <Word className={classes(studio.panel, styles.word)} />
      <Banner />
      <Corners />
      <Centre />
      <Players />
      <Alphabet className={classes(studio.panel, styles.letters)} />
      <Celebration />
      <HowToPlay />
    </Studio>
  );
}
