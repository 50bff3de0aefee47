import { observer } from 'mobx-react-lite';
import { say } from '@shared/games/whammy/words';
import { Gift } from '../../../../stage/prize-art';
import { seatColor, useEvent, whammy } from '../../view';
import styles from './PrizeReveal.module.css';
import { prizeName } from '@shared/games/whammy/rules/slides';
import { formatMoney } from '@shared/kit/money';
import { at } from '@shared/lists';
import { vars } from '../../../../stage/classes';
import { FitText } from '../../../../stage/FitText';
import { Picture } from '../../../../stage/Picture';
import { ownPicture } from '../../../../stage/own-media';

/** Shows a prize that has just been won, with its value and its winner, until the next spin. */
export const PrizeReveal = observer(function PrizeReveal() {
  const won = useEvent('prize.won');
  if (!won || whammy().spinning) return null;
  const { player, prize } = won;
  const picture = ownPicture(prizeName(prize));
  return (
    <section key={won.serial} className={styles.reveal} style={vars({ seat: seatColor(player) })} data-prize>
      <header>
        <FitText
          text={say('winsPrize', { name: at(whammy().players, player - 1).name })}
          width={1000}
          height={96}
        />
      </header>
      <div className={styles.picture}>
        {picture ? <Picture url={picture} width={380} height={380} /> : <Gift size={340} />}
      </div>{' '}
      <FitText text={prizeName(prize).toUpperCase()} width={620} height={340} largest={150} mostLines={4} />{' '}
      {prize.value > 0 && (
        <footer>
          <FitText
            text={say('worth', { amount: formatMoney(prize.value) })}
            width={1000}
            height={130}
            ink="gold"
          />
        </footer>
      )}
    </section>
  );
});
