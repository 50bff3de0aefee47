import { say } from '@shared/games/jottomania/words';
import { formatMoney } from '@shared/kit/money';
import { observer } from 'mobx-react-lite';
import { classes, vars } from '../../../stage/classes';
import { Counter } from '../../../stage/Counter';
import { FitText } from '../../../stage/FitText';
import { seatColor } from '../../../stage/podiums';
import { jotto } from '../view';
import styles from './Board.module.css';

const ROW_WIDTH = 1872;
const GAP = 12;

const PlayerPodium = observer(function Desk({ seat, width }: { seat: number; width: number }) {
  const { players, turn, mode, bonus } = jotto();
  const { name = '', score = 0, pot = 0, extraSpins = 0, wins = false } = players[seat - 1] ?? {};
  const inner = width - 44;
  return (
    <section
      className={classes(styles.desk, (turn === seat || wins) && styles.lit)}
      style={{ width, ...vars({ seat: seatColor(seat) }) }}
      data-podium={seat}
    >
      <FitText
        text={name}
        width={inner}
        height={mode === 'solo' ? 90 : 50}
        largest={mode === 'solo' ? 84 : 46}
        mostLines={2}
      />
      {mode !== 'solo' && (
        <div className={styles.money}>
          <Counter
            value={bonus ? score : pot}
            width={bonus || score === 0 ? inner : inner * 0.55}
            height={56}
            ink="gold"
          />
          {!bonus && score > 0 && (
            <FitText
              text={say('banked', { amount: formatMoney(score) })}
              width={inner * 0.42}
              height={54}
              largest={30}
              mostLines={2}
            />
          )}
        </div>
      )}
      {extraSpins > 0 && !bonus && (
        <b className={styles.token}>+{say('extraSpins', { count: extraSpins }).toUpperCase()}</b>
      )}
    </section>
  );
});

/** The row of desks. Someone who plays alone gets the whole row. */
export const Players = observer(function Players() {
  const { players, wheel, turn } = jotto();
  const width = (ROW_WIDTH + GAP) / players.length - GAP;
  const alone =
    turn ??
    Math.max(
      0,
      players.findIndex(({ wins }) => wins),
    ) + 1;
  return (
    <div className={styles.players} style={{ gap: GAP }}>
      {wheel ? (
        players.map((_, index) => <PlayerPodium key={index} seat={index + 1} width={width} />)
      ) : (
        <PlayerPodium seat={alone} width={940} />
      )}
    </div>
  );
});
