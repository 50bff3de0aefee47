import { observer } from 'mobx-react-lite';
import { formatMoney } from '@shared/kit/money';
import { at } from '@shared/lists';
import { store } from '../../../link/store';
import { classes, vars } from '../../../stage/classes';
import { Counter } from '../../../stage/Counter';
import { FitText } from '../../../stage/FitText';
import { seatColor } from '../../../stage/podiums';
import { game } from '../view';
import styles from './Desks.module.css';
import { WALL } from './geometry';

const WIDEST = 500;

const Desk = observer(function Desk({ player, width }: { player: number; width: number }) {
  const { name, score, active, note } = at(store.audience.podiums, player - 1);
  const { ruling, contenders, finalists, clue } = game();
  const playing = clue?.kind === 'final' ? finalists.map((each) => each.player) : contenders;
  const isOut = playing.length > 0 && !playing.includes(player);
  const ruled = ruling?.player === player ? ruling : undefined;
  const change =
    ruled && ruled.change !== 0 ? ` ${ruled.change > 0 ? '+' : ''}${formatMoney(ruled.change)}` : '';
  const tag = ruled ? `${ruled.isRight ? '✓' : '✗'}${change}` : note;
  return (
    <section
      className={classes(styles.desk, active && styles.lit, isOut && styles.out)}
      style={{ width, ...vars({ seat: seatColor(player) }) }}
      data-player={player}
    >
      {tag && (
        <div className={styles.tag} data-right={ruled?.isRight}>
          <FitText text={tag} width={width - 70} height={40} />
        </div>
      )}
      <div className={classes(styles.score, score < 0 && styles.owing)} data-score>
        <Counter value={score} width={width - 40} height={80} ink={score < 0 ? 'light' : 'gold'} />
      </div>
      <h2>
        <FitText text={name} width={width - 30} height={54} largest={50} mostLines={2} />
      </h2>
    </section>
  );
});

export const Desks = observer(function Desks() {
  const { length } = store.audience.podiums;
  const width = Math.min(WIDEST, (WALL.width + 20) / length - 20);
  return (
    <div className={styles.desks}>
      {store.audience.podiums.map((_, index) => (
        <Desk key={index} player={index + 1} width={width} />
      ))}
    </div>
  );
});
