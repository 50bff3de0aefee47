import { inOrder } from '@shared/kit/common-words';
import type { ItemOnAir } from '@shared/protocol/order';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { served } from '../../link/served';
import { FitText } from '../FitText';
import { LogoCard, Medal, Rays } from '../LogoCard';
import { noteFailure } from '../question/clip';
import { MediaBox, shownMedia } from '../question/MediaBox';
import styles from './ItemScreen.module.css';
import { TimeLeft } from './TimeLeft';

const WHOLE = { left: 0, top: 0, width: 1920, height: 1080 };

/** The logo or a picture on the left, and words on the right. */
function Card({ picture, mascot, children }: { picture?: string; mascot: ReactNode; children: ReactNode }) {
  return (
    <div className={styles.card}>
      <Rays />
      {picture ? (
        <img src={served(picture)} alt="" onError={() => noteFailure(picture)} />
      ) : (
        <div className={styles.medal}>
          <Medal mascot={mascot} />
        </div>
      )}
      <div className={styles.words}>{children}</div>
    </div>
  );
}

/** A slide, a video or a break. One with nothing to show falls back on the logo. */
export const ItemScreen = observer(function ItemScreen({
  item: { kind, title, text, endsAt },
  mascot,
}: {
  item: ItemOnAir;
  mascot: ReactNode;
}) {
  const media = shownMedia();
  const line = text && (
    <FitText
      text={text}
      width={880}
      height={endsAt ? 150 : 300}
      largest={64}
      mostLines={5}
      lineHeight={1.15}
      face="text"
    />
  );

  if (endsAt !== null)
    return (
      <Card mascot={mascot}>
        <FitText text={title || inOrder('break')} width={880} height={190} largest={130} mostLines={2} />
        <TimeLeft key={endsAt} endsAt={endsAt}>
          {(left) =>
            left ? (
              <time role="timer" className={styles.countdown}>
                {Array.from(left, (sign, index) => (
                  <span key={index} data-sign={sign}>
                    {sign}
                  </span>
                ))}
              </time>
            ) : (
              <FitText
                text={inOrder('startingSoon')}
                width={880}
                height={260}
                largest={130}
                mostLines={2}
                ink="gold"
              />
            )
          }
        </TimeLeft>
        {line}
      </Card>
    );
  if (kind === 'slide' && (title || text))
    return (
      <Card picture={media?.url} mascot={mascot}>
        {title && (
          <FitText
            text={title}
            width={880}
            height={text ? 380 : 600}
            largest={200}
            mostLines={4}
            ink="gold"
          />
        )}
        {line}
      </Card>
    );
  return media ? (
    <div className={styles.whole}>
      <MediaBox media={media} box={WHOLE} />
    </div>
  ) : (
    <LogoCard mascot={mascot} />
  );
});
