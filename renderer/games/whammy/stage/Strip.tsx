import { observer } from 'mobx-react-lite';
import { at, range } from '@shared/lists';
import { FitText } from '../../../stage/FitText';
import { ScoreStrip } from '../../../stage/ScoreStrip';
import { whammy } from '../view';
import styles from './Strip.module.css';
import { WhammyMarker } from './Whammy';

const Markers = observer(function Markers({ player }: { player: number }) {
  const { whammies } = at(whammy().players, player - 1);
  return (
    <div className={styles.markers} role="img" aria-label={`Whammies: ${whammies}`}>
      {range(whammies).map((index) => (
        <div key={index}>
          <WhammyMarker />
        </div>
      ))}
    </div>
  );
});

const Standing = observer(function Standing({ player }: { player: number }) {
  const { players, spinColumns, winners } = whammy();
  const { earned, passed, out, frozen } = at(players, player - 1);
  const mark = (winners.includes(player) && 'WINNER') || (out && 'OUT') || (frozen && 'FROZEN');
  if (mark) return <FitText text={mark} width={170} height={44} />;
  return (
    spinColumns && (
      <p className={styles.spins}>
        <b>{earned}</b> EARNED
        <br />
        <b>{passed}</b> PASSED
      </p>
    )
  );
});

export function Strip() {
  return <ScoreStrip Above={Markers} Beside={Standing} />;
}
