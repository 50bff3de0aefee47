import { observer } from 'mobx-react-lite';
import { BuzzOrder } from '../console/BuzzOrder';
import styles from '../console/Console.module.css';
import { GameControls } from '../console/GameControls';
import { Guarded } from '../console/Guarded';
import { Message } from '../console/Message';
import { Undo } from '../console/Undo';
import { Offline } from '../console/Warnings';
import { consoleOf } from '../games/consoles';
import { store } from '../link/store';

export const PresentersCard = observer(function PresentersCard() {
  const { prompt, notice } = store.host;

  return (
    <main className={styles.card} data-screen="host">
      <Offline />
      {(prompt ?? notice?.kind === 'refusal') && <Message />}
      <BuzzOrder />
      <div className={styles.fill}>
        <Guarded part="The card">
          <GameControls game={consoleOf()} onCard />
        </Guarded>
      </div>
      <Undo />
    </main>
  );
});
