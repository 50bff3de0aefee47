import { useVirtualizer } from '@tanstack/react-virtual';
import { observer } from 'mobx-react-lite';
import { useRef, useState } from 'react';
import { formatNumber, plural } from '@shared/kit/money';
import { store } from '../../link/store';
import shared from '../panels/panels.module.css';
import { search, withBlock } from './cells';
import type { Draft } from './draft';
import styles from './editor.module.css';
import { paste } from './paste';
import { RowProblems } from './RowProblems';
import { MEDIA_COLUMN, workbench } from './workbench';

const ROW_HEIGHT = 28;
const WIDTHS: Record<string, string> = {
  Question: 'minmax(300px, 4fr)',
  Caption: '4fr',
  Words: '8fr',
  Explanation: 'minmax(200px, 2fr)',
  Level: '48px',
  Start: '56px',
  End: '56px',
  Seconds: '64px',
  Points: '64px',
};

type CellProps = React.InputHTMLAttributes<HTMLInputElement & HTMLTextAreaElement> & { isOfLines: boolean };

/** A cell that can hold several lines is a textarea, because an input would drop the line breaks. */
function Cell({ isOfLines, ...props }: CellProps) {
  return isOfLines ? (
    <textarea wrap="off" data-has-lines={String(props.value).includes('\n') || undefined} {...props} />
  ) : (
    <input {...props} />
  );
}

/** Only the visible rows are drawn. The last row is always empty, and typing in it adds a row. */
export const TableEditor = observer(function TableEditor({ draft }: { draft: Draft }) {
  const { rows, columns } = draft;
  const scroller = useRef<HTMLDivElement>(null);
  // The search reruns only when the query or the row count changes, so a row doesn't vanish while it is edited.
  const [found, setFound] = useState<{ query: string; among: number; rows: number[] }>();
  const find = (query: string): void =>
    setFound(query === '' ? undefined : { query, among: rows.length, rows: search(rows, query) });
  if (found && found.among !== rows.length) find(found.query);
  const count = found?.rows.length ?? rows.length + 1;
  const list = useVirtualizer({
    count,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT,
    overscan: 8,
  });
  const grid = {
    gridTemplateColumns: `56px ${columns.map((name) => WIDTHS[name] ?? 'minmax(104px, 1.2fr)').join(' ')} 30px`,
    minWidth: 'min-content',
  };

  const focus = (row: number, column: number): void =>
    scroller.current?.querySelector<HTMLElement>(`[data-cell="${row} ${column}"]`)?.focus();
  const goTo = (row: number): void => {
    setFound(undefined);
    requestAnimationFrame(() => list.scrollToIndex(row, { align: 'center' }));
  };
  const onKey = (event: React.KeyboardEvent, place: number, column: number): void => {
    const step = { ArrowUp: -1, ArrowDown: 1, Enter: 1 }[event.key];
    const isInLines =
      event.target instanceof HTMLTextAreaElement &&
      (event.key === 'Enter' ? event.shiftKey : event.target.value.includes('\n'));
    if (step === undefined || isInLines) return;
    event.preventDefault();
    focus(found ? (found.rows[place + step] ?? -1) : place + step, column);
  };
  const onPaste = (event: React.ClipboardEvent, row: number, column: number): void => {
    const text = event.clipboardData.getData('text/plain');
    if (!/[\t\n]/.test(text.trim())) return;
    event.preventDefault();
    void paste(draft, text, row, column, found !== undefined);
  };

  const onDrop = (event: React.DragEvent, row: number): void => {
    const [file] = event.dataTransfer.files;
    if (!file || !columns.includes(MEDIA_COLUMN)) return;
    event.preventDefault();
    void workbench.attach(draft, row, file);
  };

  return (
    <>
      <div className={shared.row}>
        <input
          type="search"
          aria-label="Search the rows"
          placeholder="Search"
          value={found?.query ?? ''}
          onChange={(event) => find(event.target.value)}
        />
        <button type="button" onClick={() => goTo(rows.length)}>
          Add at the end
        </button>
        <b data-count>
          {found ? `${formatNumber(count)} of ` : ''}
          {plural(rows.length, 'row')}
        </b>
        <span className={shared.soft}>
          Paste from a spreadsheet into any cell.{' '}
          {store.host.editable.find(({ kind }) => kind === draft.kind)?.hint}
        </span>
      </div>
      <RowProblems draft={draft} nameOf={(row) => `Row ${row + 1}`} goTo={goTo} />
      <div ref={scroller} className={styles.scroller}>
        <div className={styles.heads} style={grid}>
          <span />
          {columns.map((name) => (
            <span key={name}>{name}</span>
          ))}
        </div>
        <div style={{ position: 'relative', height: list.getTotalSize() }}>
          {list.getVirtualItems().map(({ index: place, start }) => {
            const row = found?.rows[place] ?? place;
            return (
              <div
                key={row}
                className={styles.line}
                style={{ ...grid, top: start, height: ROW_HEIGHT }}
                role="presentation"
                onDrop={(event) => onDrop(event, row)}
                data-faulty={draft.problems.some((each) => each.row === row) || undefined}
              >
                <span>{row < rows.length ? row + 1 : 'New'}</span>
                {columns.map((name, column) => (
                  <Cell
                    key={name}
                    isOfLines={name === 'Question'}
                    aria-label={`${name}, row ${row + 1}`}
                    data-cell={`${row} ${column}`}
                    value={rows[row]?.[column] ?? ''}
                    onChange={(event) =>
                      draft.change(withBlock(rows, row, column, [[event.target.value]]), `${row} ${column}`)
                    }
                    onKeyDown={(event) => onKey(event, place, column)}
                    onPaste={(event) => onPaste(event, row, column)}
                  />
                ))}
                {row < rows.length && (
                  <button
                    type="button"
                    tabIndex={-1}
                    aria-label={`Delete row ${row + 1}`}
                    onClick={() => draft.change(rows.toSpliced(row, 1))}
                  >
                    ×
                  </button>
                )}
              </div>
            );
          })}
        </div>
      </div>
    </>
  );
});
