import { observer } from 'mobx-react-lite';
import { Guarded } from '../console/Guarded';
import { Offline } from '../console/Warnings';
import { consoleOf } from '../games/consoles';
import { store } from '../link/store';
import styles from './MarkersPage.module.css';

/** The page for a helper who marks answers on a tablet while the host talks. */
export const MarkersPage = observer(function MarkersPage() {
  const Desk = consoleOf().panels?.marking?.Body;
  return (
    <main className={styles.page} data-screen="marker">
      <Offline />
      <h1>Marking</h1>
      <Guarded part="The marking desk">
        {Desk ? <Desk /> : <p>{store.host.gameTitle} has nothing to mark.</p>}
      </Guarded>
    </main>
  );
});
