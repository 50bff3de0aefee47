import { observer } from 'mobx-react-lite';
import { makeSlide, type BoardSlide } from '@shared/games/whammy/slides';
import { at } from '@shared/lists';
import { classes, vars } from '../../../stage/classes';
import { whammy } from '../view';
import { cornerOf } from './geometry';
import { colorOf, SlideFace, type SlideFaceProps } from './SlideFace';
import styles from './Square.module.css';

const WALL_OF_WHAMMIES = [1, 2, 3].map((pose) => makeSlide(`WHAMMY-${pose}`, 0));

function slideShownIn(square: number): BoardSlide {
  const { allWhammies, squares } = whammy();
  const { slides, showing } = at(squares, square - 1);
  return allWhammies ? at(WALL_OF_WHAMMIES, square % WALL_OF_WHAMMIES.length) : at(slides, showing);
}

export function placeAt(square: number): React.CSSProperties {
  const { x, y } = cornerOf(square);
  return { left: x, top: y };
}

const Screen = observer(function Screen(props: SlideFaceProps) {
  return (
    <div className={styles.screen} style={vars({ color: colorOf(props.slide) })} data-kind={props.slide.kind}>
      <SlideFace {...props} />
    </div>
  );
});

const LiveScreen = observer(function LiveScreen({ square }: { square: number }) {
  const view = whammy();
  // `landed` is read first, so that a jumping light redraws no screen.
  return (
    <Screen slide={slideShownIn(square)} square={square} animated={view.landed && view.pointer === square} />
  );
});

/** A ready-made layer over each screen: only its opacity changes. */
const Shade = observer(function Shade({ square }: { square: number }) {
  const view = whammy();
  const isPrize = view.prizesLit && slideShownIn(square).kind === 'prize';
  const dimmed = view.prizesLit ? !isPrize : view.landed && !view.allWhammies && view.winners.length === 0 && view.pointer !== square;
  return (
    <>
      <div className={classes(styles.shade, dimmed && styles.dimmed)} />
      {isPrize && <div className={styles.highlight} data-highlighted />}
    </>
  );
});

export function Square({ square }: { square: number }) {
  return (
    <div className={styles.square} style={placeAt(square)} data-square={square}>
      <LiveScreen square={square} />
      <Shade square={square} />
    </div>
  );
}

/** One screen off the board, for editors. */
export function SlidePreview({ slide, square }: { slide: BoardSlide; square: number }) {
  return (
    <div className={styles.square} style={{ position: 'relative' }}>
      <Screen slide={slide} square={square} animated={false} />
    </div>
  );
}
