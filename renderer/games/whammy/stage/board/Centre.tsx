import { prizeName, spinsOf, type BoardSlide } from '@shared/games/whammy/rules/slides';
import type { CentreView } from '@shared/games/whammy/views';
import { say } from '@shared/games/whammy/words';
import { common } from '@shared/kit/common-words';
import { formatMoney } from '@shared/kit/money';
import { at } from '@shared/lists';
import { observer } from 'mobx-react-lite';
import { BulbRing } from '../../../../stage/Bulbs';
import { vars } from '../../../../stage/classes';
import { Counter } from '../../../../stage/Counter';
import { FitText } from '../../../../stage/FitText';
import { Logo } from '../../../../stage/Logo';
import { seatColor, whammy } from '../../view';
import { WhammyMarker } from '../Whammy';
import styles from './Centre.module.css';
import { Choices, pickedOnBoard, TurnLine } from './Choices';
import { shape } from './geometry';
import { colorOf, SlideFace } from './SlideFace';

const RING = { size: 676, count: 44, bulb: 10 };

const HOUSE_COLOR = 'var(--set-5)';

const PlayerCard = observer(function PlayerCard({ player }: { player: number }) {
  const { players, spinColumns, bonusGame } = whammy();
  const { name, score, earned, passed, blackedOut } = at(players, player - 1);
  return (
    <>
      <FitText text={name} width={430} height={130} largest={96} mostLines={2} />
      {!blackedOut && <Counter key={player} value={score} width={530} height={150} ink="gold" />}
      {bonusGame && (
        <div className={styles.spins}>
          <span>
            <FitText text={say('spins', { count: earned + passed })} width={300} height={70} />
          </span>
        </div>
      )}
      {spinColumns && !bonusGame && (
        <div className={styles.spins}>
          <span>
            <b>{earned}</b> <FitText text={say('earned')} width={130} height={28} ink="plain" />
          </span>{' '}
          <span>
            <b>{passed}</b> <FitText text={say('passed')} width={130} height={28} ink="plain" />
          </span>
        </div>
      )}
      <TurnLine player={player} />
    </>
  );
});

function valueOf(slide: BoardSlide): string {
  if (slide.prize && slide.value === 0) return prizeName(slide.prize);
  const spins = spinsOf(slide);
  return spins === undefined ? formatMoney(slide.value) : say('spins', { count: spins });
}

const Content = observer(function Content({ centre }: { centre: CentreView }) {
  switch (centre.kind) {
    case 'logo':
      if (whammy().referee?.nobodyWon)
        return <FitText text={common('noWinner')} mostLines={2} width={460} height={280} ink="gold" />;
      return <Logo size={500} mascot={<WhammyMarker />} />;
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
  const { centre } = whammy();
  return (
    <div className={styles.disc} style={vars({ color: backdropOf(centre) })} data-centre={centre.kind}>
      <Content centre={centre} />
    </div>
  );
});

/** Over a camera the circle is left out, and a decision is asked in a bar at the foot of the ring. */
const Decision = observer(function Decision() {
  const { centre, referee } = whammy();
  const choices =
    centre.kind === 'choices' && referee && !pickedOnBoard(referee) ? referee?.choices : undefined;
  const text =
    centre.kind === 'text'
      ? centre.text
      : choices?.map(({ label }) => label.toUpperCase()).join(` ${say('or')} `);
  return (
    text && (
      <div className={styles.decision}>
        <FitText text={text} width={600} height={84} largest={56} mostLines={2} ink="gold" />
      </div>
    )
  );
});

export function Centre() {
  if (document.documentElement.hasAttribute('data-transparent')) return <Decision />;
  return (
    <div className={styles.centre}>
      {!shape().isBoxy && <BulbRing {...RING} className={styles.bulbs} />}
      <Disc />
    </div>
  );
}
