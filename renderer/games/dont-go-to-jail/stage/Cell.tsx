import { say } from '@shared/games/dont-go-to-jail/words';
import { observer } from 'mobx-react-lite';
import { formatRisk } from '@shared/games/dont-go-to-jail/rules/dice';
import { classes } from '../../../stage/classes';
import { FitText } from '../../../stage/FitText';
import { jail } from '../view';
import styles from './Board.module.css';
import { WordDice } from './Dice';

/** The three word dice in their barred window, over the risk of the next roll. */
export const Cell = observer(function Cell({
  scale,
  tumble = false,
  className,
}: {
  scale: number;
  tumble?: boolean;
  className: string | undefined;
}) {
  const { risk, jailed, phase } = jail();
  const ended = jailed || phase === 'banked' || phase === 'over';
  return (
    <section className={classes(styles.cell, className)} style={{ fontSize: 10 * scale }}>
      <div className={styles.window}>
        <WordDice size={136 * scale} tumble={tumble} />
      </div>
      <div className={classes(styles.risk, ended && !jailed && styles.safe)} data-risk>
        {ended ? (
          <FitText text={say(jailed ? 'lockedUp' : 'safe')} width={380 * scale} height={100 * scale} />
        ) : (
          <>
            <FitText text={say('risk')} mostLines={2} width={150 * scale} height={90 * scale} />
            <FitText text={formatRisk(risk)} width={250 * scale} height={100 * scale} ink="gold" />
          </>
        )}
      </div>
    </section>
  );
});
