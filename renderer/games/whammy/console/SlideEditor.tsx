import type { Cells } from '@shared/formats/sheet';
import { rowOfSlide, slideOfRow } from '@shared/games/whammy/files/slide-rows';
import type { BoardSlide } from '@shared/games/whammy/rules/slides';
import { parseAmount } from '@shared/kit/money';
import { at } from '@shared/lists';
import { observer } from 'mobx-react-lite';
import { useState } from 'react';
import { closePanel } from '../../../console/panels/PanelFrame';
import styles from '../../../console/panels/panels.module.css';
import { colorOf } from '../stage/board/SlideFace';
import { SlidePreview } from '../stage/board/Square';
import { run, whammy } from '../view';
import { SlideFields } from './editor/SlideFields';

const Form = observer(function Form({ slide, square }: { slide: BoardSlide; square: number }) {
  const [row, setRow] = useState<Cells>(() => rowOfSlide({ ...slide, color: colorOf(slide) }));
  const [error, setError] = useState('');
  const edited = slideOfRow(row);

  const apply = async (): Promise<void> => {
    if (parseAmount(row[1] ?? '') === undefined)
      return setError('The value is a whole amount, such as 1100 or $1,100.');
    const outcome = await run('slide.edit', {
      caption: edited.caption,
      value: edited.value,
      color: edited.color,
    });
    return outcome.ok ? closePanel() : setError(outcome.error);
  };

  return (
    <form
      className={styles.columns}
      onSubmit={(event) => {
        event.preventDefault();
        void apply();
      }}
    >
      <div className={styles.list}>
        <SlideFields row={row} change={setRow} />
        <div className={styles.row}>
          <button type="submit">Apply to square {square}</button>
          <span className={styles.error} role="alert">
            {error}
          </span>
        </div>
      </div>
      <div>
        <SlidePreview slide={edited} square={square} />
        <p className={styles.soft}>
          This edit lasts until a round is loaded. Edit, under Prepare, changes a board for good.
        </p>
      </div>
    </form>
  );
});

export const SlideEditor = observer(function SlideEditor() {
  const { squares, pointer, spinning } = whammy();
  if (spinning) return <p>The board is spinning. Stop it to edit a slide.</p>;
  const { slides, showing } = at(squares, pointer - 1);
  return <Form key={`${pointer} ${showing}`} slide={at(slides, showing)} square={pointer} />;
});
