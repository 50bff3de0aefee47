import { range } from 'es-toolkit';
import { observer } from 'mobx-react-lite';
import { type ReactNode, useState } from 'react';
import type { WhammyGame } from '@shared/games/whammy/game';
import { KEYED_SEATS } from '@shared/input/seat-keys';
import { formatMoney } from '@shared/kit/money';
import { ActionButton } from '../../../console/ActionButton';
import { CommandGroups } from '../../../console/CommandGroups';
import { GameControls } from '../../../console/GameControls';
import { keepFocus } from '../../../console/actions';
import type { GameConsole } from '../../../console/game-console';
import { prefer } from '../../../console/panels/preferences';
import { store } from '../../../link/store';
import { classes } from '../../../stage/classes';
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

/** The buttons that a whole game in manual mode needs, apart from the per-player ones. */
const USUAL = new Set([
  'round.one',
  'round.spin-board',
  'round.three',
  'round.next',
  'players.name',
  'score.set',
  'score.add-amount',
  'pointer.back-one',
  'pointer.on-one',
  'slide.next-prize',
  'buzz.mode',
  'buzz.clock',
  'light.all-off',
  'bank.deposit',
  'bank.reset',
]);

const ManualControls = observer(function ManualControls({ children }: { children?: ReactNode }) {
  const { allActions } = store.host.preferences;
  return (
    <div className={classes(styles.controls, !allActions && styles.usual)}>
      <div className={styles.players}>
        {range(whammy().players.length).map((index) => (
          <PlayerPanel key={index} player={index + 1} />
        ))}
      </div>
      <CommandGroups
        groups={GROUPS}
        shows={(id) =>
          !whammyHost().idle.includes(id) && (allActions ? !LIVE_ACTIONS.includes(id) : USUAL.has(id))
        }
      />
      <footer>
        <label>
          <input
            type="checkbox"
            tabIndex={-1}
            checked={allActions}
            onMouseDown={keepFocus}
            onChange={({ target }) => {
              target.blur();
              prefer({ allActions: target.checked });
            }}
          />{' '}
          Show every button
        </label>
        {children ??
          (whammy().players.length > KEYED_SEATS ? (
            <ActionButton id="seats.shift" look="inline">
              Next key is for seats 4 to 6
            </ActionButton>
          ) : (
            <span className={styles.aside}>Every key works, with or without its button.</span>
          ))}
      </footer>
    </div>
  );
});

const Details = observer(function Details() {
  const { round, bigBank, bonusGame } = whammy();
  return (
    <>
      <p className={styles.standing}>
        {bonusGame ? (
          <>
            Bonus game, stage <b>{bonusGame.stage}</b>
          </>
        ) : (
          <>
            Round <b>{round}</b>
          </>
        )}
        {bigBank && !bonusGame && (
          <>
            {' '}
            · Big Bank <b>{formatMoney(bigBank.value)}</b>
          </>
        )}
        {typeof bonusGame?.kept === 'number' && (
          <>
            {' '}
            · already won <b>{formatMoney(bonusGame.kept)}</b>
          </>
        )}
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
  tools: ['display.odds', 'display.chances', 'routine.skip', 'game.end'],
  hasSecrets: true,
  Details,
  SeatControls: ({ player }) => <Button id={`seat.computer:${player}`} look="inline" />,
} satisfies GameConsole<WhammyGame>;

const Refereed = observer(function Refereed() {
  const [byHand, setByHand] = useState(false);
  const swap = (
    <>
      {byHand && <span className={styles.aside}>{store.host.step.headline}</span>}
      <button type="button" tabIndex={-1} onMouseDown={keepFocus} onClick={() => setByHand(!byHand)}>
        {byHand ? 'Back to the referee' : 'Manual buttons'}
      </button>
    </>
  );
  if (!byHand) return <GameControls game={ADDITIONS}>{swap}</GameControls>;
  return <ManualControls>{swap}</ManualControls>;
});

export const Controls = observer(function Controls() {
  return whammy().mode === 'referee' ? <Refereed /> : <ManualControls />;
});
