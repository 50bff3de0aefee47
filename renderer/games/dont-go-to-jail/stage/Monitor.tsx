import { say } from '@shared/games/dont-go-to-jail/words';
import { observer } from 'mobx-react-lite';
import { at } from '@shared/lists';
import { formatNumber } from '@shared/kit/money';
import { Counter } from '../../../stage/Counter';
import { FitText } from '../../../stage/FitText';
import { Backdrop } from '../../../stage/Stage';
import { jail, roundCaption } from '../view';
import styles from './Board.module.css';
import { Cell } from './Cell';
import { Sets } from './Sets';

/** What a player weighs up: the stake, the risk and the sets. */
export const Monitor = observer(function Monitor() {
  const { players, player, inHand, jailed, phase } = jail();
  const banked = phase === 'banked' || phase === 'over';
  return (
    <div data-screen="monitor">
      <Backdrop className={styles.set} />
      <Sets scale={1.4} className={styles.wideSets} />
      <section className={styles.stake}>
        <FitText text={at(players, player - 1).name} width={740} height={130} largest={100} mostLines={2} />
        <div className={styles.score}>
          <Counter
            value={inHand}
            snap={inHand === 0}
            format={formatNumber}
            width={700}
            height={210}
            ink="gold"
          />
        </div>
        <FitText
          text={`${say(jailed ? 'lost' : banked ? 'banked' : 'inHand')} · ${roundCaption()}`}
          width={740}
          height={64}
        />
      </section>
      <Cell scale={1.7} className={styles.wideCell} />
    </div>
  );
});
