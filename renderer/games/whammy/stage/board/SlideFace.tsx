import { say } from '@shared/games/whammy/words';
import { observer } from 'mobx-react-lite';
import { PRIZE_COLOR } from '@shared/games/whammy/rules/colors';
import { BIG_BUCKS_SQUARE, stepRound } from '@shared/games/whammy/rules/ring';
import {
  type BoardSlide,
  type CashExtra,
  type Meaning,
  readCaption,
} from '@shared/games/whammy/rules/slides';
import { classes } from '../../../../stage/classes';
import { FitText, type Ink, inkOn } from '../../../../stage/FitText';
import { Picture } from '../../../../stage/Picture';
import { ownPicture } from '../../../../stage/own-media';
import { whammy } from '../../view';
import { KeyHalf } from '../KeyHalf';
import { WhammyFigure } from '../Whammy';
import { Arrow, Gift, MoneyBag } from './art';
import { headingBetween } from './geometry';
import styles from './SlideFace.module.css';
import { extraInWords, slideInWords, amountOn } from '@shared/games/whammy/rules/slide-words';

const WIDTH = 312;
const HEIGHT = 124;

/** A prize with a colour of its own brings it to the slide. */
export function colorOf({ prize, color }: BoardSlide): string {
  return prize && prize.color !== PRIZE_COLOR ? prize.color : color;
}

const Cash = observer(function Cash({ text, extra, ink }: { text: string; extra?: CashExtra; ink: Ink }) {
  const scale = whammy().largeType ? 1 : 0.7;
  return (
    <div className={styles.stack}>
      <FitText text={text} width={WIDTH * scale} height={(extra ? 88 : 116) * scale} ink={ink} />
      {extra && (
        <span className={classes(styles.badge, extra !== 'plus-spin' && styles.choice)}>
          {' '}
          <FitText text={extraInWords(extra)} width={270} height={30} ink="plain" />
        </span>
      )}
    </div>
  );
});

function Move({
  move,
  text,
  square,
  ink,
}: {
  move: Extract<Meaning, { kind: 'move' }>;
  text: string;
  square: number;
  ink: Ink;
}) {
  const toward = (steps: number): number => headingBetween(square, stepRound(square, steps));
  if (move.move === 'either') {
    const [left = 0, right = 0] = [toward(-1), toward(1)].toSorted(
      (a, b) => Math.abs(b) - Math.abs(a) || a - b,
    );
    return (
      <>
        <Arrow heading={left} size={76} />
        <FitText text={text} mostLines={2} width={156} height={HEIGHT} ink={ink} />
        <Arrow heading={right} size={76} />
      </>
    );
  }
  const heading =
    move.move === 'steps' ? toward(Math.sign(move.steps)) : headingBetween(square, BIG_BUCKS_SQUARE);
  return (
    <>
      <FitText text={text} mostLines={2} width={214} height={HEIGHT} ink={ink} />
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
  const caption = slideInWords(slide);
  const ink = inkOn(colorOf(slide));
  const words = (text: string | string[], width = WIDTH, style = ink) => (
    <FitText text={text} width={width} height={HEIGHT} largest={84} mostLines={3} ink={style} />
  );

  switch (meaning.kind) {
    case 'cash':
      return <Cash text={amountOn(slide)} extra={meaning.extra} ink={ink} />;
    case 'move':
      return <Move move={meaning} text={caption} square={square} ink={ink} />;
    case 'key':
      return (
        <>
          <KeyHalf half={meaning.half} width={150} />
          {words(caption, 156)}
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
          <span className={styles.double}>
            <FitText text={say('double')} width={300} height={46} ink="plain" />
          </span>
        </div>
      );
    }
    case 'prize': {
      const lines = slide.prize?.lines.map((line) => line.toUpperCase()) ?? [caption];
      const picture = ownPicture(lines.join(' '));
      return (
        <>
          {picture ? <Picture url={picture} width={124} height={HEIGHT - 12} /> : <Gift size={72} />}
          {words(lines.length === 1 ? lines.join('') : lines, picture ? 180 : 232)}
        </>
      );
    }
    case 'pick-a-prize':
      return (
        <>
          <Gift size={112} />
          {words(caption, 190)}
        </>
      );
    case 'big-bank':
      return (
        <>
          <MoneyBag size={118} />
          {words(caption, 180, 'gold')}
        </>
      );
    case 'spins':
      return <FitText text={caption} width={WIDTH} height={HEIGHT} largest={100} ink={ink} />;
    case 'custom':
      return words(caption);
  }
});

export const SlideFace = observer(function SlideFace(props: SlideFaceProps) {
  return (
    <div className={styles.print}>
      <Print {...props} />
    </div>
  );
});
