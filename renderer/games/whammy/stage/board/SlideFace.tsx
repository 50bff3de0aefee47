import { observer } from 'mobx-react-lite';
import { PRIZE_COLOR } from '@shared/games/whammy/rules/colors';
import { BIG_BUCKS_SQUARE, stepRound } from '@shared/games/whammy/rules/ring';
import {
  type BoardSlide,
  type CashExtra,
  type Meaning,
  readCaption,
  spinsOf,
} from '@shared/games/whammy/rules/slides';
import { formatMoney, parseAmount } from '@shared/kit/money';
import { at } from '@shared/lists';
import { classes } from '../../../../stage/classes';
import { FitText, type Ink, inkOn } from '../../../../stage/FitText';
import { Picture } from '../../../../stage/Picture';
import { ownPicture } from '../../../../stage/pictures';
import { whammy } from '../../view';
import { KeyHalf } from '../KeyHalf';
import { WhammyFigure } from '../Whammy';
import { Arrow, Gift, MoneyBag } from './art';
import { headingBetween } from './geometry';
import styles from './SlideFace.module.css';

const WIDTH = 312;
const HEIGHT = 124;

const BADGES: Record<CashExtra, string> = {
  'plus-spin': '+ SPIN',
  'or-spin': 'OR SPIN',
  'or-lose-whammy': 'OR LOSE 1 WHAMMY',
};

/** A prize with a colour of its own brings it to the slide. */
export function colorOf({ prize, color }: BoardSlide): string {
  return prize && prize.color !== PRIZE_COLOR ? prize.color : color;
}

/** A caption in another currency keeps its own spelling, as long as it gives the slide's value. */
function amountOn({ caption, value }: BoardSlide): string {
  const written = at(caption.split(/[+/]/), 0).trim();
  return !written.startsWith('$') && parseAmount(written) === value ? written : formatMoney(value);
}

const Cash = observer(function Cash({ text, extra, ink }: { text: string; extra?: CashExtra; ink: Ink }) {
  const scale = whammy().largeType ? 1 : 0.7;
  return (
    <div className={styles.stack}>
      <FitText text={text} width={WIDTH * scale} height={(extra ? 88 : 116) * scale} ink={ink} />
      {extra && (
        <span className={classes(styles.badge, extra !== 'plus-spin' && styles.choice)}>
          {' '}
          {BADGES[extra]}
        </span>
      )}
    </div>
  );
});

function Move({ move, square, ink }: { move: Extract<Meaning, { kind: 'move' }>; square: number; ink: Ink }) {
  const toward = (steps: number): number => headingBetween(square, stepRound(square, steps));
  if (move.move === 'either') {
    const [left = 0, right = 0] = [toward(-1), toward(1)].toSorted(
      (a, b) => Math.abs(b) - Math.abs(a) || a - b,
    );
    return (
      <>
        <Arrow heading={left} size={76} />
        <FitText text={['MOVE', '1']} width={156} height={HEIGHT} ink={ink} />
        <Arrow heading={right} size={76} />
      </>
    );
  }
  const lines =
    move.move === 'steps'
      ? [move.steps < 0 ? 'GO BACK' : 'ADVANCE', String(Math.abs(move.steps))]
      : ['BIG', 'BUCKS'];
  const heading =
    move.move === 'steps' ? toward(Math.sign(move.steps)) : headingBetween(square, BIG_BUCKS_SQUARE);
  return (
    <>
      <FitText text={lines} width={214} height={HEIGHT} ink={ink} />
      <Arrow heading={heading} size={92} />
    </>
  );
}

export interface SlideFaceProps {
  slide: BoardSlide;
  /** Where it stands, so that its arrows point the right way. */
  square: number;
  animated: boolean;
}

/** What is printed on a slide, laid out for one screen of the ring. */
const Print = observer(function Print({ slide, square, animated }: SlideFaceProps) {
  const meaning = readCaption(slide.caption);
  const ink = inkOn(colorOf(slide));
  const words = (text: string | string[], width = WIDTH, style = ink) => (
    <FitText text={text} width={width} height={HEIGHT} largest={84} mostLines={3} ink={style} />
  );

  switch (meaning.kind) {
    case 'cash':
      return <Cash text={amountOn(slide)} extra={meaning.extra} ink={ink} />;
    case 'move':
      return <Move move={meaning} square={square} ink={ink} />;
    case 'key':
      return (
        <>
          <KeyHalf half={meaning.half} width={150} />
          {words([meaning.half.toUpperCase(), 'KEY'], 156)}
        </>
      );
    case 'whammy':
      return (
        <div className={styles.gremlin} role="img" aria-label="Whammy">
          <WhammyFigure pose={meaning.pose} animated={animated} />
        </div>
      );
    case 'double-whammy': {
      const picture = ownPicture('double-whammy');
      if (picture) return <Picture url={picture} width={WIDTH} height={HEIGHT} alt="Double Whammy" />;
      return (
        <div className={styles.twins} role="img" aria-label="Double Whammy">
          <WhammyFigure pose={3} animated={animated} />
          <WhammyFigure pose={1} animated={animated} />
          <span className={styles.double}>DOUBLE</span>
        </div>
      );
    }
    case 'prize': {
      const lines = slide.prize?.lines.map((line) => line.toUpperCase()) ?? ['PRIZE'];
      const picture = ownPicture(lines.join(' '));
      return (
        <>
          {picture && <Picture url={picture} width={124} height={HEIGHT - 12} />}
          {words(lines.length === 1 ? lines.join('') : lines, picture ? 180 : WIDTH - 12)}
        </>
      );
    }
    case 'pick-a-prize':
      return (
        <>
          <Gift size={112} />
          {words(['PICK A', 'PRIZE'], 190)}
        </>
      );
    case 'big-bank':
      return (
        <>
          <MoneyBag size={118} />
          {words(['BIG', 'BANK'], 180, 'gold')}
        </>
      );
    case 'spins':
      return (
        <>
          <FitText text={`${spinsOf(slide)} `} width={130} height={HEIGHT} ink={ink} />
          {words(spinsOf(slide) === 1 ? 'SPIN' : 'SPINS', 180)}
        </>
      );
    case 'custom':
      return words(slide.caption);
  }
});

export const SlideFace = observer(function SlideFace(props: SlideFaceProps) {
  return (
    <div className={styles.print}>
      <Print {...props} />
    </div>
  );
});
