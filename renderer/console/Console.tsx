import { observer } from 'mobx-react-lite';
import { consoleOf } from '../games/consoles';
import { IN_WINDOW } from '../link/served';
import { store } from '../link/store';
import { BuzzOrder } from './BuzzOrder';
import { CommandSearch } from './CommandSearch';
import styles from './Console.module.css';
import { Preview } from './Preview';
import { CrowdLine } from './crowd/CrowdLine';
import { FootBar } from './FootBar';
import { GameControls } from './GameControls';
import { Guarded } from './Guarded';
import { LogDrawer } from './log/LogDrawer';
import { Message } from './Message';
import { OneScreen } from './screens/OneScreen';
import { ItemDetails } from './order/ItemDetails';
import { Rail } from './order/Rail';
import { PanelFrame } from './panels/PanelFrame';
import { openPanel } from './panels/registry';
import { StartPage } from './setup/StartPage';
import { TopBar } from './TopBar';
import { Offline, Warnings } from './Warnings';
import { lazy, Suspense } from 'react';
import { currentWorkspace, PREPARE } from './workspaces';

const StandbyDesk = lazy(() => import('./standby/StandbyDesk'));

/** Shows what is on air and the state of the evening. No page ever covers it. */
const Monitor = observer(function Monitor() {
  const { Live, advice } = consoleOf();
  const { rehearsal } = store.audience.presentation;
  const item = store.host.order.covering;
  return (
    <div className={styles.live}>
      <Preview caption={rehearsal ? 'REHEARSAL' : 'ON AIR'} tally={rehearsal ? 'rehearsal' : 'on-air'} />
      <Guarded part="The readouts">{Live && !item && currentWorkspace() !== PREPARE && <Live />}</Guarded>
      <Message advice={item ? undefined : advice} />
      <BuzzOrder />
      <CrowdLine />
      <Offline />
      <Warnings />
      <Rail />
      <LogDrawer />
    </div>
  );
});

const Controls = observer(function Controls() {
  const game = consoleOf();
  if (store.host.order.covering) return <GameControls game={{ Details: ItemDetails }} />;
  return game.Controls ? <game.Controls /> : <GameControls game={game} />;
});

const Workspace = observer(function Desk() {
  const { search, panel: name } = store.host;
  const panel = openPanel();
  return (
    <div className={styles.console}>
      <TopBar />
      <main>
        <Monitor />
        <div className={styles.workspace}>
          <div className={styles.controls} inert={panel !== undefined}>
            <Guarded part="The controls">
              <Controls />
            </Guarded>
          </div>
          {panel && <PanelFrame key={name} panel={panel} />}
          {search && <CommandSearch search={search} />}
        </div>
      </main>
      <FootBar />
    </div>
  );
});

export const Console = observer(function Console() {
  const { oneScreen, headless, panel, server, standby } = store.host;
  return (
    <div className={styles.window} data-address={server.address} data-page={panel}>
      {standby.role !== 'leads' ? (
        <Suspense>
          <StandbyDesk />
        </Suspense>
      ) : panel === 'start' ? (
        <StartPage />
      ) : oneScreen && (IN_WINDOW || headless) ? (
        <OneScreen />
      ) : (
        <Workspace />
      )}
    </div>
  );
});
