import { observer } from 'mobx-react-lite';
import { RECORD_TABLE, STARS_TO_WIN } from '@shared/games/question-time/rules/numbers';
import { formatNumber } from '@shared/kit/money';
import { BulbRing } from '../../../stage/Bulbs';
import { classes } from '../../../stage/classes';
import { FitText } from '../../../stage/FitText';
import { recordsIn } from '../../../stage/Records';
import { quiz } from '../view';
import { Emblem } from './Emblem';
import styles from './Interval.module.css';

const SCORES_SHOWN = 3;

function Medal({ size }: { size: number }) {
  return (
    <div className={styles.medal} style={{ width: size, height: size, padding: size * 0.15 }}>
      <BulbRing size={size} count={32} bulb={size / 56} lit className={styles.bulbs} />
      <Emblem />
    </div>
  );
}

const Opening = observer(function Opening() {
  const { round, players } = quiz();
  return (
    <>
      <Medal size={540} />
      <FitText text="QUESTION TIME" width={1220} height={190} ink="gold" />
      <div className={styles.panel}>
        <FitText text={players[0].name} width={1080} height={100} />
        <FitText
          text={`ROUND ${round} · ${STARS_TO_WIN} STARS TO ${round === 1 ? 'GO THROUGH' : 'WIN'}`}
          width={1080}
          height={54}
          ink="gold"
        />
      </div>
    </>
  );
});

const RoundWon = observer(function RoundWon() {
  const { code, players } = quiz();
  return (
    <>
      <Medal size={380} />
      <FitText text="ROUND 2 IS OPEN!" width={1200} height={160} ink="gold" />
      <div className={styles.panel}>
        <FitText text="YOUR CODE" width={1000} height={60} />
        <div className={styles.code} data-code>
          {Array.from(code ?? '', (letter, index) => (
            <b key={index}>{letter}</b>
          ))}
        </div>
        <FitText text={`${players[0].name} · ${formatNumber(players[0].score)}`} width={1080} height={64} />
      </div>
    </>
  );
});

const Ending = observer(function Ending() {
  const { won, code, players } = quiz();
  const all = recordsIn(RECORD_TABLE);
  // A new entry is shown however far down it is.
  const own = all.slice(SCORES_SHOWN).find(({ marked }) => marked);
  const rows = [...all.slice(0, SCORES_SHOWN), ...(own ? [own] : [])];
  return (
    <>
      {rows.length < 2 && <Medal size={rows.length > 0 ? 270 : 420} />}
      <FitText text={won ? 'WINNER!' : 'GAME OVER'} width={1200} height={190} ink={won ? 'gold' : 'light'} />
      <div className={styles.panel}>
        <FitText text={players[0].name} width={1080} height={72} />
        <FitText text={formatNumber(players[0].score)} width={1080} height={140} ink="gold" />
        {code && <FitText text={`CODE FOR ROUND 2: ${code}`} width={1000} height={40} />}
      </div>
      {rows.length > 0 && (
        <div className={styles.best} data-records>
          <FitText text="BEST SCORES" width={600} height={52} ink="gold" />
          {rows.map(({ place, name, text, marked }) => (
            <p key={place} className={classes(marked && styles.fresh)}>
              <b>{place}</b> <FitText text={name} width={660} height={50} /> <small>{marked && 'NEW'}</small>{' '}
              <FitText text={text} width={220} height={54} ink="gold" />
            </p>
          ))}
        </div>
      )}
    </>
  );
});

/** The middle of the stage before, between and after the rounds. */
export const Interval = observer(function Interval() {
  const { phase } = quiz();
  return (
    <div className={styles.interval}>
      {phase === 'ready' && <Opening />}
      {phase === 'between' && <RoundWon />}
      {phase === 'over' && <Ending />}
    </div>
  );
});
