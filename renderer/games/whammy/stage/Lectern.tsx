import { range } from 'es-toolkit';
import { observer } from 'mobx-react-lite';
import { say } from '@shared/games/whammy/words';
import type { LecternBand } from '../../../stage/game-screens';
import { Note } from '../../../stage/lectern/Lectern';
import { whammy } from '../view';
import { WhammyMarker } from './Whammy';

function lineOf(player: number): string {
  const { players, spinColumns, referee } = whammy();
  const { earned = 0, passed = 0, out, frozen } = players[player - 1] ?? {};
  const written = referee?.question?.written;
  const text = written && !written.isOpen && written.answers.find((each) => each.player === player)?.text;
  const spins = spinColumns && `${earned} ${say('earned')} · ${passed} ${say('passed')}`;
  return (out && say('out')) || (frozen && say('frozen')) || text || spins || '';
}

/** A player's markers, beside their spins or what they wrote. */
export const Lectern = observer(function Lectern({ player, width, height }: LecternBand) {
  const whammies = whammy().players[player - 1]?.whammies ?? 0;
  const line = lineOf(player);
  const size = Math.min(height, (width * (line ? 0.5 : 1)) / Math.max(1, whammies));
  return (
    <>
      {whammies > 0 && (
        <div style={{ display: 'flex' }} role="img" aria-label={`Whammies: ${whammies}`}>
          {range(whammies).map((index) => (
            <div key={index} style={{ width: size, height: size }}>
              <WhammyMarker />
            </div>
          ))}
        </div>
      )}
      <Note text={line} width={width - whammies * size - 30} height={height} />
    </>
  );
});
