import { observer } from 'mobx-react-lite';
import { useEffect } from 'react';
import { store } from '../../link/store';
import styles from '../panels/panels.module.css';
import { workbench } from './workbench';

export const FileList = observer(function FileList() {
  useEffect(() => void store.run('file.list'), []);
  return (
    <div className={styles.columns}>
      {store.host.editable.map(({ kind, title, fresh }) => (
        <section key={kind} className={styles.list}>
          <h3>{title}</h3>
          <table className={styles.table}>
            <tbody>
              {store.host.files
                .filter((file) => file.kind === kind)
                .map(({ name, path, shipped }) => (
                  <tr key={path}>
                    <th scope="row" title={path}>
                      {name}
                    </th>
                    <td className={styles.buttons}>
                      <button
                        type="button"
                        aria-label={`Edit ${shipped ? 'a copy of ' : ''}${name}`}
                        onClick={() => void workbench.open({ path })}
                      >
                        {shipped ? 'Edit a copy' : 'Edit'}
                      </button>
                    </td>
                  </tr>
                ))}
            </tbody>
          </table>
          {fresh && (
            <div>
              <button type="button" onClick={() => void workbench.open({ kind })}>
                {fresh}
              </button>
            </div>
          )}
        </section>
      ))}
    </div>
  );
});
