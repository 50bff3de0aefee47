import { observer } from 'mobx-react-lite';
import { useEffect, useState } from 'react';
import { plural } from '@shared/kit/money';
import { nameOfFile, SHARED_KINDS } from '@shared/protocol/file-refs';
import type { FileView } from '@shared/protocol/library';
import { store } from '../../link/store';
import { workbench } from '../editor/workbench';
import { OwnFolder } from '../own-show/SettingsPanel';
import styles from '../panels/panels.module.css';
import { browse } from '../transfer';
import { BankSettings } from './BankSettings';
import { PackButton } from './PackButton';

const OTHER = { kind: '', title: 'Packs and other files', fresh: undefined };

async function edit(what: Parameters<typeof workbench.open>[0]): Promise<void> {
  await workbench.open(what);
  if (store.host.panel === 'files') await store.run('editor');
}

const FileRow = observer(function FileRow({ file, isEditable }: { file: FileView; isEditable: boolean }) {
  const { name, path, kind, count, shelf, shipped, games, inUse } = file;
  const isOthers = games.length > 0 && !games.includes(store.host.gameTitle);
  const isUsable = !isOthers || SHARED_KINDS.includes(kind);
  const contents =
    count === 0 && kind !== 'pack' ? 'has errors' : kind === 'pack' ? 'show pack' : plural(count, 'item');
  return (
    <tr>
      <th scope="row" title={path}>
        {name}
      </th>
      <td className={styles.soft}>
        {contents}, {shelf}
        {isOthers && `, for ${games.join(' and ')}`}
      </td>
      <td className={styles.warning}>{inUse}</td>
      <td className={styles.buttons}>
        {isUsable && (
          <button
            type="button"
            aria-label={`Load ${name}`}
            onClick={() => void store.run('file.preview', { path })}
          >
            Load
          </button>
        )}
        {isEditable && (
          <button
            type="button"
            aria-label={`Edit ${shipped ? 'a copy of ' : ''}${name}`}
            onClick={() => void edit({ path })}
          >
            Edit{' '}
          </button>
        )}
        {!shipped && (
          <button
            type="button"
            aria-label={`Remove ${name}`}
            title="Remove it from the library"
            onClick={() => void store.run('file.remove', { path })}
          >
            ×
          </button>
        )}
      </td>
    </tr>
  );
});

const EveningsFiles = observer(function EveningsFiles() {
  const {
    library: { ofEvening },
    games,
  } = store.host;
  return (
    <section className={styles.list} aria-label="This evening's files">
      <h3>This evening's files</h3>
      <div className={styles.row}>
        {ofEvening.map((file, index) => (
          <button
            key={index}
            type="button"
            aria-label={`Take out ${nameOfFile(file)}`}
            onClick={() => void store.run('plan.drop-file', { index, path: file.path })}
          >
            {nameOfFile(file)}{' '}
            <span className={styles.soft}>
              {file.kind} for {games.find(({ id }) => id === file.game)?.title ?? 'every game'}
            </span>{' '}
            ×
          </button>
        ))}
        <span className={styles.soft}>
          {ofEvening.length === 0 ? 'None yet, so the games use ours.' : 'Each new game uses these.'} An item
          of the running order can have its own.
        </span>
      </div>
    </section>
  );
});

const Removed = observer(function Removed() {
  const removed = store.host.library.files.filter(({ isRemoved }) => isRemoved);
  return (
    removed.length > 0 && (
      <details className={styles.list}>
        <summary>Removed: {plural(removed.length, 'file')}</summary>
        {removed.map(({ path, name, shelf }) => (
          <p key={path} className={styles.row}>
            <button
              type="button"
              aria-label={`Bring back ${name}`}
              onClick={() => void store.run('file.remove', { path, removed: false })}
            >
              Bring back
            </button>
            {name} <span className={styles.soft}>{shelf}</span>
          </p>
        ))}
      </details>
    )
  );
});

/** Lists the host's files by kind. The kinds that the running game can use come first. */
export default observer(function LibraryPanel() {
  useEffect(() => void store.run('file.list'), []);
  const [query, setQuery] = useState('');
  const { library, editable, gameTitle } = store.host;
  const files = library.files.filter(
    ({ name, shelf, isRemoved }) =>
      !isRemoved && `${name} ${shelf}`.toLowerCase().includes(query.toLowerCase()),
  );
  const sections = [...editable, OTHER]
    .map((section) => ({
      ...section,
      files: files.filter(
        ({ kind }) => (editable.find((each) => each.kind === kind) ?? OTHER).kind === section.kind,
      ),
    }))
    .filter((section) => section.files.length > 0)
    .map((section) => ({
      ...section,
      isUsable: section.files.some(({ games }) => games.includes(gameTitle)),
    }))
    .toSorted((one, other) => Number(other.isUsable) - Number(one.isUsable));
  return (
    <div className={styles.stack}>
      <div className={styles.row}>
        <button type="button" data-first-focus onClick={() => browse()}>
          Browse for a file…
        </button>
        <PackButton />
        <input
          type="search"
          aria-label="Find a file"
          placeholder="Find a file"
          value={query}
          onChange={({ target }) => setQuery(target.value)}
        />
        <span className={styles.soft}>
          Or drop a file anywhere on the console, or paste a quiz with Ctrl+V. Loading leaves the scores
          alone.
        </span>
      </div>
      <EveningsFiles />
      {library.banks.map((bank) => (
        <BankSettings key={bank.name} bank={bank} />
      ))}
      <div className={styles.wideColumns}>
        {sections.map(({ kind, title, fresh, files: ofKind }) => (
          <section key={kind} className={styles.list} aria-label={title}>
            <h3>{title}</h3>
            <table className={styles.table}>
              <tbody>
                {ofKind.map((file) => (
                  <FileRow key={file.path} file={file} isEditable={kind !== OTHER.kind} />
                ))}
              </tbody>
            </table>
            {fresh && (
              <div>
                <button type="button" onClick={() => void edit({ kind })}>
                  {fresh}
                </button>
              </div>
            )}
          </section>
        ))}
      </div>
      <Removed />
      <OwnFolder />
    </div>
  );
});
