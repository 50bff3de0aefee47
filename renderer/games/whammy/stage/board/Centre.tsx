import { observer } from 'mobx-react-lite';
import { spinsOf, type BoardSlide } from '@shared/games/whammy/rules/slides';
import type { CentreView } from '@shared/games/whammy/views';
import { at } from '@shared/lists';
import { formatMoney, plural } from '@shared/kit/money';
import { store } from '../../../../link/store';
import { BulbRing } from '../../../../stage/Bulbs';
import { classes, vars } from '../../../../stage/classes';
import { Counter } from '../../../../stage/Counter';
import { FitText } from '../../../../stage/FitText';
import { useBeats } from '../../../../stage/hooks';
import { Logo } from '../../../../stage/Logo';
import { Clock } from '../Clock';
import { GremlinHead } from '../gremlin';
import { seatColor, whammy } from '../../view';
import styles from './Centre.module.css';
import { Choices, TurnLine } from './Choices';
import { colorOf, SlideFace } from './SlideFace';

const RING = { size: 676, count: 44, bulb: 10 };
const CHASE_MS = 350;
const HOUSE_COLOR = '#5a1fe0';

const PlayerCard = observer(function PlayerCard({ player }: { player: number }) {
  const { players, spinColumns } = whammy();
  const { name, score, earned, passed, blackedOut } = at(players, player - 1);
  return (
    <>
      <FitText text={name} width={430} height={130} largest={96} mostLines={2} />
      {!blackedOut && <Counter key={player} value={score} width={530} height={150} ink="gold" />}
      {spinColumns && (
        <div className={styles.spins}>
          <span>
            <b>{earned}</b> EARNED
          </span>{' '}
          <span>
            <b>{passed}</b> PASSED
          </span>
        </div>
      )}
      <TurnLine player={player} />
    </>
  );
});

const Winners = observer(function Winners() {
  const winners = whammy().winners.map((player) => at(whammy().players, player - 1));
  return (
    <>
      <FitText text={winners.length > 1 ? 'WINNERS' : 'WINNER'} width={380} height={96} ink="gold" />
      <FitText
        text={winners.map(({ name }) => name).join(' & ')}
        width={510}
        height={170}
        largest={130}
        mostLines={3}
      />
      <FitText
        text={formatMoney(Math.max(...winners.map(({ score }) => score)))}
        width={400}
        height={104}
        ink="gold"
      />
    </>
  );
});

function valueOf(slide: BoardSlide): string {
  const spins = spinsOf(slide);
  return spins === undefined ? formatMoney(slide.value) : plural(spins, 'spin').toUpperCase();
}

const Content = observer(function Content({ centre }: { centre: CentreView }) {
  switch (centre.kind) {
    case 'logo':
      if (whammy().referee?.nobodyWon)
        return <FitText text={['NO', 'WINNER']} width={460} height={280} ink="gold" />;
      return <Logo size={500} mascot={<GremlinHead />} />;
    case 'slide':
      return (
        <div className={styles.enlarged} data-kind={centre.slide.kind}>
          <SlideFace slide={centre.slide} square={whammy().pointer} animated />
        </div>
      );
    case 'value':
      return <FitText text={valueOf(centre.slide)} width={530} height={220} ink="gold" />;
    case 'player':
      return <PlayerCard player={centre.player} />;
    case 'choices':
      return <Choices />;
    case 'text':
      return <FitText text={centre.text} width={450} height={330} largest={130} mostLines={7} />;
  }
});

function backdropOf(centre: CentreView): string {
  if (centre.kind === 'slide') return colorOf(centre.slide);
  if (centre.kind === 'choices') return seatColor(whammy().turn ?? 1);
  return centre.kind === 'player' ? seatColor(centre.player) : HOUSE_COLOR;
}

const Disc = observer(function Disc() {
  const { centre, celebrating } = whammy();
  return (
    <div
      className={styles.disc}
      style={vars({ color: celebrating ? HOUSE_COLOR : backdropOf(centre) })}
      data-centre={celebrating ? 'winner' : centre.kind}
    >
      {celebrating ? <Winners /> : <Content centre={centre} />}
    </div>
  );
});

/** Puts out every other bulb in turn. On a timer and not an animation, so that the screen idles in between. */
const Chase = observer(function Chase() {
  const running = (whammy().spinning || whammy().celebrating) && !store.audience.presentation.reducedFlashing;
  const beats = useBeats(running ? CHASE_MS : undefined);
  return ([0, 1] as const).map((phase) => (
    <BulbRing
      key={phase}
      {...RING}
      lit={false}
      phase={phase}
      className={classes(styles.unlit, running && beats > 0 && beats % 2 === phase && styles.showing)}
    />
  ));
});

export function Centre() {
  return (
    <div className={styles.centre}>
      <BulbRing {...RING} lit className={styles.bulbs} />
      <Disc />
      <Chase />
      <Clock size={584} />
    </div>
  );
}
