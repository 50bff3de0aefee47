import { say } from '@shared/games/tik-tak-kno/words';
import { observer } from 'mobx-react-lite';
import type { GameScreens } from '../../../stage/game-screens';
import { Scores } from '../../../stage/Scores';
import { game } from '../view';
import { Board } from './Board';
import { Mark } from './Mark';
import { Monitor } from './Monitor';

const Scoreboard = observer(function Scoreboard() {
  const caption = say(game().mode === 'master' ? 'beatTheMaster' : 'headToHead');
  return <Scores title={say('title')} caption={caption} />;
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

export const SCREENS: GameScreens = {
  board: Board,
  scoreboard: Scoreboard,
  monitor: Monitor,
  Mascot,
};
