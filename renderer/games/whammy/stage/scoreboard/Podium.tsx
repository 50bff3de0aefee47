import { range } from 'es-toolkit';
import { observer } from 'mobx-react-lite';
import { use } from 'react';
import type { PlayerView } from '@shared/games/whammy/views';
import { say } from '@shared/games/whammy/words';
import { at } from '@shared/lists';
import { ComputerTag } from '../../../../stage/ComputerTag';
import { FitText } from '../../../../stage/FitText';
import { chanceOf, reignOf, SeatTag } from '../../../../stage/SeatTag';
import { classes, vars } from '../../../../stage/classes';
import { InPreview } from '../../../../stage/hooks';
import { seatColor, useEvent, whammy } from '../../view';
import { CarKey } from '../KeyHalf';
import { PrizeList } from '../PrizeList';
import { WhammyMarker } from '../Whammy';
import { PodiumMess } from '../gremlin';
import styles from './Podium.module.css';
import { Score } from './Score';
import { Crown, Ice, OutStamp } from './overlays';
import { areWide, placeOf } from './places';

interface Seat {
  player: number;
  podium: PlayerView;
}

const Markers = observer(function Markers({ player, podium: { whammies } }: Seat) {
  const popUp = useEvent('marker.added', player);
  return (
    <div
      className={styles.markers}
      role="img"
      aria-label={`${whammies} ${whammies === 1 ? 'whammy' : 'whammies'}`}
    >
      {range(whammies).map((index) => (
        <div key={index} className={classes(popUp && index === whammies - 1 && styles.popping)}>
          <WhammyMarker />
        </div>
      ))}
    </div>
  );
});

const Lamp = observer(function Lamp({ player, podium: { light } }: Seat) {
  const flash = useEvent('lights.flashed');
  return (
    <div className={styles.lamp} role="img" aria-label={light ? 'Light on' : 'Light off'}>
      <div
        key={flash?.serial}
        className={classes(
          styles.glow,
          (light || whammy().turn === player || whammy().winners.includes(player)) && styles.lit,
          flash && styles.flashing,
        )}
      />
    </div>
  );
});

const Spins = observer(function Spins({ podium }: Seat) {
  return (['earned', 'passed'] as const).map((column) => (
    <div
      key={column}
      className={classes(styles.column, podium[column] === 0 && styles.empty)}
      data-spins={column}
    >
      <FitText text={String(podium[column])} width={190} height={140} />{' '}
      <FitText text={say(column)} width={206} height={36} ink="plain" />
    </div>
  ));
});

const Front = observer(function Front(seat: Seat) {
  const { podium } = seat;
  if (podium.listShown) {
    return (
      <div className={styles.list}>
        <PrizeList holder={podium} width={464} rows={4} rowHeight={52} />
      </div>
    );
  }
  return (
    <div className={styles.front}>
      {whammy().spinColumns ? <Spins {...seat} /> : <div className={styles.emblem} />}
    </div>
  );
});

const Foot = observer(function Foot({ podium }: Seat) {
  return (
    <div className={styles.foot}>
      {(whammy().hasKey || podium.keyTop || podium.keyBottom) && <CarKey holder={podium} width={180} />}
      {podium.listShown && whammy().spinColumns ? (
        <FitText
          text={[`${podium.earned} ${say('earned')}`, `${podium.passed} ${say('passed')}`]}
          width={240}
          height={70}
          ink="plain"
        />
      ) : (
        podium.prizes.length > 0 && (
          <FitText
            text={say('prizes', { count: podium.prizes.length })}
            width={240}
            height={38}
            ink="plain"
          />
        )
      )}
    </div>
  );
});

const Ribbons = observer(function Ribbons({ player }: { player: number }) {
  const [reign, chance] = [reignOf(player), chanceOf(player)];
  return (
    <div className={styles.ribbons}>
      <SeatTag text={reign} width={chance ? 330 : 470} height={36} />
      <SeatTag text={chance && say('toWin', { chance })} width={reign ? 160 : 260} height={36} />
    </div>
  );
});

/** A burst of light behind a winner. */
export function Rays({ player, seats }: { player: number; seats: number }) {
  return (
    <div className={classes(styles.rays, areWide(seats) && styles.wideRays)} style={placeOf(player, seats)} />
  );
}

export const Podium = observer(function Podium({ player }: { player: number }) {
  const { players, winners } = whammy();
  const podium = at(players, player - 1);
  const seat = { player, podium };
  const mess = useEvent('podium.messed', player);
  const wins = winners.includes(player);

  return (
    <section
      className={classes(
        styles.podium,
        podium.out && styles.out,
        podium.frozen && styles.frozen,
        wins && styles.winning,
      )}
      style={{
        ...placeOf(player, players.length),
        ...vars({ seat: podium.out ? 'var(--steel-4)' : seatColor(player) }),
      }}
      data-podium={player}
      data-wide={areWide(players.length) || undefined}
    >
      {wins ? <Crown /> : <Markers {...seat} />}
      <div className={styles.body}>
        <h2 className={styles.name}>
          <FitText text={podium.name} width={470} height={100} largest={88} mostLines={2} />
          <ComputerTag player={player} />
        </h2>
        <Score player={player} podium={podium} />
        <Front {...seat} />
        <Foot {...seat} />
      </div>
      <Lamp {...seat} />
      <Ribbons player={player} />
      {podium.frozen && <Ice />}
      {podium.out && <OutStamp />}
      {winners.length > 0 && !wins && <div className={styles.shadowed} />}
      {mess && !use(InPreview) && (
        <div key={mess.serial} className={styles.mess} data-mess={mess.mess}>
          <PodiumMess name={mess.mess} />
        </div>
      )}
    </section>
  );
});
