import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { MediaFiles, MediaKind } from '@shared/formats/media';
import { served } from '../../link/served';
import { store } from '../../link/store';
import styles from '../panels/panels.module.css';
import { chooseMedia } from '../transfer';

interface MediaSlotsProps {
  kind: MediaKind;
  slots: Record<string, string>;
  own: MediaFiles;
  extra?: (slot: string, title: string) => ReactNode;
}

/** A row for each sound or picture that can be replaced. */
export const MediaSlots = observer(function MediaSlots({ kind, slots, own, extra }: MediaSlotsProps) {
  return (
    <table className={styles.table}>
      <tbody>
        {Object.entries(slots).map(([slot, title]) => (
          <tr key={slot}>
            <th scope="row">{title}</th>
            <td className={own[slot] ? styles.warning : styles.soft}>
              {kind === 'pictures' && own[slot] && (
                <img className={styles.thumbnail} src={served(own[slot].url)} alt="" />
              )}
              {own[slot]?.name ?? (kind === 'sounds' && slot)}
            </td>
            <td className={styles.buttons}>
              {own[slot] && (
                <button
                  type="button"
                  aria-label={`Use ours for ${title}`}
                  onClick={() => void store.run('media.restore', { kind, slot })}
                >
                  Use ours
                </button>
              )}
              <button
                type="button"
                aria-label={`Choose a file for ${title}`}
                onClick={() => chooseMedia(kind, slot)}
              >
                Choose…
              </button>
              {extra?.(slot, title)}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
});
