import { observer } from 'mobx-react-lite';
import { formatMoney } from '@shared/kit/money';
import { store } from '../../../../link/store';
import { Confetti } from '../../../../stage/Confetti';
import { Counter } from '../../../../stage/Counter';
import { FitText } from '../../../../stage/FitText';
import { Ranking } from '../../../../stage/Ranking';
import { Backdrop } from '../../../../stage/Stage';
import { Clock } from '../Clock';
import { whammy } from '../../view';
import { Podium, Rays } from './Podium';
import styles from './Scoreboard.module.css';

const Header = observer(function Header() {
  const { round, buzzMode, bigBank, referee } = whammy();
  return (
    <header className={styles.header}>
      <div className={styles.plate}>
        {referee?.bonus ? 'BONUS ROUND' : `ROUND ${round}`}
        {buzzMode && <span className={styles.buzz}> BUZZ IN</span>}
      </div>
      <div className={styles.title}>
        <FitText text={store.audience.presentation.title} width={760} height={104} mostLines={2} ink="gold" />
      </div>
      <div className={styles.plate}>
        BIG BANK{' '}
        <Counter value={bigBank.value} width={220} height={56} ink="gold" className={styles.amount} />
      </div>
      <div className={styles.clock}>
        <Clock size={210} />
      </div>
    </header>
  );
});

export const Scoreboard = observer(function Scoreboard() {
  const { players, standings, winners } = whammy();
  return (
    <div data-screen="scoreboard">
      <Backdrop className={styles.set} />
      {standings ? (
        <Ranking
          title="TOURNAMENT STANDINGS"
          entries={standings.map(({ place, name, score }) => ({ place, name, text: formatMoney(score) }))}
        />
      ) : (
        <>
          {winners.map((player) => (
            <Rays key={player} player={player} />
          ))}
          <Header />
          {players.map((_, index) => (
            <Podium key={index} player={index + 1} />
          ))}

          {winners.length > 0 && <Confetti />}
        </>
      )}
    </div>
  );
});
