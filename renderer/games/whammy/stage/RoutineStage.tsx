import { range } from 'es-toolkit';
import { observer } from 'mobx-react-lite';
import { use, useEffect } from 'react';
import type { WhammyEvent } from '@shared/games/whammy/events';
import { formatMoney } from '@shared/kit/money';
import { served } from '../../../link/served';
import { type Playing, store } from '../../../link/store';
import { FitText } from '../../../stage/FitText';
import { Picture } from '../../../stage/Picture';
import { InPreview } from '../../../stage/hooks';
import { isVideo, ownClip, ownPicture } from '../../../stage/own-media';
import { playing, useEvent, whammy } from '../view';
import styles from './RoutineStage.module.css';
import { WhammyMarker } from './Whammy';
import { Routine } from './gremlin';

/** The scenery uses flat shapes, because it must be drawn within the first frame after a whammy. */
function Scenery() {
  return (
    <svg className={styles.scenery} viewBox="0 0 1100 668" fill="none" aria-hidden>
      <path d="M0 267H1100" stroke="var(--set-2)" strokeWidth={534} strokeDasharray="26 48" />
      <path d="M0 534H1100V668H0Z" fill="var(--set-4)" />
      <path d="M340 0H760L1056 608H44Z" fill="#fff" fillOpacity={0.12} />
      <ellipse cx={550} cy={608} rx={506} ry={56} fill="var(--set-6)" />
      {range(10).map((swag) => (
        <circle
          key={swag}
          cx={55 + 110 * swag}
          r={64}
          fill="var(--wrong-5)"
          stroke="var(--trim-8)"
          strokeWidth={5}
        />
      ))}
    </svg>
  );
}

/** The host's own picture can't be animated like the gremlin, so it bounces in beside the amount lost. */
function StandIn({ picture, amount }: { picture: string; amount: string }) {
  return (
    <div className={styles.standIn}>
      <Picture url={picture} width={480} height={480} />
      {amount && <FitText text={`−${amount}`} width={520} height={180} ink="gold" />}
    </div>
  );
}

const Performance = observer(function Performance({
  cue,
}: {
  cue: Playing<WhammyEvent & { type: 'whammy' }>;
}) {
  const isStill = use(InPreview);
  const clip = ownClip(cue.clip);
  const plays = clip !== undefined && isVideo(clip);
  const end = (): void => store.endAnimation(cue.serial);
  useEffect(() => {
    const timer = plays ? undefined : setTimeout(() => store.endAnimation(cue.serial), cue.ms);
    return () => clearTimeout(timer);
  }, [plays, cue]);

  // Leave out the scenery, so that a clip with transparency plays over the board.
  if (clip)
    return (
      <div className={styles.clip} data-routine={cue.clip}>
        {plays ? (
          <video src={served(clip.url)} autoPlay muted playsInline onEnded={end} onError={end} />
        ) : (
          <img src={`${served(clip.url)}&${cue.serial % 2}`} alt="" />
        )}
      </div>
    );
  const amount = cue.amount > 0 ? formatMoney(cue.amount) : '';
  const picture = ownPicture('whammy-1', 'whammy-2', 'whammy-3');
  return (
    <div className={styles.theatre} data-routine={cue.routine}>
      <Scenery />
      {picture ? (
        <StandIn picture={picture} amount={amount} />
      ) : isStill ? (
        <div className={styles.still}>
          <WhammyMarker />
        </div>
      ) : (
        <Routine name={cue.routine} amount={amount} />
      )}
    </div>
  );
});

/** Plays the whammy's routine inside the ring, until it ends, is skipped or the game goes on. */
export const RoutineStage = observer(function RoutineStage() {
  const cue = useEvent('whammy');
  const skipped = useEvent('routine.skipped');
  const isOver =
    cue !== undefined &&
    (whammy().spinning || Boolean(whammy().referee?.question) || (skipped?.serial ?? 0) > cue.serial);
  useEffect(() => {
    // Also end any earlier routines that this one replaced.
    for (const { serial } of playing('whammy'))
      if (isOver || serial !== cue?.serial) store.endAnimation(serial);
  }, [isOver, cue]);
  return cue && !isOver && <Performance key={cue.serial} cue={cue} />;
});
