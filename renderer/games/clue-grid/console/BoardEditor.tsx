import { range, uniq } from 'es-toolkit';
import { observer } from 'mobx-react-lite';
import { useState } from 'react';
import type { Cells } from '@shared/formats/sheet';
import { MOST_BOARDS, MOST_CATEGORIES, MOST_CLUES, USUAL_VALUE } from '@shared/games/clue-grid/rules/numbers';
import { groupsOf } from '@shared/lists';
import { withBlock } from '../../../console/editor/cells';
import type { Draft } from '../../../console/editor/draft';
import { RowProblems } from '../../../console/editor/RowProblems';
import { TableEditor } from '../../../console/editor/TableEditor';
import { MEDIA_COLUMN, workbench } from '../../../console/editor/workbench';
import shared from '../../../console/panels/panels.module.css';
import { DraftInput } from '../../../console/people/DraftInput';
import styles from './Grid.module.css';

const FINAL = 'Final';
/** A file with more rows than this is a bank to draw boards from, so it is edited as a table. */
const MOST_ROWS = MOST_BOARDS * MOST_CATEGORIES * MOST_CLUES + 2;

const cellOf = ({ rows, columns }: Draft, row: number, name: string): string =>
  rows[row]?.[columns.indexOf(name)] ?? '';

function withCells(
  { columns }: Draft,
  rows: readonly Cells[],
  row: number,
  cells: Record<string, string>,
): readonly Cells[] {
  return Object.entries(cells).reduce(
    (all, [name, text]) => withBlock(all, row, columns.indexOf(name), [[text]]),
    rows,
  );
}

const Square = observer(function Square({ draft, row, name }: { draft: Draft; row: number; name: string }) {
  const field = (column: string, label: string) => ({
    'aria-label': `${label} of ${name}`,
    placeholder: label,
    value: cellOf(draft, row, column),
    onChange: ({ target }: { target: { value: string } }) =>
      draft.change(withCells(draft, draft.rows, row, { [column]: target.value }), `${row} ${column}`),
  });
  return (
    <div
      className={styles.square}
      role="presentation"
      data-faulty={draft.problems.some((each) => each.row === row) || undefined}
      onDrop={(event) => {
        const [file] = event.dataTransfer.files;
        event.preventDefault();
        if (file) void workbench.attach(draft, row, file);
      }}
    >
      <div>
        <input inputMode="numeric" {...field('Points', 'Value')} />
        <label>
          <input
            type="checkbox"
            checked={cellOf(draft, row, 'Wager') !== ''}
            onChange={({ target }) =>
              draft.change(withCells(draft, draft.rows, row, { Wager: target.checked ? 'yes' : '' }))
            }
          />{' '}
          Wager
        </label>
        <button
          type="button"
          tabIndex={-1}
          aria-label={`Delete ${name}`}
          onClick={() => draft.change(draft.rows.toSpliced(row, 1))}
        >
          ×
        </button>
      </div>
      <textarea rows={2} {...field('Question', 'Clue')} />
      <input {...field('Answer', 'Answer')} />
      {cellOf(draft, row, MEDIA_COLUMN) && <small>{cellOf(draft, row, MEDIA_COLUMN)}</small>}
    </div>
  );
});

const Boards = observer(function Boards({ draft }: { draft: Draft }) {
  const all = range(draft.rows.length);
  const roundOf = (row: number): string => cellOf(draft, row, 'Round');
  const rounds = uniq(all.map(roundOf));
  const [wanted, setWanted] = useState<string>();
  const round = rounds.find((each) => each === wanted) ?? rounds[0] ?? '';
  const columns = groupsOf(
    all.filter((row) => roundOf(row) === round),
    (row) => cellOf(draft, row, 'Category'),
  );
  const boardCount = rounds.filter((each) => each !== FINAL).length;
  const usualValue = (row: number, board: number): string => String(USUAL_VALUE * (board + 1) * (row + 1));

  const add = (to: string, clues: Record<string, string>[]): void => {
    // When a second round is added, the rows of the first need a round name too.
    const named =
      to === round
        ? draft.rows
        : all.reduce((rows, row) => withCells(draft, rows, row, { Round: roundOf(row) || '1' }), draft.rows);
    draft.change(
      clues.reduce((rows, cells) => withCells(draft, rows, rows.length, { ...cells, Round: to }), named),
    );
    setWanted(to);
  };
  const addCategory = (to: string, board: number, beside: readonly number[] = []): void => {
    const taken = new Set(all.map((row) => cellOf(draft, row, 'Category')));
    const Category =
      range(1, taken.size + 2)
        .map((number) => `Category ${number}`)
        .find((title) => !taken.has(title)) ?? '';
    const values =
      beside.length > 0
        ? beside.map((row) => cellOf(draft, row, 'Points'))
        : range(MOST_CLUES).map((row) => usualValue(row, board));
    add(
      to,
      values.map((Points) => ({ Category, Points })),
    );
  };

  return (
    <>
      <div className={shared.row}>
        {rounds.length > 1 &&
          rounds.map((each) => (
            <button key={each} type="button" aria-pressed={each === round} onClick={() => setWanted(each)}>
              {/^\d*$/.test(each) ? `Board ${each}` : each}
            </button>
          ))}
        <button
          type="button"
          disabled={round === FINAL || columns.length >= MOST_CATEGORIES}
          onClick={() => addCategory(round, Math.max(0, rounds.indexOf(round)), columns[0]?.[1])}
        >
          Add a category
        </button>
        <button
          type="button"
          disabled={boardCount === 0 || boardCount >= MOST_BOARDS}
          onClick={() => addCategory(String(boardCount + 1), boardCount)}
        >
          Add a board
        </button>
        <button
          type="button"
          disabled={rounds.length === 0 || rounds.includes(FINAL)}
          onClick={() => add(FINAL, [{ Category: 'The final' }])}
        >
          Add a final
        </button>
        <span className={shared.soft}>
          With no wager ticked, the game hides its own. Drop a picture or a clip on a square.
        </span>
      </div>
      <RowProblems
        draft={draft}
        nameOf={(row) => `${cellOf(draft, row, 'Category')} ${cellOf(draft, row, 'Points')}`}
        goTo={(row) => setWanted(roundOf(row))}
      />
      <div className={styles.editor}>
        {columns.map(([title, rows], index) => (
          <section key={index}>
            <DraftInput
              aria-label={`Category ${index + 1}`}
              value={title}
              save={(Category) =>
                draft.change(
                  rows.reduce((changed, row) => withCells(draft, changed, row, { Category }), draft.rows),
                )
              }
            />
            {rows.map((row, place) => (
              <Square key={row} draft={draft} row={row} name={`category ${index + 1}, row ${place + 1}`} />
            ))}
            {rows.length < MOST_CLUES && round !== FINAL && (
              <button
                type="button"
                onClick={() =>
                  add(round, [
                    {
                      Category: title,
                      Points:
                        cellOf(draft, rows[0] ?? 0, 'Points') &&
                        usualValue(rows.length, rounds.indexOf(round)),
                    },
                  ])
                }
              >
                Add a clue
              </button>
            )}
          </section>
        ))}
      </div>
    </>
  );
});

/** Edits a file of questions, either as boards or as a table. */
export const BoardEditor = observer(function BoardEditor({ draft }: { draft: Draft }) {
  const [asTable, setAsTable] = useState(false);
  if (draft.rows.length > MOST_ROWS) return <TableEditor draft={draft} />;
  return (
    <>
      <label className={shared.row}>
        <input type="checkbox" checked={asTable} onChange={({ target }) => setAsTable(target.checked)} /> Show
        it as a table
      </label>
      {asTable ? <TableEditor draft={draft} /> : <Boards draft={draft} />}
    </>
  );
});
