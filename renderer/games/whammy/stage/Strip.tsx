import { range } from 'es-toolkit';
import { observer } from 'mobx-react-lite';
import { say } from '@shared/games/whammy/words';
import { common } from '@shared/kit/common-words';
import { formatMoney } from '@shared/kit/money';
import { at } from '@shared/lists';
import { FitText } from '../../../stage/FitText';
import { ScoreStrip } from '../../../stage/ScoreStrip';
import { chanceOf, SeatTag } from '../../../stage/SeatTag';
import { whammy } from '../view';
import styles from './Strip.module.css';
import { WhammyMarker } from './Whammy';

const Markers = observer(function Markers({ player }: { player: number }) {
  const { whammies } = at(whammy().players, player - 1);
  return (
    <div className={styles.above}>
      <div className={styles.markers} role="img" aria-label={`Whammies: ${whammies}`}>
        {range(whammies).map((index) => (
          <div key={index}>
            <WhammyMarker />
          </div>
        ))}
      </div>
      <SeatTag text={chanceOf(player)} width={70} height={28} />
    </div>
  );
});

const Standing = observer(function Standing({ player }: { player: number }) {
  const { players, spinColumns, winners } = whammy();
  const { earned, passed, out, frozen } = at(players, player - 1);
  const mark =
    (winners.includes(player) && common('winner')) || (out && say('out')) || (frozen && say('frozen'));
  if (mark) return <FitText text={mark} width={170} height={44} />;
  return (
    spinColumns && (
      <FitText
        text={[`${earned} ${say('earned')}`, `${passed} ${say('passed')}`]}
        width={180}
        height={72}
        ink="plain"
      />
    )
  );
});

export const Strip = observer(function Strip() {
  const target = whammy().referee?.target;
  return (
    <ScoreStrip
      Above={Markers}
      Beside={Standing}
      aim={target ? `${say('firstTo')} ${formatMoney(target)}` : undefined}
    />
  );
});
