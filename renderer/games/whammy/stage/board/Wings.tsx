import { range } from 'es-toolkit';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { BONUS_STAGES, goalOf, topOfStage } from '@shared/games/whammy/rules/bonus-board';
import { USUAL_WHAMMIES } from '@shared/games/whammy/rules/counts';
import { SHOWS } from '@shared/games/whammy/rules/shows';
import type { WhammyView } from '@shared/games/whammy/views';
import { say } from '@shared/games/whammy/words';
import { formatMoney, formatPercent } from '@shared/kit/money';
import { at } from '@shared/lists';
import { store } from '../../../../link/store';
import { Counter } from '../../../../stage/Counter';
import { FitText } from '../../../../stage/FitText';
import { chanceOf } from '../../../../stage/SeatTag';
import { classes, vars } from '../../../../stage/classes';
import { shortened } from '../../../../stage/fit';
import { seatColor, whammy } from '../../view';
import { WhammyMarker } from '../Whammy';
import styles from './Wings.module.css';
import { shape } from './geometry';

const WIDTH = 186;
const MOST_LARGE = 4;

function Note({ title, figure, lit = false }: { title: string; figure: ReactNode; lit?: boolean }) {
  return (
    <div className={classes(styles.plate, lit && styles.alert)}>
      <FitText text={title} width={WIDTH} height={28} ink="plain" /> {figure}
    </div>
  );
}

const figure = (text: string, height = 62): ReactNode => (
  <FitText text={text} width={WIDTH} height={height} ink="gold" />
);

const Notes = observer(function Notes() {
  const { round, buzzMode, bigBank, odds, referee, topValue, show } = whammy();
  return (
    <div className={styles.left}>
      <Note title={say('round')} figure={figure(referee?.bonus ? say('bonus') : String(round))} />
      {buzzMode && (
        <div className={classes(styles.plate, styles.alert)}>
          <FitText text={say('buzzIn')} width={WIDTH} height={96} mostLines={2} />
        </div>
      )}
      {referee?.target && <Note title={say('firstTo')} figure={figure(formatMoney(referee.target))} lit />}
      {bigBank ? (
        <Note
          title={say('bigBank')}
          figure={<Counter value={bigBank.value} width={WIDTH} height={62} ink="gold" />}
        />
      ) : (
        topValue > 0 && <Note title={say('topValue')} figure={figure(formatMoney(topValue))} />
      )}
      {odds && (
        <Note
          title={say(SHOWS[show].villain === 'devil' ? 'devilChance' : 'whammyChance')}
          figure={figure(formatPercent(odds.whammyChance))}
        />
      )}
      {odds && (
        <Note title={say('averageSpin')} figure={figure(formatMoney(Math.round(odds.averageValue)))} />
      )}
    </div>
  );
});

/** The stages to climb, and what is at stake. */
const BonusWings = observer(function BonusWings({ game }: { game: NonNullable<WhammyView['bonusGame']> }) {
  const { whammies } = at(whammy().players, game.player - 1);
  const markers = (
    <div className={styles.markers} role="img" aria-label={`Whammies: ${whammies}`}>
      {range(USUAL_WHAMMIES).map((index) => (
        <div key={index}>{index < whammies && <WhammyMarker />}</div>
      ))}
    </div>
  );
  return (
    <>
      <div className={styles.left}>
        {BONUS_STAGES.map((_, index) => BONUS_STAGES.length - index).map((stage) => (
          <Note
            key={stage}
            title={say('stage', { stage })}
            figure={figure(formatMoney(topOfStage(stage, game)))}
            lit={stage === game.stage}
          />
        ))}
      </div>
      <div className={styles.right}>
        <Note title={say('reach')} figure={figure(formatMoney(goalOf(game)))} />
        <Note title={say('andWin')} figure={figure(formatMoney(game.jackpot))} lit />
        {game.kept !== null && <Note title={say('safe')} figure={figure(formatMoney(game.kept))} />}
        {markers}
      </div>
    </>
  );
});

const Contestant = observer(function Contestant({ player, isSmall }: { player: number; isSmall: boolean }) {
  const { name, score, active, hidden } = at(store.audience.podiums, player - 1);
  const { out } = at(whammy().players, player - 1);
  const chance = chanceOf(player);
  return (
    <div
      className={classes(styles.plate, styles.player, isSmall && styles.small, active && styles.playing)}
      style={vars({ seat: out ? 'var(--steel-4)' : seatColor(player) })}
      aria-current={active}
      data-contestant={player}
    >
      <div>
        <FitText
          text={shortened(name, isSmall ? 13 : 24)}
          width={WIDTH}
          height={isSmall ? 40 : 58}
          largest={44}
          mostLines={isSmall ? 1 : 2}
        />
      </div>{' '}
      <span className={classes(styles.figures, isSmall && styles.inline)}>
        {!hidden && (
          <FitText
            text={out ? say('out') : formatMoney(score)}
            width={isSmall && chance ? 116 : WIDTH}
            height={isSmall || chance ? 44 : 62}
            ink="gold"
          />
        )}
        {chance && !out && (
          <FitText
            text={isSmall ? chance : say('toWin', { chance })}
            width={isSmall ? 62 : WIDTH}
            height={28}
            ink="plain"
          />
        )}
      </span>
    </div>
  );
});

/** The plates on either side of the centre circle: where the game stands, and who is playing. */
export const Wings = observer(function Wings() {
  const seats = store.audience.podiums.length;
  const { bonusGame } = whammy();
  if (bonusGame) return <BonusWings game={bonusGame} />;
  return (
    <>
      <Notes />
      <div className={styles.right}>
        {range(seats).map((index) => (
          <Contestant key={index} player={index + 1} isSmall={seats > MOST_LARGE - Number(shape().isBoxy)} />
        ))}
      </div>
    </>
  );
});
