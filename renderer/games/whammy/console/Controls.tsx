import { observer } from 'mobx-react-lite';
import { useState } from 'react';
import { ActionButton } from '../../../console/ActionButton';
import { keepFocus } from '../../../console/actions';
import { CommandGroups } from '../../../console/CommandGroups';
import { HideAnswers } from '../../../console/Secret';
import { whammyHost } from '../view';
import styles from './Controls.module.css';
import { LIVE_ACTIONS } from './Live';
import { PlayerPanel, ScoreCard } from './PlayerPanel';
import { RefereeControls } from './RefereeControls';
import { PLAYER_NUMBERS } from '@shared/games/whammy/rules/counts';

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
const HANDY = ['players.name', 'score.set', 'files.choose', 'display.odds'];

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

const Refereed = observer(function Refereed() {
  const { referee } = whammyHost();
  const [byHand, setByHand] = useState(false);
  return (
    <div className={styles.refereed}>
      {byHand ? (
        <ManualControls />
      ) : (
        <div className={styles.desk}>
          <div className={styles.players}>
            {PLAYER_NUMBERS.map((player) => (
              <ScoreCard key={player} player={player}>
                <ActionButton id={`seat.computer:${player}`} look="inline" />
              </ScoreCard>
            ))}
          </div>
          {referee && <RefereeControls referee={referee} />}
        </div>
      )}
      <footer>
        {!byHand && HANDY.map((id) => <ActionButton key={id} id={id} look="inline" />)}
        {!byHand && <HideAnswers />}
        <span>{byHand ? referee?.headline : 'Every manual key still works.'}</span>
        <button type="button" tabIndex={-1} onMouseDown={keepFocus} onClick={() => setByHand(!byHand)}>
          {byHand ? 'Back to the referee' : 'Manual buttons'}
        </button>
      </footer>
    </div>
  );
});

export const Controls = observer(function Controls() {
  return whammyHost().referee ? <Refereed /> : <ManualControls />;
});
