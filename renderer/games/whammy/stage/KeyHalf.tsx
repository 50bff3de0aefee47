import { observer } from 'mobx-react-lite';
import type { KeyHalf as Half } from '@shared/games/whammy/rules/slides';
import type { Holdings } from '@shared/games/whammy/views';

const SHAPES: Record<Half, string> = {
  // The bow and the blade end in the same jagged break, so that they meet.
  top: 'M52 6a44 44 0 1 0 40 62h30l10-9-12-9 12-9-10-9H92A44 44 0 0 0 52 6Zm-14 31a13 13 0 1 1 0 26 13 13 0 0 1 0-26Z',
  bottom: 'M122 32l10 9-12 9 12 9-10 9h28v18h16V68h12v24h16V68h12v14h14l22-32-16-18Z',
};
const SHINE: Record<Half, string> = { top: 'M22 30a36 36 0 0 1 50-10', bottom: 'M144 43h76' };
const VIEW_BOXES: Record<Half, string> = { top: '0 0 140 100', bottom: '110 8 140 100' };

function Shape({ half, held }: { half: Half; held: boolean }) {
  if (!held)
    return (
      <path
        d={SHAPES[half]}
        fillRule="evenodd"
        fill="#00000047"
        stroke="#ffffff30"
        strokeWidth={3}
        strokeDasharray="7 6"
      />
    );
  return (
    <g strokeLinejoin="round" strokeLinecap="round">
      <path d={SHAPES[half]} fillRule="evenodd" fill="#ffc928" stroke="#4a2100" strokeWidth={6} />
      <path d={SHINE[half]} fill="none" stroke="#fff6c4" strokeWidth={7} />
    </g>
  );
}

export function KeyHalf({ half, width }: { half: Half; width: number }) {
  return (
    <svg width={width} viewBox={VIEW_BOXES[half]} aria-hidden>
      <Shape half={half} held />
    </svg>
  );
}

/** The whole key, with any half that its holder lacks as an empty outline. */
export const CarKey = observer(function CarKey({
  holder: { keyTop, keyBottom },
  width,
}: {
  holder: Pick<Holdings, 'keyTop' | 'keyBottom'>;
  width: number;
}) {
  const held = [keyTop && 'Top key half', keyBottom && 'Bottom key half'].filter(Boolean).join(', ');
  return (
    <svg width={width} viewBox="0 0 250 100" role="img" aria-label={held || 'No key halves'}>
      <Shape half="bottom" held={keyBottom} />
      <Shape half="top" held={keyTop} />
    </svg>
  );
});
