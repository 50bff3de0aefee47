import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { common } from '@shared/kit/common-words';
import styles from './Victory.module.css';
import { at } from '@shared/lists';
import { store } from '../link/store';
import { classes, vars } from './classes';
import { ComputerTag } from './ComputerTag';
import { Confetti } from './Confetti';
import { FitText } from './FitText';
import { useEntrance } from './hooks';
import { seatColor, scoreFormat } from './podiums';
import { Backdrop } from './Stage';

interface VictoryProps {
  /** Defaults to WINNER or WINNERS. */
  heading?: string;
  /** The players to show, counting from 1. Defaults to the winners. */
  players?: number[];
  /** Defaults to their score. */
  total?: number;
  /** Under the total. */
  children?: ReactNode;
}

/** The end of a game takes the whole frame: a name and a total. */
export const Victory = observer(function Victory({ heading, players, total, children }: VictoryProps) {
  const { podiums } = store.audience;
  const seats = players ?? podiums.flatMap(({ wins }, index) => (wins ? index + 1 : []));
  const shown = seats.map((seat) => at(podiums, seat - 1));
  const entering = useEntrance();
  const [first = 1] = seats;
  return (
    <section
      className={classes(styles.victory, entering && styles.entering)}
      style={vars({ seat: seats.length > 1 ? 'var(--pop-5)' : seatColor(first) })}
      data-victory
    >
      <Backdrop className={styles.rays} />
      {(total !== undefined || shown.some(({ wins }) => wins)) && <Confetti />}
      <FitText
        text={heading ?? common(seats.length > 1 ? 'winners' : 'winner')}
        width={1500}
        height={150}
        ink="title"
      />{' '}
      <div className={styles.marquee}>
        <div className={styles.name}>
          <FitText text={shown.map(({ name }) => name).join(' & ')} width={1440} height={230} mostLines={2} />
          {seats.length === 1 && <ComputerTag player={first} />}
        </div>{' '}
        <div className={styles.total}>
          <FitText
            text={scoreFormat()(total ?? Math.max(...shown.map(({ score }) => score)))}
            width={1400}
            height={children ? 220 : 300}
            ink="gold"
          />
        </div>
      </div>{' '}
      {children}
    </section>
  );
});
