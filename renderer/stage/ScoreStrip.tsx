import { range } from 'es-toolkit';
import { observer } from 'mobx-react-lite';
import type { ComponentType } from 'react';
import type { Podium } from '@shared/kit/seats';
import { at } from '@shared/lists';
import { store } from '../link/store';
import { ComputerTag } from './ComputerTag';
import { Counter } from './Counter';
import { FitText } from './FitText';
import styles from './ScoreStrip.module.css';
import { classes, vars } from './classes';
import { scoreFormat, seatColor } from './podiums';

const WIDEST = 560;
const BESIDE_WIDTH = 200;
/** At this zoom, the text beside a score is still 24 px. */
const NARROW_ZOOM = 0.67;

interface ScoreStripProps {
  /** What a game shows beside a player's score, and stands on their plate. */
  Beside?: ComponentType<{ player: number }>;
  Above?: ComponentType<{ player: number }>;
  /** What the players are racing to. */
  aim?: string;
  /** Podiums to show in place of the game's own. */
  podiums?: Omit<Podium, 'note' | 'human'>[];
}

const Plate = observer(function Plate({
  player,
  Beside,
  Above,
  podiums = store.audience.podiums,
}: ScoreStripProps & { player: number }) {
  const { name, score, active, wins, hidden } = at(podiums, player - 1);
  const width = Math.min(WIDEST, 1728 / podiums.length - 20);
  const isNarrow = width < 2 * BESIDE_WIDTH;
  const zoom = isNarrow ? NARROW_ZOOM : 1;
  const scoreWidth = width - (isNarrow && Beside ? 8 : 40) - (Beside ? BESIDE_WIDTH * zoom : 0);
  return (
    <section
      className={classes(styles.plate, (active || wins) && styles.lit)}
      style={{ width, ...vars({ seat: seatColor(player) }) }}
    >
      {Above && (
        <div className={styles.above}>
          <Above player={player} />
        </div>
      )}
      <h2>
        <FitText text={name} width={width - 40} height={50} largest={44} mostLines={2} />
        <ComputerTag player={player} />
      </h2>
      <div className={styles.figures}>
        <div data-score>
          {!hidden && (
            <Counter
              value={score}
              format={scoreFormat()}
              width={scoreWidth}
              height={76}
              largest={Math.min(76, scoreWidth / 2.6)}
              ink="gold"
            />
          )}
        </div>
        {Beside && (
          <div className={styles.beside} style={{ zoom }}>
            <Beside player={player} />
          </div>
        )}
      </div>
    </section>
  );
});

/** The scores along the foot of the picture, for laying over a camera. */
export const ScoreStrip = observer(function ScoreStrip(props: ScoreStripProps) {
  return (
    <div className={styles.strip} data-screen="strip">
      {props.aim && (
        <div className={styles.aim}>
          <FitText text={props.aim} width={380} height={36} ink="gold" />
        </div>
      )}
      {range((props.podiums ?? store.audience.podiums).length).map((index) => (
        <Plate key={index} player={index + 1} {...props} />
      ))}
    </div>
  );
});
