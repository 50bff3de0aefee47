import { observer } from 'mobx-react-lite';
import { formatMoney } from '@shared/kit/money';
import { classes, vars } from '../../../stage/classes';
import { Counter } from '../../../stage/Counter';
import { FitText } from '../../../stage/FitText';
import { seatColor } from '../../../stage/podiums';
import styles from './Board.module.css';
import { guessesLeftText, jotto } from '../view';

const ROW_WIDTH = 1872;
const GAP = 12;

function Plate({ text }: { text: string }) {
  return (
    <div className={styles.plate}>
      <FitText text={text.toUpperCase()} width={400} height={64} ink="gold" />
    </div>
  );
}

const Controls = observer(function Controls({ seat, width }: { seat: number; width: number }) {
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
          <Counter value={bonus ? score : pot} width={bonus ? inner : inner * 0.55} height={56} ink="gold" />
          {!bonus && <FitText text={['BANKED', formatMoney(score)]} width={inner * 0.38} height={50} />}
        </div>
      )}
      {extraSpins > 0 && !bonus && <b className={styles.token}>+{extraSpins} SPIN</b>}
    </section>
  );
});

/** The row of desks. Whoever plays alone has it to themselves. */
export const Players = observer(function Players() {
  const { players, wheel, stage, turn } = jotto();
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
        players.map((_, index) => <Controls key={index} seat={index + 1} width={width} />)
      ) : (
        <>
          <Plate text={stage} />
          <Controls seat={alone} width={940} />
          <Plate text={guessesLeftText()} />
        </>
      )}
    </div>
  );
});
