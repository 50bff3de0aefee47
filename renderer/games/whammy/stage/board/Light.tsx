import { range } from 'es-toolkit';
import { observer } from 'mobx-react-lite';
import { SQUARE_COUNT } from '@shared/games/whammy/rules/ring';
import { playing, useEvent, whammy } from '../../view';
import { WhammyMarker } from '../Whammy';
import styles from './Light.module.css';
import { placeAt } from './Square';
import { cornerOf, shape } from './geometry';
import { use } from 'react';
import { store, type Update } from '../../../../link/store';
import { InPreview } from '../../../../stage/hooks';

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

function placeOf(square: number): string {
  const { x, y } = cornerOf(square);
  return `translate(${x}px, ${y}px)`;
}

/** Moves the light and starts its flash directly from an update, because a React render would miss the frame. */
function drawEarly(light: HTMLElement, { changes, events }: Update): boolean {
  const move = changes.findLast(({ path }) => path === '/audience/pointer');
  const isHit = events.some(({ type }) => type === 'slide.hit');
  if (!move && !isHit) return false;
  if (move && 'value' in move) light.style.transform = placeOf(move.value as number);
  light.querySelector(`.${styles.hit}`)?.remove();
  if (isHit) light.append(Object.assign(document.createElement('div'), { className: styles.hit }));
  return true;
}

function drawEarlyOn(light: HTMLDivElement): () => void {
  const drawer = (update: Update): boolean => drawEarly(light, update);
  store.earlyDrawers.add(drawer);
  return () => void store.earlyDrawers.delete(drawer);
}

/** The light is a single pre-drawn layer that is moved but never redrawn. */
export const Light = observer(function Light() {
  const { pointer } = whammy();
  return (
    <div
      ref={use(InPreview) ? undefined : drawEarlyOn}
      className={styles.light}
      style={{ transform: placeOf(pointer) }}
      data-light={pointer}
    >
      <Frame />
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

/** Shows where whammies were added, even if the slides that they replaced aren't showing. */
export const PlantedWhammies = observer(function PlantedWhammies() {
  return playing('whammy.planted').map((planted) => (
    <div key={planted.serial} className={styles.planted} style={placeAt(planted.square)}>
      <div>
        <WhammyMarker />
      </div>
    </div>
  ));
});
