import { observer } from 'mobx-react-lite';
import { useEffect } from 'react';
import { plural } from '@shared/kit/money';
import { store } from '../../link/store';
import { browse } from '../transfer';
import styles from './panels.module.css';
import { OwnFolder } from './SettingsPanel';

export function FileButtons() {
  useEffect(() => void store.run('file.list'), []);
  return (
    <div className={styles.row}>
      <button type="button" data-first-focus onClick={() => browse()}>
        Browse for a file…
      </button>
      <span className={styles.soft}>Or drop one anywhere on the console.</span>
      <button type="button" onClick={() => void store.run('editor')}>
        Edit files…
      </button>
      <button type="button" onClick={() => void store.run('pack.save')}>
        Make a show pack…
      </button>
    </div>
  );
}

/** The files that the running game can load. A game with more to say has its own page. */
export const FilesPanel = observer(function FilesPanel() {
  const { files, gameFiles } = store.host;
  return (
    <div className={styles.stack}>
      <FileButtons />
      <table className={styles.table}>
        <tbody>
          {files
            .filter(({ kind }) => kind === 'pack' || gameFiles.kinds.includes(kind))
            .map(({ name, path, kind, count, shipped }) => (
              <tr key={path}>
                <th scope="row">{name}</th>
                <td className={styles.soft}>
                  {kind}
                  {count !== null && `, ${plural(count, 'item')}`}
                  {!shipped && ', yours'}
                </td>
                <td className={styles.warning}>{gameFiles.inUse.includes(name) && 'in use'}</td>
                <td className={styles.buttons}>
                  <button
                    type="button"
                    aria-label={`Load ${name}`}
                    onClick={() => void store.run('file.preview', { path })}
                  >
                    Load
                  </button>
                </td>
              </tr>
            ))}
        </tbody>
      </table>
      <OwnFolder />
    </div>
  );
});
