import { CommandGroups } from '../../../console/CommandGroups';
import type { GameConsole } from '../../../console/game-console';
import { whammyHost } from '../view';
import styles from './Controls.module.css';
import { FileChooser } from './FileChooser';
import { Live, LIVE_ACTIONS } from './Live';
import { PlayerPanel } from './PlayerPanel';
import { SlideEditor } from './SlideEditor';
import { TournamentBoard } from './TournamentBoard';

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

function Controls() {
  return (
    <div className={styles.controls}>
      <div className={styles.players}>
        {[1, 2, 3].map((player) => (
          <PlayerPanel key={player} player={player} />
        ))}
      </div>
      <CommandGroups groups={GROUPS} except={LIVE_ACTIONS} />
    </div>
  );
}

export const WHAMMY_CONSOLE: GameConsole = {
  Live,
  Controls,
  advice: () => whammyHost().advice,
  panels: {
    files: { title: 'Board and prize files', Body: FileChooser },
    'slide-editor': { title: 'Edit the current slide', Body: SlideEditor },
    tournament: { title: 'Tournament board', Body: TournamentBoard },
  },
};
