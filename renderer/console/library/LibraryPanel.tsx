import { observer } from 'mobx-react-lite';
import { useEffect, useState } from 'react';
import { plural } from '@shared/kit/money';
import type { FileView } from '@shared/protocol/library';
import { store } from '../../link/store';
import { workbench } from '../editor/workbench';
import styles from '../panels/panels.module.css';
import { OwnFolder } from '../own-show/SettingsPanel';
import { browse } from '../transfer';
import { BankSettings } from './BankSettings';

const OTHER = { kind: '', title: 'Packs and other files', fresh: undefined };

async function edit(what: Parameters<typeof workbench.open>[0]): Promise<void> {
  await workbench.open(what);
  if (store.host.panel === 'files') await store.run('editor');
}

const FileRow = observer(function FileRow({ file, isEditable }: { file: FileView; isEditable: boolean }) {
  const { name, path, kind, count, shelf, shipped, games, inUse } = file;
  const isUsable = games.length === 0 || games.includes(store.host.gameTitle);
  const contents =
    count === 0 && kind !== 'pack' ? 'has errors' : kind === 'pack' ? 'show pack' : plural(count, 'item');
  return (
    <tr>
      <th scope="row" title={path}>
        {name}
      </th>
      <td className={styles.soft}>
        {contents}, {shelf}
        {!isUsable && `, for ${games.join(' and ')}`}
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
            Edit
          </button>
        )}
      </td>
    </tr>
  );
});

/** Everything that the host has, by kind. What the running game can use comes first. */
export default observer(function LibraryPanel() {
  useEffect(() => void store.run('file.list'), []);
  const [query, setQuery] = useState('');
  const { library, editable, gameTitle } = store.host;
  const files = library.files.filter(({ name, shelf }) =>
    `${name} ${shelf}`.toLowerCase().includes(query.toLowerCase()),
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
        <button type="button" onClick={() => void store.run('pack.save')}>
          Make a show pack…
        </button>
        <input
          type="search"
          aria-label="Find a file"
          placeholder="Find a file"
          value={query}
          onChange={({ target }) => setQuery(target.value)}
        />
        <span className={styles.soft}>
          Or drop a file anywhere on the console. Loading leaves the scores alone.
        </span>
      </div>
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
      <OwnFolder />
    </div>
  );
});
