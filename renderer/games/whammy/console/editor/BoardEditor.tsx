import { range } from 'es-toolkit';
import { observer } from 'mobx-react-lite';
import { useMemo, useState } from 'react';
import type { Cells } from '@shared/formats/sheet';
import { slideOfRow } from '@shared/games/whammy/files/slide-rows';
import { formatChance, oddsOf } from '@shared/games/whammy/rules/odds';
import { SLIDE_COUNT, SLIDES_PER_SQUARE } from '@shared/games/whammy/rules/ring';
import { HIGH_BOARD, LOW_BOARD } from '@shared/games/whammy/rules/rounds';
import { villainOf } from '@shared/games/whammy/rules/shows';
import { formatMoney } from '@shared/kit/money';
import { at } from '@shared/lists';
import { RowProblems } from '../../../../console/editor/RowProblems';
import type { Draft } from '../../../../console/editor/draft';
import shared from '../../../../console/panels/panels.module.css';
import { SlidePreview } from '../../stage/board/Square';
import { shape } from '../../stage/board/geometry';
import { whammy, whammyHost } from '../../view';
import { boardName } from '../board-name';
import styles from './BoardEditor.module.css';
import { Ring } from './Ring';
import { Simulation } from './Simulation';
import { SlideFields } from './SlideFields';
import { useTestSpin } from './test-spin';

const squareOf = (index: number): number => Math.floor((index % SLIDE_COUNT) / SLIDES_PER_SQUARE) + 1;
const placeOf = (index: number): string =>
  `Square ${squareOf(index)}, slide ${(index % SLIDES_PER_SQUARE) + 1}`;

export default observer(function BoardEditor({ draft }: { draft: Draft }) {
  const { rows } = draft;
  const [first, setFirst] = useState(0);
  const [selected, setSelected] = useState([0]);
  const [copied, setCopied] = useState<Cells>();
  const [simulating, setSimulating] = useState(false);
  const test = useTestSpin();

  const slides = useMemo(() => rows.slice(first, first + SLIDE_COUNT).map(slideOfRow), [rows, first]);
  const { whammyChance, averageValue } = oddsOf(
    slides,
    whammyHost().meanPrize[first > 0 ? HIGH_BOARD : LOW_BOARD],
    shape().ring,
  );
  const current = selected.at(-1) ?? 0;
  const row = at(rows, first + current);
  const shown = test.lit ?? current;

  const edit = (indexes: number[], change: (cells: Cells) => Cells, field?: string): void =>
    draft.change(
      rows.map((each, index) => (indexes.includes(index - first) ? change(each) : each)),
      field && `${first} ${indexes.join()} ${field}`,
    );
  const put = (indexes: number[], cells: Cells): void => edit(indexes, () => cells);
  const move = (from: number, to: number, copy: boolean): void => {
    const [dragged, under] = [at(rows, first + from), at(rows, first + to)];
    if (from !== to) draft.change(rows.with(first + to, dragged).with(first + from, copy ? dragged : under));
    setSelected([to]);
  };
  const select = (index: number, { shiftKey, ctrlKey, metaKey }: React.MouseEvent): void => {
    const between = range(Math.abs(index - current) + 1).map(
      (step) => index + step * Math.sign(current - index),
    );
    const toggled =
      selected.includes(index) && selected.length > 1
        ? selected.filter((each) => each !== index)
        : [...selected, index];
    setSelected(shiftKey ? between : ctrlKey || metaKey ? toggled : [index]);
    test.clear();
  };
  const goTo = (index: number): void => {
    setFirst(index - (index % SLIDE_COUNT));
    setSelected([index % SLIDE_COUNT]);
    setSimulating(false);
  };
  const onKey = ({ ctrlKey, metaKey, key, target }: React.KeyboardEvent): void => {
    if (!(ctrlKey || metaKey) || target instanceof HTMLInputElement) return;
    if (key === 'c') setCopied(row);
    if (key === 'v' && copied) put(selected, copied);
  };

  return (
    <div className={styles.board} role="presentation" onKeyDown={onKey}>
      <div className={shared.row}>
        {rows.length > SLIDE_COUNT &&
          [0, SLIDE_COUNT].map((start) => (
            <button
              key={start}
              type="button"
              className={styles.tab}
              aria-pressed={first === start}
              onClick={() => setFirst(start)}
            >
              {boardName(start > 0 ? HIGH_BOARD : LOW_BOARD)}
            </button>
          ))}
        <span className={styles.odds} data-board-odds>
          <b>{formatChance(whammyChance)}</b> chance of a {villainOf(whammy())},{' '}
          <b>{formatMoney(Math.round(averageValue))}</b> for an average spin
        </span>
        <button
          type="button"
          onClick={() => {
            setSimulating(false);
            test.toggle();
          }}
        >
          {test.spinning ? 'Stop the test' : 'Test spin'}
        </button>
        <button
          type="button"
          className={styles.tab}
          aria-pressed={simulating}
          onClick={() => setSimulating(!simulating)}
        >
          What will it cost?
        </button>
      </div>
      <RowProblems
        draft={draft}
        nameOf={(index) => `${index >= SLIDE_COUNT ? `${boardName(HIGH_BOARD)}: ` : ''}${placeOf(index)}`}
        goTo={goTo}
      />
      <Ring slides={slides} selected={selected} lit={test.lit} select={select} move={move}>
        {simulating ? (
          <Simulation rows={rows} />
        ) : (
          <>
            <div className={styles.pair}>
              <div className={shared.list}>
                <b>
                  {test.lit === undefined ? placeOf(shown) : `The light is on square ${squareOf(shown)}`}
                  {selected.length > 1 && `, and ${selected.length - 1} more`}
                </b>
                <div className={styles.preview}>
                  <SlidePreview slide={at(slides, shown)} square={squareOf(shown)} />
                </div>
              </div>
              <SlideFields
                row={row}
                change={(change, field) => {
                  test.clear();
                  edit(selected, change, field);
                }}
              />
            </div>
            <div className={shared.row}>
              <button type="button" title="Ctrl+C" onClick={() => setCopied(row)}>
                Copy
              </button>
              <button
                type="button"
                title="Ctrl+V"
                disabled={!copied}
                onClick={() => copied && put(selected, copied)}
              >
                Paste
              </button>
              <button
                type="button"
                onClick={() =>
                  put(
                    range(SLIDES_PER_SQUARE).map((slot) => current - (current % SLIDES_PER_SQUARE) + slot),
                    row,
                  )
                }
              >
                Fill its square
              </button>
              <button type="button" disabled={selected.length < 2} onClick={() => put(selected, row)}>
                Fill the selection
              </button>
            </div>
            <span className={shared.soft}>
              Drag one slide onto another to swap them, or with Ctrl to copy. Shift and Ctrl select several.
            </span>
          </>
        )}
      </Ring>
    </div>
  );
});
