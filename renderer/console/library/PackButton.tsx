import { without } from 'es-toolkit';
import { observer } from 'mobx-react-lite';
import { useState } from 'react';
import { describeDeed } from '@shared/production/templates';
import { hasAddress } from '@shared/protocol/has-address';
import { store } from '../../link/store';
import styles from '../panels/panels.module.css';

/** Makes a pack of the open evening. If there is any play, or an automation with an address, it asks what to include. */
export const PackButton = observer(function PackButton() {
  const [isAsking, setAsking] = useState(false);
  const [play, setPlay] = useState(false);
  const [addresses, setAddresses] = useState<number[]>([]);
  const { hasPlay, production } = store.host;
  const withAddress = production.automations.filter((each) => each.state === 'on' && hasAddress(each));
  const save = (): void => {
    setAsking(false);
    void store.run('pack.save', { play, addresses });
  };
  return (
    <>
      <button
        type="button"
        aria-expanded={isAsking}
        onClick={() => (hasPlay || withAddress.length > 0 ? setAsking(!isAsking) : save())}
      >
        Make a show pack…
      </button>
      {isAsking && (
        <div className={styles.packForm} style={{ order: 1 }} role="group" aria-label="What the pack holds">
          The pack holds this evening's plan, its people and all its files. Tick what else may go.
          {hasPlay && (
            <label>
              <input type="checkbox" checked={play} onChange={({ target }) => setPlay(target.checked)} /> What
              has been played, with the season's guests and their phones' codes, to go on with the evening on
              another computer
            </label>
          )}
          {withAddress.map(({ id, deed }) => (
            <label key={id}>
              <input
                type="checkbox"
                checked={addresses.includes(id)}
                onChange={({ target }) =>
                  setAddresses(target.checked ? [...addresses, id] : without(addresses, id))
                }
              />{' '}
              This automation, whose address may hold a secret: <code>{describeDeed(deed)}</code>
            </label>
          ))}
          <div className={styles.row}>
            <button type="submit" onClick={save}>
              Save the pack…
            </button>
            <button type="button" onClick={() => setAsking(false)}>
              Cancel
            </button>
          </div>
        </div>
      )}
    </>
  );
});
