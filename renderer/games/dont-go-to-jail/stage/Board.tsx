import { observer } from 'mobx-react-lite';
import { formatNumber } from '@shared/kit/money';
import { store } from '../../../link/store';
import { classes, vars } from '../../../stage/classes';
import { Confetti } from '../../../stage/Confetti';
import { Counter } from '../../../stage/Counter';
import { FitText } from '../../../stage/FitText';
import { Instructions } from '../../../stage/Instructions';
import { seatColor } from '../../../stage/podiums';
import { Backdrop } from '../../../stage/Stage';
import { jail, roundCaption, TITLE } from '../view';
import { Emblem } from './art';
import styles from './Board.module.css';
import { Cell } from './Cell';
import { Records } from './Records';
import { Sets } from './Sets';
import { Tray } from './Tray';

const CRASH_COURSE = [
  'Roll with 5. Hold a die with the key beside it. A hold is final, and only held dice score.',
  'A full set pays big. Any other held die pays its face: 100 for WW or ELEC (utilities), 200 for RR (railroad).',
  'A WILD is any property you like. A full set takes no more.',
  'GO, TO and JAIL stay once they come up. All three, and the round scores nothing!',
  'Roll the rest again, or bank with 2 while you are still free.',
];

const Header = observer(function Header() {
  const { goal, rolls } = jail();
  const standing = rolls > 0 ? `ROLL ${rolls}` : 'SOLITAIRE';
  return (
    <header className={styles.header}>
      <div className={styles.plate}>
        <FitText text={roundCaption()} width={410} height={64} />
      </div>
      <FitText text={TITLE} width={880} height={124} ink="gold" />
      <div className={styles.plate}>
        <FitText text={goal === null ? standing : `GOAL ${formatNumber(goal)}`} width={410} height={64} />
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
          <FitText text={wins ? 'WINNER' : (note ?? '')} width={380} height={36} />
        </section>
      ))}
    </div>
  );
});

export const Board = observer(function Board() {
  const { recordTable, instructions, phase, goal } = jail();
  const covered = recordTable !== null || instructions;
  const aim =
    goal === null
      ? 'Bank all that you can before the rounds run out.'
      : `Race to ${formatNumber(goal)}. Turns are equal, and the higher total wins.`;
  return (
    <div data-screen="board">
      <Backdrop className={styles.set} />
      {recordTable !== null && <Records table={recordTable} />}
      {instructions && <Instructions title="CRASH COURSE" points={[...CRASH_COURSE, aim]} />}
      <div className={styles.table} hidden={covered}>
        <Header />
        <Sets scale={1} className={styles.sets} />
        <Tray />
        <Cell scale={1} tumble className={styles.boardCell} />
        <Players />
      </div>
      {phase === 'over' && !covered && <Confetti />}
    </div>
  );
});
