import { observer } from 'mobx-react-lite';
import { GAME_CONSOLES } from '../games/consoles';
import { store } from '../link/store';
import { BuzzOrder } from '../console/BuzzOrder';
import styles from '../console/Console.module.css';
import { Message } from '../console/Message';
import { Offline } from '../console/Warnings';

export const PresentersCard = observer(function PresentersCard() {
  const game = GAME_CONSOLES[store.audience.game];
  const { prompt, notice } = store.host;
  if (!game) return null;
  return (
    <main className={styles.card} data-screen="host">
      <Offline />
      {(prompt ?? notice?.kind === 'refusal') && <Message advice={game.advice} />}
      <BuzzOrder />
      <div className={styles.fill}>
        <game.Card />
      </div>
    </main>
  );
});
