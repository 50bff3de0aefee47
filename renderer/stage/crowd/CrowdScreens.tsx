import { observer } from 'mobx-react-lite';
import { inCrowd } from '@shared/kit/common-words';
import { formatNumber } from '@shared/kit/money';
import type { Presentation } from '@shared/protocol/presentation';
import { store } from '../../link/store';
import { FitText } from '../FitText';
import { Rays } from '../LogoCard';
import { QrCode } from '../QrCode';
import { Ranking } from '../Ranking';
import styles from './Crowd.module.css';

type Crowd = NonNullable<Presentation['crowd']>;

/** Drops `http://`, which browsers add by themselves. */
export const toType = (address: string): string => address.replace(/^http:\/\//, '');

/** Shows the code for joining, and who has joined. */
export const JoinScreen = observer(function JoinScreen({
  crowd: { address, count, newest, open },
  title = inCrowd('playAlong'),
}: {
  crowd: Crowd;
  title?: string;
}) {
  return (
    <div className={styles.join} data-join>
      <Rays />
      <div className={styles.code}>
        {open && address ? (
          <QrCode text={address} size={700} label={address} />
        ) : (
          <FitText
            text={inCrowd(open ? 'notYet' : 'closed')}
            width={620}
            height={620}
            largest={110}
            mostLines={4}
          />
        )}
      </div>
      <div className={styles.words}>
        <FitText text={title} width={920} height={170} mostLines={2} ink="title" />
        {open && address && (
          <div className={styles.address}>
            <FitText text={inCrowd('scan')} width={840} height={50} face="text" ink="plain" />
            <FitText text={toType(address)} width={840} height={84} ink="gold" />
          </div>
        )}
        <FitText text={inCrowd('playing', { count })} width={900} height={96} ink="backdrop" />
        <ul>
          {newest.toReversed().map((name) => (
            <li key={name}>
              <FitText text={name} width={264} height={60} largest={44} mostLines={2} />
            </li>
          ))}
        </ul>
      </div>
    </div>
  );
});

/** For a corner of a screen that people look at while they wait. */
export const JoinCorner = observer(function JoinCorner() {
  const { crowd } = store.audience.presentation;
  return (
    crowd?.open &&
    crowd.address && (
      <aside className={styles.corner} data-join>
        <FitText text={inCrowd('playAlong')} width={280} height={46} ink="gold" />
        <QrCode text={crowd.address} size={280} label={crowd.address} />
        <FitText text={toType(crowd.address)} width={280} height={28} face="text" ink="plain" />
      </aside>
    )
  );
});

/** Tells a room that is waiting that there are questions on its phones. */
export const SurveyCall = observer(function SurveyCall() {
  return (
    store.audience.presentation.crowd?.isAskedAhead && (
      <aside className={styles.bug} data-survey-call>
        <FitText text={inCrowd('survey')} width={1100} height={56} ink="gold" />
      </aside>
    )
  );
});

export const Leaderboard = observer(function Leaderboard({
  crowd,
  of,
}: {
  crowd: Crowd;
  of: 'leaders' | 'teams';
}) {
  const entries = crowd[of];
  return (
    <div className={styles.leaders}>
      <Ranking
        title={inCrowd(of)}
        rows={Math.ceil(entries.length / 2) || 1}
        entries={entries.map(({ place, name, points }) => ({
          place,
          name,
          text: formatNumber(points),
          marked: place === 1 && points > 0,
        }))}
      />
    </div>
  );
});
