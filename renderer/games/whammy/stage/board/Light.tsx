import { range } from 'es-toolkit';
import { observer } from 'mobx-react-lite';
import { SQUARE_COUNT } from '@shared/games/whammy/rules/ring';
import { playing, useEvent, whammy } from '../../view';
import { WhammyMarker } from '../Whammy';
import styles from './Light.module.css';
import { placeAt } from './Square';
import { cornerOf, shape } from './geometry';

const BULB_PITCH = 26.3;

function Frame() {
  const { width, height } = shape();
  const outline = { x: 0, y: 0, width, height, rx: 24, fill: 'none' };
  const bulbs = { ...outline, strokeDasharray: `0 ${BULB_PITCH + 0.2}`, strokeLinecap: 'round' } as const;
  return (
    <svg className={styles.frame} width={width} height={height} aria-hidden>
      <rect {...outline} stroke="#fff" strokeWidth={30} />
      <rect {...outline} stroke="var(--trim-8)" strokeWidth={19} />
      <rect {...bulbs} stroke="var(--trim-7)" strokeWidth={19} />
      <rect {...bulbs} stroke="#fff" strokeWidth={15} />
    </svg>
  );
}

/** The one light: a single ready-made layer that is moved, never redrawn. */
export const Light = observer(function Light() {
  const { pointer } = whammy();
  const hit = useEvent('slide.hit');
  const { x, y } = cornerOf(pointer);
  return (
    <div
      className={styles.light}
      style={{ transform: `translate(${x}px, ${y}px)` }}

      data-light={pointer}
    >
      <Frame />
      {hit?.square === pointer && !whammy().spinning && <div key={hit.serial} className={styles.hit} />}
    </div>
  );
});

export const AllLights = observer(function AllLights() {
  const flash = useEvent('lights.flashed');
  if (!flash) return null;
  return (
    <div key={flash.serial} data-flashing>
      {range(SQUARE_COUNT).map((index) => (
        <div key={index} className={styles.flashing} style={placeAt(index + 1)}>
          <Frame />
        </div>
      ))}
    </div>
  );
});

/** Shows where whammies went, also when the slides that they took are facing away. */
export const PlantedWhammies = observer(function PlantedWhammies() {
  return playing('whammy.planted').map((planted) => (
    <div key={planted.serial} className={styles.planted} style={placeAt(planted.square)}>
      <div>
        <WhammyMarker />
      </div>
    </div>
  ));
});
