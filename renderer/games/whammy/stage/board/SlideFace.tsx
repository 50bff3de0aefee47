import { PRIZE_COLOR } from '@shared/games/whammy/rules/colors';
import { destinationsOf } from '@shared/games/whammy/rules/moves';
import { stepRound } from '@shared/games/whammy/rules/ring';
import { villainOf } from '@shared/games/whammy/rules/shows';
import { amountOn, effectInWords, extraInWords, slideInWords } from '@shared/games/whammy/rules/slide-words';
import { readCaption, type BoardSlide, type CashExtra } from '@shared/games/whammy/rules/slides';
import { say } from '@shared/games/whammy/words';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { classes } from '../../../../stage/classes';
import { FitText, inkOn, type Ink } from '../../../../stage/FitText';
import { ownPicture } from '../../../../stage/own-media';
import { Picture } from '../../../../stage/Picture';
import { whammy } from '../../view';
import { KeyHalf } from '../KeyHalf';
import { WhammyFigure } from '../Whammy';
import { Gift } from '../../../../stage/prize-art';
import { Arrow, MoneyBag } from './art';
import { headingBetween, shape } from './geometry';
import styles from './SlideFace.module.css';

/** The space available for a slide's text and picture. */
function room(): { width: number; height: number } {
  const { width, height } = shape();
  return { width: width - 48, height: height - 40 };
}

const ICON_ABOVE = 62;

interface LabelledProps {
  text: string | string[];
  ink: Ink;
  /** The picture's width, where it stands beside the words. */
  size: number;
  icon: (size: number) => ReactNode;
}

/** A picture beside its words, or over them. */
function Labelled({ text, ink, size, icon }: LabelledProps) {
  const { width, height } = room();
  const box = shape().isBoxy ? { width, height: height - ICON_ABOVE } : { width: width - size - 8, height };
  return (
    <>
      {icon(shape().isBoxy ? ICON_ABOVE : size)}
      <FitText text={text} {...box} largest={84} mostLines={shape().isBoxy ? 2 : 3} ink={ink} />
    </>
  );
}

function Badge({ extra }: { extra: CashExtra }) {
  return (
    <span className={classes(styles.badge, extra !== 'plus-spin' && styles.choice)}>
      {' '}
      <FitText
        text={extraInWords(extra, villainOf(whammy()))}
        width={room().width - 42}
        height={30}
        ink="plain"
      />
    </span>
  );
}

/** A prize's own colour, if it has one, overrides the slide's. */
export function colorOf({ prize, color }: BoardSlide): string {
  return prize && prize.color !== PRIZE_COLOR ? prize.color : color;
}

const Cash = observer(function Cash({ text, extra, ink }: { text: string; extra?: CashExtra; ink: Ink }) {
  const scale = whammy().largeType ? 1 : 0.7;
  return (
    <div className={styles.stack}>
      <FitText text={text} width={room().width * scale} height={(extra ? 88 : 116) * scale} ink={ink} />
      {extra && <Badge extra={extra} />}
    </div>
  );
});

function Move({ slide, text, square, ink }: { slide: BoardSlide; text: string; square: number; ink: Ink }) {
  const meaning = readCaption(slide.caption);
  // Arrows for steps point along the ring. Arrows for other moves point straight at their squares.
  const squares =
    'steps' in meaning
      ? [stepRound(square, Math.sign(meaning.steps))]
      : destinationsOf(slide, square, shape().ring);
  const headings = squares
    .map((to) => headingBetween(square, to))
    .toSorted((a, b) => Math.abs(b) - Math.abs(a) || a - b);
  const arrows = (size: number): ReactNode[] =>
    headings.map((heading, index) => <Arrow key={index} heading={heading} size={size} />);
  if (headings.length === 2 && !shape().isBoxy) {
    const [left, right] = arrows(76);
    return (
      <>
        {left}
        <FitText text={text} mostLines={2} width={156} height={room().height} ink={ink} />
        {right}
      </>
    );
  }
  const each = (size: number): number => (headings.length > 2 && !shape().isBoxy ? size / 2 : size);
  return (
    <Labelled
      text={text}
      ink={ink}
      size={92}
      icon={(size) => <div className={styles.arrows}>{arrows(each(size))}</div>}
    />
  );
}

export interface SlideFaceProps {
  slide: BoardSlide;
  /** The slide's square, so that its arrows point the right way. */
  square: number;
  animated: boolean;
}

/** What is printed on a slide, laid out for one screen of the ring. */
const Print = observer(function Print({ slide, square, animated }: SlideFaceProps) {
  const meaning = readCaption(slide.caption);
  const caption = slideInWords(slide);
  const ink = inkOn(colorOf(slide));
  const { width, height } = room();

  switch (meaning.kind) {
    case 'cash':
      return <Cash text={amountOn(slide)} extra={meaning.extra} ink={ink} />;
    case 'move':
      return <Move slide={slide} text={caption} square={square} ink={ink} />;
    case 'key':
      return (
        <Labelled
          text={caption}
          ink={ink}
          size={150}
          icon={(size) => <KeyHalf half={meaning.half} width={Math.max(size, 110)} />}
        />
      );
    case 'add-a-one':
    case 'double':
    case 'take-the-lead':
      return (
        <div className={styles.stack}>
          <FitText
            text={effectInWords(meaning.kind)}
            width={width}
            height={height - (meaning.extra ? 38 : 0)}
            largest={84}
            mostLines={3}
            ink={ink}
          />
          {meaning.extra && <Badge extra={meaning.extra} />}
        </div>
      );
    case 'whammy':
      return (
        <div
          className={styles.gremlin}
          role="img"
          aria-label={villainOf(whammy()) === 'devil' ? 'Devil' : 'Whammy'}
        >
          <WhammyFigure pose={meaning.pose} animated={animated} />
        </div>
      );
    case 'double-whammy': {
      const picture = ownPicture('double-whammy');
      if (picture) return <Picture url={picture} width={width} height={height} alt="Double Whammy" />;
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
      if (!slide.prize)
        return (
          <div role="img" aria-label={caption}>
            <Gift size={height + 8} />
          </div>
        );
      const lines = slide.prize.lines.map((line) => line.toUpperCase());
      const picture = ownPicture(lines.join(' '));
      const icon = (size: number): ReactNode =>
        picture ? (
          <Picture url={picture} width={size} height={Math.min(size, height - 12)} />
        ) : (
          <Gift size={size} />
        );
      return (
        <Labelled
          text={lines.length === 1 ? lines.join('') : lines}
          ink={ink}
          size={picture ? 124 : 72}
          icon={icon}
        />
      );
    }
    case 'pick-a-prize':
      return <Labelled text={caption} ink={ink} size={112} icon={(size) => <Gift size={size} />} />;
    case 'big-bank':
      return <Labelled text={caption} ink="gold" size={118} icon={(size) => <MoneyBag size={size} />} />;
    case 'spins':
      return <FitText text={caption} width={width} height={height} largest={100} ink={ink} />;
    case 'custom':
      return <FitText text={caption} width={width} height={height} largest={84} mostLines={3} ink={ink} />;
  }
});

export const SlideFace = observer(function SlideFace(props: SlideFaceProps) {
  return (
    <div className={classes(styles.print, shape().isBoxy && styles.boxy)}>
      <Print {...props} />
    </div>
  );
});
