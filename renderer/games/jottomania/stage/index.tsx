import { observer } from 'mobx-react-lite';
import type { GameScreens } from '../../../stage/game-screens';
import { Scores } from '../../../stage/Scores';
import { ScoreStrip } from '../../../stage/ScoreStrip';
import { jotto, titleText } from '../view';
import { Board } from './Board';
import { Monitor } from './Monitor';
import { Studio } from './Studio';

const Scoreboard = observer(function Scoreboard() {
  const { stage } = jotto();
  return (
    <Studio>
      <Scores title={titleText()} caption={stage.toUpperCase()} />
    </Studio>
  );
});

function Strip() {
  return (
    <Studio>
      <ScoreStrip />
    </Studio>
  );
}

/** A letter tile with its count. */
function Mascot() {
  return (
    <svg viewBox="0 0 200 200" width="100%" height="100%" aria-hidden>
      <g transform="rotate(-9 100 100)" stroke="#12082e" strokeWidth={7} strokeLinejoin="round">
        <rect x={22} y={30} width={146} height={150} rx={26} fill="#c97a06" />
        <rect x={22} y={26} width={146} height={140} rx={26} fill="#ffd23f" />
        <path d="M34 94V54q0-16 16-16h90q16 0 16 16v40Z" fill="#fff0a0" stroke="none" />
        <path d="M108 60v52q0 22-21 22t-22-20" fill="none" strokeWidth={24} strokeLinecap="round" />
        <circle cx={164} cy={44} r={30} fill="#f0257f" />
        <path d="M175 29h-19l-2 14q22-5 21 8t-22 6" fill="none" stroke="#fff" strokeLinecap="round" />
      </g>
    </svg>
  );
}

export const SCREENS: GameScreens = {
  board: Board,
  scoreboard: Scoreboard,
  monitor: Monitor,
  strip: Strip,
  Mascot,
};
