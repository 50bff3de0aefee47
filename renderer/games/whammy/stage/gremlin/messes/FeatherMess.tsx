import type { ReactNode } from 'react';
import { Art } from '../drawing';
import { wobble } from '../motion/curve';
import { Joint } from '../motion/Joint';
import { Feather, Poof } from '../props/effects';
import { Pillow } from '../props/Pillow';
import { Dropped } from './Dropped';
import { CLEAR_AT, HITS_AT, PODIUM_MIDDLE, lingering } from './timing';

const BURST_Y = 230;
const SWING_RADIUS = 110;

/** Where each feather is thrown to, and how far it then sinks. */
const DRIFTERS = [
  [110, 70, 480],

  [340, 80, 560],
  [450, 60, 420],
  [120, 220, 520],
  [440, 240, 500],
  [270, 190, 540],

  [445, 450, 320],
  [230, 520, 250],
] as const;

function Drift({ count }: { count: number }): ReactNode {
  return (
    <Art>
      {Array.from({ length: count }, (_, index) => {
        const across = ((index * 0.618) % 1) * 2 - 1;
        const height = (1 - across * across) * ((index * 23) % 50);
        return (
          <g
            key={index}
            transform={`translate(${across * 205} ${-height}) rotate(${across * 60 + (index % 2 ? 50 : -70)})`}
          >
            <Feather />
          </g>
        );
      })}
    </Art>
  );
}

export function FeatherMess(): ReactNode {
  return (
    <>
      <Joint x={PODIUM_MIDDLE} y={140} opacity={lingering(1.7)}>
        <Drift count={11} />
      </Joint>
      <Joint x={PODIUM_MIDDLE} y={{ 2.4: 960, 3.6: [800, 'out'] }} opacity={lingering(2.4)}>
        <Drift count={16} />
      </Joint>
      <Dropped>
        <Pillow />
      </Dropped>
      <Poof x={PODIUM_MIDDLE} y={BURST_Y} at={HITS_AT} scale={1.2} />
      {DRIFTERS.map(([x, y, sink], index) => (
        // Each feather hangs below its pivot, so that rotating it makes it swing as it falls.
        <Joint
          key={index}
          x={{ [HITS_AT]: PODIUM_MIDDLE, 2: [x, 'out'] }}
          y={{
            [HITS_AT]: BURST_Y - SWING_RADIUS,
            2: [y - SWING_RADIUS, 'out'],
            [CLEAR_AT]: [y + sink - SWING_RADIUS, 'steady'],
          }}
          turn={wobble(
            HITS_AT,
            CLEAR_AT,
            index % 2 ? 24 : -24,
            index % 2 ? -24 : 24,
            0.6 + (index % 4) * 0.11,
          )}
          opacity={lingering(HITS_AT)}
        >
          <Art>
            <g
              transform={`translate(0 ${SWING_RADIUS}) rotate(${index % 3 ? 70 : -100}) scale(${0.75 + (index % 3) * 0.13})`}
            >
              <Feather />
            </g>
          </Art>
        </Joint>
      ))}
    </>
  );
}
