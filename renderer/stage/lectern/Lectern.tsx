import { clamp, range } from 'es-toolkit';
import { observer } from 'mobx-react-lite';
import { common } from '@shared/kit/common-words';
import { LECTERNS } from '@shared/protocol/outputs';
import { showsGame } from '@shared/protocol/presentation';
import { screensOf } from '../../games/screens';
import { store } from '../../link/store';
import { type BoxSize, useBoxSize } from '../box-size';
import { classes, vars } from '../classes';
import { Counter } from '../Counter';
import { FitText } from '../FitText';
import type { LecternBand } from '../game-screens';
import { Logo } from '../Logo';
import { scoreFormat, seatColor } from '../podiums';
import styles from './Lectern.module.css';

/** A lectern is drawn with its shorter side this long, and then zoomed. */
const SHORT_SIDE = 1000;
const FRAME = 26;

export function Note({ text, width, height }: BoxSize & { text: string }) {
  return text && <FitText text={text} width={width} height={height} largest={150} mostLines={3} />;
}

const Band = observer(function Band(band: LecternBand) {
  const { game, podiums } = store.audience;
  const { wins = false, note = '' } = podiums[band.player - 1] ?? {};
  const Own = screensOf(game)?.Lectern;
  if (wins)
    return (
      <FitText text={common('winner')} width={band.width} height={Math.min(260, band.height)} ink="gold" />
    );
  return Own ? <Own key={game} {...band} /> : <Note text={note} {...band} />;
});

const Face = observer(function Face({ player, width, height }: BoxSize & { player: number }) {
  const { game, podiums, presentation } = store.audience;
  const podium = showsGame(presentation.onAir) ? podiums[player - 1] : undefined;
  const Mascot = screensOf(game)?.Mascot;
  if (!podium)
    return (
      <div className={styles.empty} style={{ width, height }}>
        <Logo size={SHORT_SIDE * 0.9} mascot={Mascot && <Mascot />} />
      </div>
    );

  const { name, score, active, wins, hidden } = podium;
  const inside = { width: width - 2 * FRAME - 60, height: height - 2 * FRAME };
  return (
    <section
      className={classes(styles.face, (active || wins) && styles.lit)}
      style={{ width, height, borderWidth: FRAME, ...vars({ seat: seatColor(player) }) }}
      aria-current={active || wins || undefined}
    >
      <h2>
        <FitText text={name} width={inside.width} height={inside.height * 0.27} largest={260} mostLines={3} />
      </h2>
      <div data-score>
        {!hidden && (
          <Counter
            value={score}
            format={scoreFormat()}
            width={inside.width}
            height={inside.height * 0.4}
            largest={460}
            ink="gold"
          />
        )}
      </div>
      <div>
        <Band player={player} width={inside.width} height={inside.height * 0.22} />
      </div>
    </section>
  );
});

/** One player, for the room, in a box of any shape. With no player there, it shows the logo. */
export const Lectern = observer(function Lectern({ player }: { player: number }) {
  const [box, { width, height }] = useBoxSize();
  const { locale, reducedFlashing } = store.audience.presentation;
  const zoom = Math.min(width, height) / SHORT_SIDE;
  return (
    <div
      ref={box}
      className={styles.box}
      data-screen="lectern"
      data-lectern={player}
      data-calm={reducedFlashing ? '' : undefined}
    >
      {zoom > 0 && (
        <div key={JSON.stringify(locale)} style={{ zoom }}>
          <Face player={player} width={width / zoom} height={height / zoom} />
        </div>
      )}
    </div>
  );
});

/** Equal parts, for a splitter. Without a number of `seats`, it has as many as the game. */
export const Lecterns = observer(function Lecterns({ seats }: { seats: number }) {
  const count = clamp(Math.round(seats) || store.audience.podiums.length, 1, LECTERNS.length);
  return (
    <div className={styles.row}>
      {range(1, count + 1).map((player) => (
        <Lectern key={player} player={player} />
      ))}
    </div>
  );
});
