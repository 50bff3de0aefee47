import { observer } from 'mobx-react-lite';
import { consoleOf } from '../games/consoles';
import { store } from '../link/store';
import { OutputScreen } from '../stage/OutputScreen';
import { BuzzOrder } from './BuzzOrder';
import { CommandSearch } from './CommandSearch';
import styles from './Console.module.css';
import { GameControls } from './GameControls';
import { Guarded } from './Guarded';
import { Message } from './Message';
import { PanelFrame } from './panels/PanelFrame';
import { openPanel } from './panels/registry';
import { Recent } from './Recent';
import { Go } from './step/Go';
import { TopBar } from './TopBar';
import { Undo } from './Undo';
import { Offline, Warnings } from './Warnings';
import { InPreview } from '../stage/hooks';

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
  const game = consoleOf();
  const { Live, Controls } = game;
  return (
    <div className={styles.console}>
      <TopBar />
      <main>
        <div className={styles.live}>
          <div className={styles.preview} inert>
            <Guarded part="The preview">
              <InPreview value>
                <OutputScreen output="program" />
              </InPreview>
            </Guarded>
          </div>
          <Guarded part="The live buttons">{Live ? <Live /> : <Go stops />}</Guarded>
          <Message advice={game.advice} />
          <BuzzOrder />
          <Undo />
          <Offline />
          <Warnings />
          <Recent />
        </div>
        <Workspace>
          <Guarded part="The controls">{Controls ? <Controls /> : <GameControls game={game} />}</Guarded>
        </Workspace>
      </main>
    </div>
  );
});
