import { observer } from 'mobx-react-lite';
import { GAME_CONSOLES } from '../games/consoles';
import { store } from '../link/store';
import { BuzzOrder } from './BuzzOrder';
import styles from './Console.module.css';
import { Message } from './Message';
import { Offline } from './Warnings';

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
