import { observer } from 'mobx-react-lite';
import { SLIDES_PER_SQUARE } from '@shared/games/whammy/rules/ring';
import { isWhammy, makeSlide, type BoardSlide } from '@shared/games/whammy/rules/slides';
import { at, range } from '@shared/lists';
import { classes, vars } from '../../../../stage/classes';
import { whammy } from '../../view';
import { cornerOf } from './geometry';
import { colorOf, SlideFace, type SlideFaceProps } from './SlideFace';
import styles from './Square.module.css';

const WALL_OF_WHAMMIES = [1, 2, 3].map((pose) => makeSlide(`WHAMMY-${pose}`, 0));

export function placeAt(square: number): React.CSSProperties {
  const { x, y } = cornerOf(square);
  return { left: x, top: y };
}

export const Screen = observer(function Screen(props: SlideFaceProps) {
  return (
    <div className={styles.screen} style={vars({ color: colorOf(props.slide) })} data-kind={props.slide.kind}>
      <SlideFace {...props} />
    </div>
  );
});

/** The prize or key that was just won stays under the light for a moment, although the board has replaced it. */
function justHit(square: number, slot: number): BoardSlide | undefined {
  const view = whammy();
  const hit = view.referee?.hit;
  const replaced = hit?.kind === 'prize' || hit?.kind === 'key';
  return replaced && view.pointer === square && at(view.squares, square - 1).showing === slot
    ? hit
    : undefined;
}

const ReelSlide = observer(function ReelSlide({ square, slot }: { square: number; slot: number }) {
  const view = whammy();
  const own = at(view.squares, square - 1);
  const slide = view.allWhammies
    ? at(WALL_OF_WHAMMIES, square % WALL_OF_WHAMMIES.length)
    : (justHit(square, slot) ?? at(own.slides, slot));
  // Read in this order, only a whammy's slide is ever redrawn by a spin.
  const animated = isWhammy(slide) && view.landed && view.pointer === square && own.showing === slot;
  return <Screen slide={slide} square={square} animated={animated} />;
});

/** All three slides are drawn once, on a strip behind the window. A change only moves the strip. */
const Reel = observer(function Reel({ square }: { square: number }) {
  const { showing } = at(whammy().squares, square - 1);
  return (
    <div
      className={styles.reel}
      style={{ transform: `translateY(${(-100 * showing) / SLIDES_PER_SQUARE}%)` }}
    >
      {range(SLIDES_PER_SQUARE).map((slot) => (
        <div key={slot} aria-hidden={slot !== showing} data-square={slot === showing ? square : undefined}>
          <ReelSlide square={square} slot={slot} />
        </div>
      ))}
    </div>
  );
});

const Shade = observer(function Shade({ square }: { square: number }) {
  const view = whammy();
  const own = at(view.squares, square - 1);
  const isPrize = view.prizesLit && !view.allWhammies && at(own.slides, own.showing).kind === 'prize';
  const isLit = view.pointer === square && !view.prizesLit;
  const offered = isPrize || view.referee?.choices.some((choice) => choice.square === square);
  const isDark = view.prizesLit || view.spinning || view.landed;
  const dimmed = !offered && !isLit && !view.allWhammies;
  return (
    <>
      <div className={classes(styles.shade, dimmed && (isDark ? styles.dark : styles.dimmed))} />
      {offered && <div className={styles.highlight} data-highlighted />}
    </>
  );
});

/** Drawn apart from the screens, so that all the bezels are part of the still backdrop. */
export function Bezel({ square }: { square: number }) {
  return <div className={styles.bezel} style={placeAt(square)} />;
}

export function Square({ square }: { square: number }) {
  return (
    <div className={styles.square} style={placeAt(square)}>
      <div className={styles.window}>
        <Reel square={square} />
      </div>
      <Shade square={square} />
    </div>
  );
}

/** One screen off the board, for editors. */
export function SlidePreview({ slide, square }: { slide: BoardSlide; square: number }) {
  return (
    <div className={styles.bezel} style={{ position: 'relative' }}>
      <div className={styles.window}>
        <Screen slide={slide} square={square} animated={false} />
      </div>
    </div>
  );
}
