import { say } from '@shared/games/whammy/words';
import { formatMoney, formatPercent } from '@shared/kit/money';
import { at, range } from '@shared/lists';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { store } from '../../../../link/store';
import { classes, vars } from '../../../../stage/classes';
import { Counter } from '../../../../stage/Counter';
import { shortened } from '../../../../stage/fit';
import { FitText } from '../../../../stage/FitText';
import { useTrailing } from '../../../../stage/hooks';
import { seatColor, whammy } from '../../view';
import styles from './Wings.module.css';

const WIDTH = 186;
const MOST_LARGE = 4;

function Note({ title, figure, lit = false }: { title: string; figure: ReactNode; lit?: boolean }) {
  return (
    <div className={classes(styles.plate, lit && styles.alert)}>
      <FitText text={title} width={WIDTH} height={28} ink="plain" /> {figure}
    </div>
  );
}

const figure = (text: string, height = 62): ReactNode => (
  <FitText text={text} width={WIDTH} height={height} ink="gold" />
);

const Notes = observer(function Notes() {
  const { round, buzzMode, bigBank, odds, referee } = whammy();
  return (
    <div className={styles.left}>
      <Note title={say('round')} figure={figure(referee?.bonus ? say('bonus') : String(round))} />
      {buzzMode && (
        <div className={classes(styles.plate, styles.alert)}>
          <FitText text={say('buzzIn')} width={WIDTH} height={96} mostLines={2} />
        </div>
      )}
      {referee?.target && <Note title={say('firstTo')} figure={figure(formatMoney(referee.target))} lit />}
      <Note
        title={say('bigBank')}
        figure={<Counter value={bigBank.value} width={WIDTH} height={62} ink="gold" />}
      />
      {odds && <Note title={say('whammyChance')} figure={figure(formatPercent(odds.whammyChance))} />}
      {odds && (
        <Note title={say('averageSpin')} figure={figure(formatMoney(Math.round(odds.averageValue)))} />
      )}
    </div>
  );
});

const Contestant = observer(function Contestant({ player, isSmall }: { player: number; isSmall: boolean }) {
  // The scoreboard is what answers a key that changes these.
  const { name, score, active, hidden, out } = useTrailing(() => ({
    ...at(store.audience.podiums, player - 1),
    note: '',
    out: at(whammy().players, player - 1).out,
  }));
  return (
    <div
      className={classes(styles.plate, styles.player, isSmall && styles.small, active && styles.playing)}
      style={vars({ seat: out ? 'var(--steel-4)' : seatColor(player) })}
      aria-current={active}
      data-contestant={player}
    >
      <div>
        <FitText
          text={shortened(name, isSmall ? 13 : 24)}
          width={WIDTH}
          height={isSmall ? 40 : 58}
          largest={44}
          mostLines={isSmall ? 1 : 2}
        />
      </div>{' '}
      {!hidden && figure(out ? say('out') : formatMoney(score), isSmall ? 44 : undefined)}
    </div>
  );
});

/** The plates on either side of the centre circle: where the game stands, and who is playing. */
export const Wings = observer(function Wings() {
  const seats = store.audience.podiums.length;
  return (
    <>
      <Notes />
      <div className={styles.right}>
        {range(seats).map((index) => (
          <Contestant key={index} player={index + 1} isSmall={seats > MOST_LARGE} />
        ))}
      </div>
    </>
  );
});
