import { range } from 'es-toolkit';
import { cellOf, SLIDE_COUNT, SLIDES_PER_SQUARE } from '@shared/games/whammy/rules/ring';
import type { Slide } from '@shared/games/whammy/rules/slides';
import { at } from '@shared/lists';
import { vars } from '../../../../stage/classes';
import { Screen } from '../../stage/board/Square';
import { shape, shapeVariables } from '../../stage/board/geometry';
import styles from './BoardEditor.module.css';

const DRAGGED = 'application/x-big-board-slide';

interface RingProps {
  /** The slides of one round. */
  slides: Slide[];
  selected: number[];
  /** Where a test spin's light is. */
  lit: number | undefined;
  select: (index: number, event: React.MouseEvent) => void;
  move: (from: number, to: number, copy: boolean) => void;
  children: React.ReactNode;
}

/** All 54 slides of a round, each square where the audience sees it. */
export function Ring({ slides, selected, lit, select, move, children }: RingProps) {
  const { ring, isBoxy } = shape();
  const slideButton = (index: number, square: number): React.ReactNode => (
    <button
      key={index}
      type="button"
      draggable
      className={styles.slide}
      aria-label={`Square ${square}, slide ${(index % SLIDES_PER_SQUARE) + 1}: ${at(slides, index).caption}`}
      aria-pressed={selected.includes(index)}
      data-slide={index + 1}
      data-lit={lit === index || undefined}
      onClick={(event) => select(index, event)}
      onDragStart={(event) => event.dataTransfer.setData(DRAGGED, String(index))}
      onDragOver={(event) => event.dataTransfer.types.includes(DRAGGED) && event.preventDefault()}
      onDrop={({ dataTransfer, ctrlKey, altKey }) =>
        dataTransfer.types.includes(DRAGGED) &&
        move(Number(dataTransfer.getData(DRAGGED)), index, ctrlKey || altKey)
      }
    >
      <div className={styles.face}>
        <Screen slide={at(slides, index)} square={square} animated={false} />
      </div>
    </button>
  );
  return (
    <div
      className={styles.ring}
      style={{
        ...shapeVariables(),
        ...vars({ columns: ring.columns, rows: ring.rows, fit: isBoxy ? 0.88 : 1 }),
      }}
    >
      {range(SLIDE_COUNT / SLIDES_PER_SQUARE).map((index) => {
        const [column, row] = cellOf(ring, index + 1);
        return (
          <div key={index} className={styles.square} style={{ gridColumn: column + 1, gridRow: row + 1 }}>
            <span>{index + 1}</span>
            {range(SLIDES_PER_SQUARE).map((slot) => slideButton(index * SLIDES_PER_SQUARE + slot, index + 1))}
          </div>
        );
      })}
      <div className={styles.middle}>{children}</div>
    </div>
  );
}
