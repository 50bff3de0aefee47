import { observer } from 'mobx-react-lite';
import { useEffect, useState } from 'react';
import { inOrder } from '@shared/kit/common-words';
import { formatNumber } from '@shared/kit/money';
import { REEL_TIMES, ROLL_MS } from '@shared/protocol/draws';
import type { Ceremony } from '@shared/protocol/order';
import { mainTime } from '../../link/main-time';
import { store } from '../../link/store';
import { Confetti } from '../Confetti';
import { FitText, type Ink } from '../FitText';
import { Picture } from '../Picture';
import { Backdrop } from '../Stage';
import victory from '../Victory.module.css';
import { classes, vars } from '../classes';
import { ownPicture } from '../own-media';
import styles from './ceremony.module.css';

type Draw = Extract<Ceremony, { kind: 'draw' }>;

const LANDING_MS = 380;
/** With reduced flashing, the name changes no more often than this. */
const CALM_MS = 400;

/** Which of the reel's names is in the window. It goes by main's clock, so that every screen shows the same. */
function useReelPlace(stopsAt: number | null, isCalm: boolean): number {
  const [, redraw] = useState(0);
  const rolled = stopsAt === null ? 0 : mainTime() - (stopsAt - ROLL_MS);
  const place = REEL_TIMES.filter((time) => time <= rolled).length;
  const next = stopsAt === null ? undefined : REEL_TIMES[place];
  useEffect(() => {
    const timer =
      next === undefined
        ? undefined
        : setTimeout(() => redraw(mainTime()), Math.max(isCalm ? CALM_MS : 1, next - rolled));
    return () => clearTimeout(timer);
  });
  return place;
}

const Drum = observer(function Drum({ draw: { id, reel, stopsAt, winner } }: { draw: Draw }) {
  const place = useReelPlace(stopsAt, store.audience.presentation.reducedFlashing);
  const name = winner ?? reel[place] ?? '?';
  const turn =
    winner === null
      ? Math.min(LANDING_MS, (REEL_TIMES[place] ?? Infinity) - (REEL_TIMES[place - 1] ?? 0))
      : LANDING_MS;
  const before = stopsAt === null ? undefined : reel[place - 1];
  const faceOf = (text: string, ink: Ink) => (
    <FitText text={text} width={1440} height={230} mostLines={2} ink={ink} />
  );
  return (
    <div className={victory.marquee}>
      <div
        key={`${id} ${winner === null && place}`}
        className={styles.window}
        style={vars({ turn: `${turn}ms` })}
        data-won={winner ?? undefined}
      >
        {before !== undefined && (
          <div className={styles.goes} aria-hidden>
            {faceOf(before, 'light')}
          </div>
        )}
        <div className={store.lively || stopsAt !== null ? styles.comes : styles.face}>
          {faceOf(name, winner === null && stopsAt === null ? 'gold' : 'light')}
        </div>
      </div>
    </div>
  );
});

/** The prize, and a drum of names that slows down and lands on its winner. */
export const DrawScreen = observer(function DrawScreen({ title, draw }: { title: string; draw: Draw }) {
  const { id, prize, count, winner, earlier } = draw;
  const picture = ownPicture(prize);
  return (
    <section className={styles.screen} data-screen="draw">
      <Backdrop className={victory.rays} />
      {winner !== null && <Confetti key={id} />}
      <FitText text={title || inOrder('draw')} width={1600} height={prize ? 120 : 220} ink="title" />
      {prize && (
        <div key={prize} className={classes(styles.prize, store.lively && styles.lands)}>
          {picture && <Picture url={picture} width={340} height={230} />}
          <div>
            {winner === null && <FitText text={inOrder('drawnFor')} width={900} height={48} face="text" />}
            <FitText
              text={prize}
              width={picture ? 1100 : 1450}
              height={160}
              largest={130}
              mostLines={2}
              ink="gold"
            />
            {winner !== null && <FitText text={inOrder('goesTo')} width={900} height={48} face="text" />}
          </div>
        </div>
      )}
      <Drum draw={draw} />
      <div className={styles.foot}>
        {winner === null || earlier.length === 0 ? (
          <div className={styles.plate} style={{ visibility: winner === null ? undefined : 'hidden' }}>
            <FitText text={inOrder('inTheDraw', { count: formatNumber(count) })} width={1000} height={64} />
          </div>
        ) : (
          earlier.map((each, index) => (
            <div key={index} className={styles.plate}>
              <FitText text={each.winner} width={480} height={52} />
              {each.prize && <FitText text={each.prize} width={480} height={36} ink="gold" />}
            </div>
          ))
        )}
      </div>
    </section>
  );
});
