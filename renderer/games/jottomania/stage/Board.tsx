import { observer } from 'mobx-react-lite';
import { say } from '@shared/games/jottomania/words';
import { formatClock, guessesLeftText, jotto, titleText } from '../view';
import styles from './Board.module.css';
import studio from './Studio.module.css';
import { formatNumber, formatMoney } from '@shared/kit/money';
import { store } from '../../../link/store';
import { classes } from '../../../stage/classes';
import { FitText } from '../../../stage/FitText';
import { useLate } from '../../../stage/hooks';
import { ClockBar } from '../../../stage/question/ClockBar';
import { Backdrop } from '../../../stage/Stage';
import { Victory } from '../../../stage/Victory';
import { Alphabet } from './Alphabet';
import { Centre } from './Centre';
import { Guesses } from './Guesses';
import { HowToPlay } from './HowToPlay';
import { Players } from './Players';
import { Studio } from './Studio';
import { Word } from './Word';

/** How long the wheel stays up after it stops, and how long the solved word stays up before the winner is shown. */
const LINGER_MS = 1500;

const Banner = observer(function Banner() {
  const { news, call } = jotto();
  return (
    <div className={classes(studio.panel, styles.banner)} data-banner>
      {news && <FitText text={news} width={880} height={56} ink="gold" />}{' '}
      <FitText text={call} width={880} height={news ? 36 : 88} largest={64} mostLines={news ? 1 : 2} />
    </div>
  );
});

/** What is being played for: the clock, the falling score, or what a letter pays. */
const Stake = observer(function Stake() {
  const { bonus, clock, players, value, mode } = jotto();
  const { countdown } = store.audience;
  const time = formatClock(clock?.seconds ?? 0);
  const [figure, label] = bonus
    ? [time, say('timeLeft')]
    : mode === 'solo'
      ? [formatNumber(players[0]?.score ?? 0), say('time', { time })]
      : value === null
        ? ['', '']
        : [formatMoney(value), say('aLetter')];
  return (
    <div className={classes(studio.panel, styles.corner)} style={{ right: 24 }} data-stake>
      {figure ? (
        <FitText text={figure} width={400} height={160} ink="gold" />
      ) : (
        <FitText text={titleText()} width={400} height={230} mostLines={2} ink="gold" />
      )}{' '}
      {bonus && countdown ? (
        <div className={styles.draining}>
          <ClockBar {...countdown} />
        </div>
      ) : (
        label && <FitText text={label} width={400} height={60} />
      )}
    </div>
  );
});

const Standing = observer(function Standing() {
  const { stage, bonus, rules } = jotto();
  return (
    <div className={classes(studio.panel, styles.corner)} style={{ left: 24 }}>
      <FitText
        text={bonus ? say('playingFor', { amount: formatMoney(rules.bonusPrize) }) : stage.toUpperCase()}
        width={400}
        height={80}
        ink="gold"
      />{' '}
      <FitText text={guessesLeftText().toUpperCase()} width={400} height={150} largest={72} mostLines={2} />
    </div>
  );
});

const Table = observer(function Table() {
  return (
    <>
      <Standing />
      <Stake />
      <Word className={classes(studio.panel, styles.word)} />
      <Banner />
      {jotto().guesses.length > 0 ? (
        <Guesses />
      ) : (
        <div className={styles.arch}>
          <Centre />
        </div>
      )}
      <Players />
      <Alphabet className={classes(studio.panel, styles.letters)} />
    </>
  );
});

const Scene = observer(function Scene() {
  const { phase, typed, wheel, word } = jotto();
  const isWon = store.audience.podiums.some(({ wins }) => wins);
  const linger = store.lively ? LINGER_MS : 0;
  const wasSpinning = useLate(phase === 'spin', phase === 'spin' ? 0 : linger);
  const showsWinner = useLate(isWon, isWon ? linger : 0);
  if (showsWinner && word)
    return (
      <Victory>
        <Word className={styles.answer} />
      </Victory>
    );
  if (!wheel || !wasSpinning || typed !== '' || word) return <Table />;
  return (
    <div className={styles.spinning} data-spinning>
      <Banner />
      <div className={styles.wide}>
        <Centre />
      </div>
    </div>
  );
});

export function Board() {
  return (
    <Studio screen="board">
      <Backdrop className={studio.set} />
      <Scene />
      <HowToPlay />
    </Studio>
  );
}
