import { RECORD_TABLE, STARS_TO_WIN } from '@shared/games/question-time/rules/numbers';
import { say } from '@shared/games/question-time/words';
import { common } from '@shared/kit/common-words';
import { formatNumber } from '@shared/kit/money';
import { observer } from 'mobx-react-lite';
import { BulbRing } from '../../../stage/Bulbs';
import { classes } from '../../../stage/classes';
import { FitText } from '../../../stage/FitText';
import { recordsIn } from '../../../stage/Records';
import { Victory } from '../../../stage/Victory';
import { quiz } from '../view';
import { Emblem } from './Emblem';
import styles from './Interval.module.css';

const SCORES_SHOWN = 3;

function Medal({ size }: { size: number }) {
  return (
    <div className={styles.medal} style={{ width: size, height: size, padding: size * 0.15 }}>
      <BulbRing size={size} count={32} bulb={size / 56} className={styles.bulbs} />
      <Emblem />
    </div>
  );
}

const Opening = observer(function Opening() {
  const { players } = quiz();
  return (
    <>
      <Medal size={540} />
      <FitText text={say('title')} width={1220} height={190} ink="title" />
      <div className={styles.panel}>
        <FitText text={players[0].name} width={1080} height={100} />
        <FitText
          text={say(quiz().isFinal ? 'toWin' : 'toGoThrough', { count: STARS_TO_WIN })}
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
      <FitText text={say('roundOpen')} width={1200} height={160} ink="title" />
      <div className={styles.panel}>
        <FitText text={say('yourCode')} width={1000} height={60} />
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

export const Ending = observer(function Ending() {
  const { won, code } = quiz();
  const all = recordsIn(RECORD_TABLE);
  // A new entry is always shown, even if it is below the top few.
  const own = all.slice(SCORES_SHOWN).find(({ marked }) => marked);
  const rows = own ? [...all.slice(0, SCORES_SHOWN - 1), own] : all.slice(0, SCORES_SHOWN);
  return (
    <Victory heading={won ? undefined : say('gameOver').toUpperCase()} players={[1]}>
      {code && <FitText text={say('code', { code })} width={1400} height={52} />}{' '}
      {rows.length > 0 && (
        <div className={styles.best} data-records>
          <FitText text={common('bestScores')} width={600} height={44} ink="gold" />
          {rows.map(({ place, name, text, marked }) => (
            <p key={place} className={classes(marked && styles.fresh)}>
              <b>{place}</b> <FitText text={name} width={270} height={56} largest={44} mostLines={2} />{' '}
              <FitText text={text} width={160} height={48} ink="gold" />
              {marked && <small>{common('newRecord')}</small>}
            </p>
          ))}
        </div>
      )}
    </Victory>
  );
});

/** The middle of the stage before and between the rounds. */
export const Interval = observer(function Interval() {
  const { phase } = quiz();
  return (
    <div className={styles.interval}>
      {phase === 'ready' && <Opening />}
      {phase === 'between' && <RoundWon />}
    </div>
  );
});
