import { say } from '@shared/games/dont-go-to-jail/words';
import { observer } from 'mobx-react-lite';
import { formatNumber } from '@shared/kit/money';
import { store } from '../../../link/store';
import { classes, vars } from '../../../stage/classes';
import { Counter } from '../../../stage/Counter';
import { FitText } from '../../../stage/FitText';
import { Instructions } from '../../../stage/Instructions';
import { seatColor } from '../../../stage/podiums';
import { Backdrop } from '../../../stage/Stage';
import { jail, roundCaption } from '../view';
import { Emblem } from './art';
import styles from './Board.module.css';
import { Cell } from './Cell';
import { Records } from './Records';
import { Sets } from './Sets';
import { Tray } from './Tray';
import { common } from '@shared/kit/common-words';
import { Victory } from '../../../stage/Victory';

const CRASH_COURSE = ['helpHold', 'helpSets', 'helpWild', 'helpJail', 'helpBank'] as const;

const Header = observer(function Header() {
  const { goal, rolls } = jail();
  const standing = rolls > 0 ? say('rollNumber', { number: rolls }) : say('solitaire');
  return (
    <header className={styles.header}>
      <div className={styles.plate}>
        <FitText text={roundCaption()} width={410} height={64} />
      </div>
      <FitText text={say('title')} width={880} height={124} ink="title" />
      <div className={styles.plate}>
        <FitText
          text={goal === null ? standing : say('goal', { points: formatNumber(goal) })}
          width={410}
          height={64}
        />
      </div>
    </header>
  );
});

const Players = observer(function Players() {
  const all = store.audience.podiums;
  return (
    <div className={styles.players}>
      {all.length === 1 && (
        <div className={styles.emblem}>
          <Emblem />
        </div>
      )}
      {all.map(({ name, score, active, wins, note }, index) => (
        <section
          key={index}
          className={classes(styles.player, (active || wins) && styles.active)}
          style={vars({ seat: seatColor(index + 1) })}
          aria-current={active}
        >
          <FitText text={name} width={380} height={72} largest={60} mostLines={2} />
          <div className={styles.score} data-score>
            <Counter value={score} format={formatNumber} width={380} height={92} ink="gold" />
          </div>
          <FitText text={wins ? common('winner') : (note ?? '')} width={380} height={36} />
        </section>
      ))}
    </div>
  );
});

export const Board = observer(function Board() {
  const { recordTable, instructions, phase, goal, players, round } = jail();
  const covered = recordTable !== null || instructions;
  const aim = goal === null ? say('helpSolitaire') : say('helpRace', { points: formatNumber(goal) });
  return (
    <div data-screen="board">
      <Backdrop className={styles.set} />
      {recordTable !== null && <Records table={recordTable} />}
      {instructions && (
        <Instructions title={say('crashCourse')} points={[...CRASH_COURSE.map((point) => say(point)), aim]} />
      )}
      <div className={styles.table} hidden={covered || phase === 'over'}>
        <Header />
        <Sets scale={1} className={styles.sets} />
        <Tray />
        <Cell scale={1} tumble className={styles.boardCell} />
        <Players />
      </div>
      {phase === 'over' && !covered && (
        <Victory heading={players.length === 1 ? say('finalScore') : undefined}>
          <FitText text={say('inRounds', { count: round })} width={1200} height={90} />
        </Victory>
      )}
    </div>
  );
});
