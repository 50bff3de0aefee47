import { observer } from 'mobx-react-lite';
import { at, range } from '@shared/lists';
import { PLAYER_NUMBERS } from '@shared/games/whammy/rules/counts';
import { classes, vars } from '../../../stage/classes';
import { Counter } from '../../../stage/Counter';
import { FitText } from '../../../stage/FitText';
import styles from './Strip.module.css';
import { seatColor, whammy } from '../view';
import { WhammyMarker } from './Whammy';

const Plate = observer(function Plate({ player }: { player: number }) {
  const { players, spinColumns, turn, winners } = whammy();
  const { name, score, earned, passed, whammies, light, out, frozen, blackedOut } = at(players, player - 1);
  const wins = winners.includes(player);
  const mark = (wins && 'WINNER') || (out && 'OUT') || (frozen && 'FROZEN');
  return (
    <section
      className={classes(styles.plate, (light || wins || turn === player) && styles.lit)}
      style={vars({ seat: out ? '#55536b' : seatColor(player) })}
    >
      <div className={styles.markers} role="img" aria-label={`Whammies: ${whammies}`}>
        {range(whammies).map((index) => (
          <div key={index}>
            <WhammyMarker />
          </div>
        ))}
      </div>
      <h2>
        <FitText text={name} width={480} height={44} />
      </h2>
      <div className={styles.figures}>
        <div data-score>{!blackedOut && <Counter value={score} width={290} height={76} ink="gold" />}</div>
        {mark ? (
          <FitText text={mark} width={170} height={44} />
        ) : (
          spinColumns && (
            <p>
              <b>{earned}</b> EARNED
              <br />
              <b>{passed}</b> PASSED
            </p>
          )
        )}
      </div>
    </section>
  );
});

/** The scores along the foot of the picture, for laying over a camera. */
export function Strip() {
  return (
    <div className={styles.strip} data-screen="strip">
      {PLAYER_NUMBERS.map((player) => (
        <Plate key={player} player={player} />
      ))}
    </div>
  );
}
