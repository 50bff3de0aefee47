import type { RefereeView } from '@shared/games/whammy/rules/referee/views';
import { say } from '@shared/games/whammy/words';
import { at } from '@shared/lists';
import { observer } from 'mobx-react-lite';
import { FitText } from '../../../../stage/FitText';
import { whammy } from '../../view';
import styles from './Choices.module.css';

const TITLES: Partial<Record<RefereeView['kind'], 'moveOne' | 'yourChoice' | 'keepIt'>> = {
  side: 'moveOne',
  offer: 'yourChoice',
  keep: 'keepIt',
};

/** Returns the title of a decision whose choices are lit on the board, because there are too many to list. */
export function pickedOnBoard({ kind, choices }: RefereeView): 'pickAPrize' | 'pickACorner' | undefined {
  return kind === 'prize' ? 'pickAPrize' : choices.length > 2 ? 'pickACorner' : undefined;
}

/** The decision that a slide asks of the player, in the centre circle. */
export const Choices = observer(function Choices() {
  const { referee, turn, players } = whammy();
  if (!referee || turn === null) return null;
  const name = (
    <FitText text={at(players, turn - 1).name} width={330} height={76} largest={60} mostLines={2} />
  );
  const title = pickedOnBoard(referee);
  if (title)
    return (
      <>
        {name}
        <FitText text={say(title)} mostLines={2} width={440} height={270} ink="gold" />
      </>
    );
  return (
    <>
      {name}
      <div className={styles.pair}>
        {referee.choices.map(({ label }, index) => (
          <div key={index} className={styles.option}>
            <FitText
              text={label.toUpperCase()}
              width={410}
              height={92}
              largest={80}
              mostLines={2}
              ink="gold"
            />
          </div>
        ))}
        <b>
          <FitText text={say('or')} width={66} height={38} ink="plain" />
        </b>
      </div>
      <FitText text={say(TITLES[referee.kind] ?? 'yourChoice')} width={280} height={52} />
    </>
  );
});

/** Under a player's score: what they may do now, or what this spin is multiplied by. */
export const TurnLine = observer(function TurnLine({ player }: { player: number }) {
  const { referee, spinning, turn } = whammy();
  if (referee?.kind !== 'turn' || turn !== player) return null;
  const asks = referee.dilemma && !spinning ? say(referee.dilemma) : '';
  const text = referee.times > 1 ? say('pays', { times: referee.times }) : asks;
  return text && <FitText text={text} width={330} height={50} />;
});
