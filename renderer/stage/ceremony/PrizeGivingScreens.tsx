import { observer } from 'mobx-react-lite';
import { common, inOrder } from '@shared/kit/common-words';
import { formatNumber } from '@shared/kit/money';
import { at } from '@shared/lists';
import type { Ceremony, PrizeWon } from '@shared/protocol/order';
import { store } from '../../link/store';
import { Confetti } from '../Confetti';
import { FitText } from '../FitText';
import { Picture } from '../Picture';
import { Backdrop } from '../Stage';
import victory from '../Victory.module.css';
import { classes } from '../classes';
import { useEntrance } from '../hooks';
import { ownPicture } from '../own-media';
import styles from './ceremony.module.css';
import { Gift, Trophy } from '../prize-art';

type Podium = Extract<Ceremony, { kind: 'podium' }>;

const MOST_NAMED = 5;
/** The places from left to right, with the winner in the middle. */
const ORDER = [2, 1, 3];

/** A lower step has more room above it for those who are level. */
const ROOM_A_PLACE = 110;

function Winners({
  names,
  points,
  place,
}: NonNullable<Podium['places'][number]['winners']> & { place: number }) {
  const shown = names.length > MOST_NAMED ? names.slice(0, MOST_NAMED - 1) : names;
  const lines =
    shown === names
      ? names
      : [...shown, inOrder('andMore', { count: formatNumber(names.length - shown.length) })];
  return (
    <div className={classes(styles.winners, useEntrance() && styles.lands)} data-shown>
      <FitText
        text={lines.length === 1 ? at(lines, 0) : lines}
        width={place === 1 ? 480 : 520}
        height={236 + (lines.length > 2 ? (place - 1) * ROOM_A_PLACE : 0)}
        largest={140}
        mostLines={lines.length === 1 ? 3 : MOST_NAMED}
      />
      <FitText text={common('points', { count: points })} width={500} height={70} ink="gold" />
    </div>
  );
}

export const PodiumScreen = observer(function PodiumScreen({
  podium: { title, places },
}: {
  podium: Podium;
}) {
  return (
    <section className={styles.screen} data-screen="podium">
      <Backdrop className={victory.rays} />
      {places[0]?.winners && <Confetti />}
      <FitText text={title} width={1700} height={130} ink="title" />
      <ol className={styles.podium}>
        {places.map(({ place, winners }) => (
          <li
            key={place}
            data-place={place}
            data-lit={winners ? '' : undefined}
            style={{ order: ORDER.indexOf(place) }}
          >
            {winners ? (
              <Winners {...winners} place={place} />
            ) : (
              <div className={styles.winners}>
                <FitText text="?" width={300} height={260} ink="gold" />
              </div>
            )}
            <div className={styles.block}>
              {place === 1 && <Trophy size={220} />}
              <b>{place}</b>
            </div>
          </li>
        ))}
      </ol>
    </section>
  );
});

export const PrizesScreen = observer(function PrizesScreen({ prizes }: { prizes: PrizeWon[] }) {
  const width = Math.min(1100, 1800 / prizes.length - 90);
  return (
    <section className={styles.screen} data-screen="prizes">
      <Backdrop className={victory.rays} />
      <FitText text={inOrder('prizes')} width={1700} height={130} ink="title" />
      <ol key={JSON.stringify(prizes)} className={styles.prizes}>
        {prizes.map(({ prize, winner }, index) => {
          const picture = ownPicture(prize);
          return (
            <li
              key={index}
              className={classes(styles.plate, store.lively && styles.lands)}
              style={{ width: width + 64 }}
            >
              {picture ? <Picture url={picture} width={width} height={340} /> : <Gift size={300} />}
              <FitText text={prize} width={width} height={170} largest={110} mostLines={3} ink="gold" />
              <FitText text={inOrder('goesTo')} width={width} height={40} face="text" />
              <div className={styles.recipient}>
                <FitText text={winner} width={width - 40} height={140} largest={120} mostLines={2} />
              </div>
            </li>
          );
        })}
      </ol>
    </section>
  );
});
