import { observer } from 'mobx-react-lite';
import { formatMoney } from '@shared/kit/money';
import { PLAYER_NUMBERS } from '@shared/games/whammy/rules/counts';
import { ActionButton } from '../../../console/ActionButton';
import { whammy, whammyHost } from '../view';
import styles from './Controls.module.css';
import { ScoreCard } from './PlayerPanel';
import { RefereeControls } from './RefereeControls';

/** What a presenter on the stage needs: the scores, the question, its answer and the next step. */
export const Card = observer(function Card() {
  const { referee, lit, advice } = whammyHost();
  const { spinning, landed, bigBank, round } = whammy();
  return (
    <div className={styles.card}>
      <div className={styles.players}>
        {PLAYER_NUMBERS.map((player) => (
          <ScoreCard key={player} player={player} />
        ))}
      </div>
      {referee ? (
        <RefereeControls referee={referee} />
      ) : (
        <section className={styles.plain}>
          <h2>{spinning ? 'Spinning…' : landed ? lit : `Round ${round}`}</h2>
          <p>{advice}</p>
        </section>
      )}
      <footer>
        <span>
          Big Bank: <b>{formatMoney(bigBank.value)}</b>
        </span>
        <ActionButton id="undo" look="inline" />
      </footer>
    </div>
  );
});
