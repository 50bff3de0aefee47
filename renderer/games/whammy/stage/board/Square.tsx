import { range } from 'es-toolkit';
import { compareStructural, computed } from 'mobx';
import { observer } from 'mobx-react-lite';
import { use, useDeferredValue, useMemo } from 'react';
import { SLIDES_PER_SQUARE } from '@shared/games/whammy/rules/ring';
import { type BoardSlide, isWhammy, isWonOnce, makeSlide } from '@shared/games/whammy/rules/slides';
import { at } from '@shared/lists';
import { inkOn } from '../../../../stage/FitText';
import { classes, vars } from '../../../../stage/classes';
import { InPreview } from '../../../../stage/hooks';
import { playing, whammy } from '../../view';
import { colorOf, SlideFace, type SlideFaceProps } from './SlideFace';
import styles from './Square.module.css';
import { cornerOf, shapeVariables } from './geometry';

const WALL_OF_WHAMMIES = [1, 2, 3].map((pose) => makeSlide(`WHAMMY-${pose}`, 0));

export function placeAt(square: number): React.CSSProperties {
  const { x, y } = cornerOf(square);
  return { left: x, top: y };
}

export const Screen = observer(function Screen(props: SlideFaceProps) {
  return (
    <div
      className={styles.screen}
      style={vars({ color: colorOf(props.slide) })}
      data-kind={props.slide.kind}
      data-ink={inkOn(colorOf(props.slide))}
    >
      <SlideFace {...props} />
    </div>
  );
});

/** The prize or key that was just won stays under the light for a moment, although the board has replaced it. */
function justHit(square: number, slot: number): BoardSlide | undefined {
  const view = whammy();
  const hit = view.referee?.hit;
  const replaced = hit && (hit.kind === 'prize' || hit.kind === 'key' || isWonOnce(hit.kind));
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
  // Computed, so that only the whammy that was hit is ever redrawn by a spin.
  const isHit = useMemo(
    () =>
      computed(
        () =>
          whammy().landed &&
          whammy().pointer === square &&
          at(whammy().squares, square - 1).showing === slot &&
          playing('whammy').length === 0,
      ),
    [square, slot],
  );
  // The whammy holds still during a routine, which needs the processor and the audience's attention.
  const animated = isWhammy(slide) && !use(InPreview) && isHit.get();
  return <Screen slide={slide} square={square} animated={animated} />;
});

interface Look {
  slot: number;
  shade: 'none' | 'dimmed' | 'dark';
  offered: boolean;
}

function lookOf(square: number): Look {
  const { squares, prizesLit, allWhammies, spinning, landed, referee, pointer } = whammy();
  const { slides, showing } = at(squares, square - 1);
  const isPrize = prizesLit && !allWhammies && at(slides, showing).kind === 'prize';
  const offered = isPrize || (referee?.choices.some((choice) => choice.square === square) ?? false);
  const isDark = prizesLit || spinning || landed;
  const isBright = offered || allWhammies || pointer === square;
  return { slot: showing, offered, shade: isBright ? 'none' : isDark ? 'dark' : 'dimmed' };
}

/** All three slides are drawn once, on a strip behind the window. A change only moves or fades the strip. */
export const Square = observer(function Square({ square }: { square: number }) {
  // The board's first frame needs only the slides that face the room.
  const isWhole = useDeferredValue(true, false);
  // Computed, so that a jump of the light redraws only the squares that it changes.
  const { slot, shade, offered } = useMemo(
    () => computed(() => lookOf(square), { equals: compareStructural }),
    [square],
  ).get();
  return (
    <div className={styles.square} style={placeAt(square)}>
      <div className={styles.window}>
        <div
          className={classes(styles.reel, styles[shade])}
          style={{ transform: `translateY(${(-100 * slot) / SLIDES_PER_SQUARE}%)` }}
        >
          {range(SLIDES_PER_SQUARE).map((each) => (
            <div key={each} aria-hidden={each !== slot} data-square={each === slot ? square : undefined}>
              {(isWhole || each === slot) && <ReelSlide square={square} slot={each} />}
            </div>
          ))}
        </div>
      </div>
      {offered && <div className={styles.highlight} data-highlighted />}
    </div>
  );
});

/** Bezels are drawn separately from the screens, so that they are all part of the static backdrop. */
export function Bezel({ square }: { square: number }) {
  return <div className={styles.bezel} style={placeAt(square)} />;
}

/** A single slide outside the board, for editors. */
export function SlidePreview({ slide, square }: { slide: BoardSlide; square: number }) {
  return (
    <div className={styles.bezel} style={{ position: 'relative', ...shapeVariables() }}>
      <div className={styles.window}>
        <Screen slide={slide} square={square} animated={false} />
      </div>
    </div>
  );
}
