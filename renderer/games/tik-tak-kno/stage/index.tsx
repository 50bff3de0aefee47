import { observer } from 'mobx-react-lite';
import { formatNumber } from '@shared/kit/money';
import type { GameScreens } from '../../../stage/game-screens';
import { Scores, ScoreStrip } from '../../../stage/Scores';
import { Board } from './Board';
import { Mark } from './Mark';
import { Monitor } from './Monitor';
import { game, podiums, TITLE } from '../view';

const Scoreboard = observer(function Scoreboard() {
  const caption = game().mode === 'master' ? 'BEAT THE MASTER' : 'HEAD TO HEAD';
  return <Scores title={TITLE} caption={caption} podiums={podiums()} format={formatNumber} />;
});

const Strip = observer(function Strip() {
  return <ScoreStrip podiums={podiums()} format={formatNumber} />;
});

function Mascot() {
  return (
    <svg width="100%" height="100%" viewBox="0 0 200 200" aria-hidden>
      {(['X', 'O'] as const).map((mark, index) => (
        <g
          key={mark}
          transform={index === 0 ? 'translate(0 46) rotate(-12)' : 'translate(102 58) rotate(10)'}
        >
          <rect
            width={100}
            height={100}
            rx={18}
            fill={`var(--seat-${index + 1})`}
            stroke="#fff"
            strokeWidth={5}
          />
          <g transform="translate(8 8)">
            <Mark mark={mark} size={84} />
          </g>
        </g>
      ))}
    </svg>
  );
}

export const TIK_TAK_KNO_SCREENS: GameScreens = {
  board: Board,
  scoreboard: Scoreboard,
  monitor: Monitor,
  program: Board,
  strip: Strip,
  Mascot,
};
