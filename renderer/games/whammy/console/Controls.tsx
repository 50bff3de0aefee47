import { observer } from 'mobx-react-lite';
import { useState } from 'react';
import type { WhammyGame } from '@shared/games/whammy/game';
import { PLAYER_NUMBERS } from '@shared/games/whammy/rules/counts';
import { formatMoney } from '@shared/kit/money';
import { keepFocus } from '../../../console/actions';
import { CommandGroups } from '../../../console/CommandGroups';
import type { GameConsole } from '../../../console/game-console';
import { GameControls } from '../../../console/GameControls';
import { store } from '../../../link/store';
import { whammy, whammyHost } from '../view';
import { Button } from './Button';
import styles from './Controls.module.css';
import { LIVE_ACTIONS } from './Live';
import { PlayerPanel } from './PlayerPanel';

const GROUPS = [
  'Rounds',
  'Players',
  'Spin',
  'Pointer',
  'Slides',
  'Questions',
  'Big Bank',
  'Centre circle',
  'Display',
];

function ManualControls() {
  return (
    <div className={styles.controls}>
      <div className={styles.players}>
        {PLAYER_NUMBERS.map((player) => (
          <PlayerPanel key={player} player={player} />
        ))}
      </div>
      <CommandGroups groups={GROUPS} except={LIVE_ACTIONS} />
    </div>
  );
}

const Details = observer(function Details() {
  const { round, bigBank } = whammy();
  return (
    <>
      <p className={styles.standing}>
        Round <b>{round}</b> · Big Bank <b>{formatMoney(bigBank.value)}</b>
      </p>
      {whammyHost().readOut.map(({ name, total, prizes }, index) => (
        <p key={index} className={styles.readOut}>
          <b>{name}</b> takes home <b>{total}</b>
          {prizes.length > 0 ? `, including: ${prizes.join(', ')}.` : '.'}
        </p>
      ))}
    </>
  );
});

/** What WHAMMY! adds to the shared controls, on the console and on the card. */
export const ADDITIONS = {
  tools: ['display.odds', 'routine.skip'],
  hasSecrets: true,
  Details,
  SeatControls: ({ player }) => <Button id={`seat.computer:${player}`} look="inline" />,
} satisfies GameConsole<WhammyGame>;

const Refereed = observer(function Refereed() {
  const [byHand, setByHand] = useState(false);
  const swap = (
    <>
      <span className={styles.aside}>
        {byHand ? store.host.step.headline : 'Every manual key still works.'}
      </span>
      <button type="button" tabIndex={-1} onMouseDown={keepFocus} onClick={() => setByHand(!byHand)}>
        {byHand ? 'Back to the referee' : 'Manual buttons'}
      </button>
    </>
  );
  if (!byHand) return <GameControls game={ADDITIONS}>{swap}</GameControls>;
  return (
    <div className={styles.byHand}>
      <ManualControls />
      <footer>{swap}</footer>
    </div>
  );
});

export const Controls = observer(function Controls() {
  return whammy().mode === 'referee' ? <Refereed /> : <ManualControls />;
});
