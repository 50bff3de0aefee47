import { observer } from 'mobx-react-lite';
import { say } from '@shared/games/top-answers/words';
import type { GameScreens } from '../../../stage/game-screens';
import { Scores } from '../../../stage/Scores';
import { Board } from './Board';
import { roundTitle } from './Round';

const Scoreboard = observer(function Scoreboard() {
  return <Scores title={say('title')} caption={roundTitle()} />;
});

function Mascot() {
  return (
    <svg width="100%" height="100%" viewBox="0 0 200 200" stroke="#fff" strokeWidth={4} aria-hidden>
      {[184, 136, 88].map((width, row) => (
        <rect
          key={width}
          x={100 - width / 2}
          y={40 + row * 46}
          width={width}
          height={38}
          rx={12}
          fill={row === 0 ? 'var(--trim-8)' : row === 1 ? 'var(--pop-6)' : 'var(--set-5)'}
        />
      ))}
    </svg>
  );
}

export const SCREENS: GameScreens = { board: Board, scoreboard: Scoreboard, Mascot };
