import { toJS } from 'mobx';
import { observer } from 'mobx-react-lite';
import { ENCODING_LABELS, ENCODINGS } from '@shared/formats/encodings';
import type { LoadOptions } from '@shared/formats/files';
import { describeProblem } from '@shared/formats/problems';
import { formatNumber, plural } from '@shared/kit/money';
import type { PreviewView } from '@shared/protocol/preview';
import { consoleOf } from '../../games/consoles';
import { store } from '../../link/store';
import styles from '../panels/panels.module.css';
import { ColumnMap } from './ColumnMap';
import { Proposals } from './Proposals';

const Problems = observer(function Problems({ preview: { reports } }: { preview: PreviewView }) {
  const problems = reports.flatMap(({ name, problems: found }) =>
    found.map((problem) => ({ name, problem })),
  );
  if (problems.length === 0) return null;
  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it scrolls, so the keyboard must reach it
    <ul className={styles.problems} aria-label="Problems in the file" tabIndex={0}>
      {problems.map(({ name, problem }, index) => (
        <li key={index} className={styles[problem.severity]}>
          {problem.severity === 'error' ? 'Error' : 'Warning'}: {describeProblem(name, problem)}
        </li>
      ))}
    </ul>
  );
});

const Rows = observer(function Rows({ preview: { columns, rows, count } }: { preview: PreviewView }) {
  if (rows.length === 0) return null;
  return (
    <>
      <table className={styles.table} aria-label="What was read">
        <thead>
          <tr>
            <th>No.</th>
            {columns.map((column) => (
              <th key={column}>{column}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((cells, index) => (
            <tr key={index}>
              <td className={styles.soft}>{index + 1}</td>
              {columns.map((column, at) => (
                <td key={column}>{cells[at]}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {count > rows.length && <p className={styles.soft}>And {formatNumber(count - rows.length)} more.</p>}
    </>
  );
});

/** While an audience is watching, the first button leaves the running show alone. */
const Load = observer(function Load({ preview: { canLoad, fitsShow, kind } }: { preview: PreviewView }) {
  const waits = store.host.offAir.isWatched && kind !== 'tournament';
  const end = (now: boolean) => () => void store.run('preview.end', { load: true, now });
  const isLater = kind !== 'pack' && (waits || !fitsShow);
  return (
    <>
      <button
        type="submit"
        disabled={!canLoad}
        // This button appears after the page has opened, so it has to take the focus itself.
        // oxlint-disable-next-line jsx-a11y/no-autofocus
        autoFocus
        onClick={end(!isLater)}
      >
        {isLater ? 'Keep it for later' : 'Load it'}
      </button>
      {isLater && fitsShow && (
        <button type="button" disabled={!canLoad} onClick={end(true)}>
          Load it on air now
        </button>
      )}
    </>
  );
});

const UseFor = observer(function UseFor({ item }: { item: string | null }) {
  const games = store.host.order.rows.filter(({ kind }) => kind === 'game');
  return (
    games.length > 0 && (
      <label className={styles.row}>
        It is for
        <select
          value={item ?? ''}
          onChange={({ target }) => void store.run('preview.use', { item: target.value || null })}
        >
          <option value="">the whole evening</option>
          {games.map(({ id, title }, index) => (
            <option key={id} value={id}>
              game {index + 1}: {title}
            </option>
          ))}
        </select>
      </label>
    )
  );
});

export const PreviewPanel = observer(function PreviewPanel() {
  const { preview } = store.host;
  if (!preview) return <p className={styles.soft}>{store.host.busy}</p>;
  const { name, kind, count, canLoad, reports, kinds, options, table } = preview;
  const Options = consoleOf().PreviewOptions;
  const reread = (changes: LoadOptions): void =>
    void store.run('preview.reread', { ...toJS(options), ...changes });
  const others = reports.slice(1).map((report) => report.name);
  return (
    <div className={styles.list}>
      <div className={styles.row}>
        <Load preview={preview} />
        <button type="button" onClick={() => void store.run('preview.end', { load: false })}>
          Cancel
        </button>
        <b data-verdict>
          {canLoad && kind === 'pack'
            ? `${name} is a whole evening. Nothing has changed yet.`
            : canLoad
              ? `${name} holds ${plural(count, 'item')}. Nothing has changed yet.`
              : preview.proposals.length > 0
                ? `Click the way in which ${name} is meant to be read.`
                : `${name} can't be loaded.`}
        </b>
        {kind !== 'pack' && (
          <>
            <UseFor item={preview.item} />
            <label className={styles.row}>
              {' '}
              Read as
              <select value={kind ?? ''} onChange={(event) => reread({ as: event.target.value })}>
                {kind === null && <option value="">unknown</option>}
                {kinds.map((each) => (
                  <option key={each}>{each}</option>
                ))}
              </select>
            </label>
            <label className={styles.row}>
              Encoding
              <select
                value={options.encoding ?? ''}
                onChange={({ target }) =>
                  reread({ encoding: ENCODING_LABELS.find((label) => label === target.value) })
                }
              >
                <option value="">The usual ones</option>
                {ENCODING_LABELS.map((label) => (
                  <option key={label} value={label}>
                    {ENCODINGS[label]}
                  </option>
                ))}
              </select>
            </label>
            {Options && <Options preview={preview} reread={reread} />}
          </>
        )}
      </div>
      {store.host.offAir.isWatched &&
        store.host.order.rows.some(({ id, state }) => id === preview.item && state === 'now') && (
          <span className={styles.warning}>
            That game is on air. Kept for later, the file waits until that game starts again. For a later
            game, choose it under It is for.
          </span>
        )}
      {others.length > 0 && <span className={styles.soft}>It brings with it: {others.join(', ')}.</span>}
      {canLoad &&
        preview.consequences.map((text) => (
          <span key={text} className={styles.warning}>
            {text}
          </span>
        ))}
      {preview.proposals.length > 0 ? (
        <Proposals proposals={preview.proposals} choose={(mapping) => reread({ as: 'questions', mapping })} />
      ) : (
        <Problems preview={preview} />
      )}
      {table && (
        <ColumnMap
          table={table}
          open={
            options.mapping !== undefined || (preview.proposals.length === 0 && (!canLoad || table.isGuess))
          }
          change={(mapping) => reread({ mapping })}
        />
      )}
      <Rows preview={preview} />
    </div>
  );
});
