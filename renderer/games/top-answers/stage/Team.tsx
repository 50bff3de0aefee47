import { range } from 'es-toolkit';
import { observer } from 'mobx-react-lite';
import { STRIKES } from '@shared/games/top-answers/rules/numbers';
import { formatNumber, plural } from '@shared/kit/money';
import { at } from '@shared/lists';
import { store } from '../../../link/store';
import { classes, vars } from '../../../stage/classes';
import { Counter } from '../../../stage/Counter';
import { FitText } from '../../../stage/FitText';
import { seatColor } from '../../../stage/podiums';
import { game } from '../view';
import { Cross } from './Cross';
import styles from './Stage.module.css';

export const Team = observer(function Team({ team }: { team: number }) {
  const { name, score, active } = at(store.audience.podiums, team - 1);
  const { phase, turn, strikes } = game();
  const hasStrikes = phase === 'playing' ? turn === team : phase === 'stealing' && turn !== team;
  return (
    <section
      className={classes(styles.team, active && styles.lit)}
      style={{ [team === 1 ? 'left' : 'right']: 18, ...vars({ seat: seatColor(team) }) }}
      data-player={team}
    >
      <h2>
        <FitText text={name} width={216} height={130} largest={62} mostLines={4} />
      </h2>
      <div data-score>
        <Counter value={score} format={formatNumber} width={210} height={120} ink="gold" />
      </div>
      {hasStrikes && (
        <div className={styles.strikes} role="img" aria-label={plural(strikes, 'strike')}>
          {range(STRIKES).map((strike) => (
            <Cross key={strike} size={78} isLit={strike < strikes} />
          ))}
        </div>
      )}
    </section>
  );
});
