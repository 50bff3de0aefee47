import { range } from 'es-toolkit';
import { observer } from 'mobx-react-lite';
import { say } from '@shared/games/clue-grid/words';
import { common } from '@shared/kit/common-words';
import { formatMoney } from '@shared/kit/money';
import type { GameScreens, LecternBand } from '../../../stage/game-screens';
import { Scores } from '../../../stage/Scores';
import { game } from '../view';
import { Board } from './Board';
import { Note } from '../../../stage/lectern/Lectern';
import { store } from '../../../link/store';

const Scoreboard = observer(function Scoreboard() {
  const { clue, round } = game();
  const caption =
    clue && clue.kind !== 'square'
      ? say(clue.kind === 'final' ? 'final' : 'tieBreak')
      : common('round', { round });
  return <Scores title={say('title')} caption={caption} />;
});

/** A finalist's answer and stake, once the room has seen them. */
const Lectern = observer(function Lectern({ player, ...box }: LecternBand) {
  const { written, stake = null } = game().finalists.find((each) => each.player === player) ?? {};
  const shown = [written, stake !== null && say('staked', { amount: formatMoney(stake) })]
    .filter(Boolean)
    .join(' · ');
  return <Note text={shown || (store.audience.podiums[player - 1]?.note ?? '')} {...box} />;
});

function Mascot() {
  return (
    <svg width="100%" height="100%" viewBox="0 0 200 200" aria-hidden>
      {range(12).map((square) => (
        <rect
          key={square}
          x={6 + (square % 4) * 48}
          y={46 + Math.floor(square / 4) * 42}
          width={42}
          height={36}
          rx={7}
          fill={square < 4 ? 'var(--pop-5)' : square === 6 ? 'var(--trim-8)' : 'var(--set-5)'}
          stroke="#fff"
          strokeWidth={3}
        />
      ))}
    </svg>
  );
}

export const SCREENS: GameScreens = { board: Board, scoreboard: Scoreboard, Lectern, Mascot };
