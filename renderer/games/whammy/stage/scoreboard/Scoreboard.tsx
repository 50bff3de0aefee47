import { say } from '@shared/games/whammy/words';
import { common } from '@shared/kit/common-words';
import { formatMoney } from '@shared/kit/money';
import { observer } from 'mobx-react-lite';
import { store } from '../../../../link/store';
import { classes } from '../../../../stage/classes';
import { Confetti } from '../../../../stage/Confetti';
import { Counter } from '../../../../stage/Counter';
import { FitText } from '../../../../stage/FitText';
import { Ranking } from '../../../../stage/Ranking';
import { Backdrop } from '../../../../stage/Stage';
import { whammy } from '../../view';
import { Clock } from '../Clock';
import { Podium, Rays } from './Podium';
import styles from './Scoreboard.module.css';

const Header = observer(function Header() {
  const { round, buzzMode, bigBank, referee, bonusGame, topValue } = whammy();
  const [label, amount] = bonusGame?.kept
    ? [say('safe'), bonusGame.kept]
    : bigBank && !bonusGame
      ? [say('bigBank'), bigBank.value]
      : [say('topValue'), topValue];
  const stage = bonusGame
    ? say('bonusGame')
    : referee?.bonus
      ? say('bonusRound')
      : common('round', { round });
  const aim = referee?.target ? `${say('firstTo')} ${formatMoney(referee.target)}` : stage;
  const standing = buzzMode ? `${stage} · ${say('buzzIn')}` : aim;
  return (
    <header className={styles.header}>
      {' '}
      <div className={classes(styles.plate, buzzMode && styles.buzz)}>
        <FitText text={standing} width={420} height={44} ink="plain" />
      </div>
      <div className={styles.title}>
        <FitText
          text={store.audience.presentation.title}
          width={760}
          height={104}
          mostLines={2}
          ink="title"
        />
      </div>
      <div className={styles.plate}>
        <FitText text={label} width={180} height={40} ink="plain" />{' '}
        <Counter key={label} value={amount} width={220} height={56} ink="gold" />
      </div>
      <Clock className={styles.clock} />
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
          title={say('tournament')}
          entries={standings.map(({ place, name, score }) => ({ place, name, text: formatMoney(score) }))}
        />
      ) : (
        <>
          {winners.map((player) => (
            <Rays key={player} player={player} seats={players.length} />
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
