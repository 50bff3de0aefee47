import { observer } from 'mobx-react-lite';
import { GAME_CONSOLES } from '../games/consoles';
import { store } from '../link/store';
import { OutputScreen } from '../stage/OutputScreen';
import { BuzzOrder } from './BuzzOrder';
import { CommandSearch } from './CommandSearch';
import styles from './Console.module.css';
import { Message } from './Message';
import { PanelFrame } from './panels/PanelFrame';
import { openPanel } from './panels/registry';
import { Recent } from './Recent';
import { TopBar } from './TopBar';
import { Undo } from './Undo';
import { Offline, Warnings } from './Warnings';

/** Pages open over the right-hand side only, so nothing ever covers the live controls on the left. */
const Workspace = observer(function Workspace({ children }: { children: React.ReactNode }) {
  const { search, panel: name } = store.host;
  const panel = openPanel();
  return (
    <div className={styles.workspace}>
      <div className={styles.controls} inert={panel !== undefined}>
        {children}
      </div>
      {panel && <PanelFrame key={name} panel={panel} />}
      {search && <CommandSearch search={search} />}
    </div>
  );
});

export const Console = observer(function Console() {
  const game = GAME_CONSOLES[store.audience.game];
  if (!game) return null;
  return (
    <div className={styles.console}>
      <TopBar />
      <main>
        <div className={styles.live}>
          <div className={styles.preview} inert>
            <OutputScreen output="program" />
          </div>
          <game.Live />
          <Message advice={game.advice} />
          <BuzzOrder />
          <Undo />
          <Offline />
          <Warnings />
          <Recent />
        </div>
        <Workspace>
          <game.Controls />
        </Workspace>
      </main>
    </div>
  );
});
