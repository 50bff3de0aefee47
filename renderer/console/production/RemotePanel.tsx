import { LECTERNS, PAGE_LABELS, SCREEN_PAGES } from '@shared/protocol/outputs';
import { observer } from 'mobx-react-lite';
import { useState } from 'react';
import { IN_WINDOW } from '../../link/served';
import { store } from '../../link/store';

import { Obs } from './Obs';
import { Copy } from '../panels/Copy';
import { Network } from '../crowd/Network';
import styles from '../panels/panels.module.css';
import { prefer } from '../panels/preferences';
import { CrewLinks } from './CrewLinks';

const EXTRAS = { transparent: 'No backdrop', strip: 'Scores underneath', sound: 'Sound on Program' };

const Screens = observer(function Screens() {
  const [extras, setExtras] = useState<string[]>([]);
  const addressOf = (page: string): string => {
    // Sound on two sources would be heard twice.
    const query = extras.filter((extra) => extra !== 'sound' || page === 'program').join('&');
    return `${store.host.server.shared}/${page}${query && `?${query}`}`;
  };
  return (
    <section>
      <h3>Browser sources, 1920×1080</h3>
      <div className={styles.row}>
        {Object.entries(EXTRAS).map(([extra, label]) => (
          <label key={extra} className={styles.row}>
            <input
              type="checkbox"
              onChange={({ target }) =>
                setExtras(target.checked ? [...extras, extra] : extras.filter((each) => each !== extra))
              }
            />
            {label}
          </label>
        ))}
        <label className={styles.row}>
          <input
            type="checkbox"
            defaultChecked={store.host.preferences.soundHere}
            onChange={({ target }) => prefer({ soundHere: target.checked })}
          />
          Also play sound here
        </label>
      </div>
      <table className={styles.table}>
        <tbody>
          {SCREEN_PAGES.filter((page) => !LECTERNS.slice(1).some((later) => later === page)).map((page) => (
            <tr key={page}>
              <th scope="row">{PAGE_LABELS[page]}</th>
              <td>
                <code>{addressOf(page)}</code>
              </td>
              <td className={styles.buttons}>
                <Copy what={`the address of ${PAGE_LABELS[page]}`} text={addressOf(page)} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
});

const Connected = observer(function Connected() {
  const { screens } = store.host.server;
  return (
    <section>
      <h3>Connected</h3>
      {screens.length === 0 && <p className={styles.soft}>No browser is showing a screen.</p>}
      <ul aria-label="Connected screens">
        {screens.map(({ page, address, count }) => (
          <li key={page + address}>
            {PAGE_LABELS[page]}
            {count > 1 && ` × ${count}`}, at {address}
          </li>
        ))}
      </ul>
    </section>
  );
});

async function renewToken(): Promise<void> {
  const { ok } = await store.run('token.renew');
  // This browser's cookie still holds the old token, so sign in again with the new one.
  if (ok && !IN_WINDOW)
    await fetch('/console', { headers: { Authorization: `Bearer ${store.host.server.token}` } });
}

const HostAccess = observer(function HostAccess() {
  const { token } = store.host.server;
  // The token is hidden until asked for, since the console may be visible on a stream.
  const [shown, setShown] = useState(false);
  const linkTo = (page: string): string =>
    `${store.host.server.shared}/${page}?token=${encodeURIComponent(token)}`;
  return (
    <section className={styles.list}>
      <h3>Remote control</h3>
      <span className={styles.soft}>Whoever has the token or the console's link can run the show.</span>
      <div className={styles.row}>
        Token <code data-token>{shown ? token : '••••••••••••'}</code>
        <button type="button" onClick={() => setShown(!shown)}>
          {shown ? 'Hide' : 'Show'}
        </button>
        <Copy what="the token" text={token} />
        <button type="button" onClick={() => void renewToken()}>
          Renew
        </button>
      </div>
      <div className={styles.row}>
        <Copy what="the console's link" text={linkTo('console')}>
          Copy the console's link
        </Copy>
      </div>
    </section>
  );
});

export function RemotePanel() {
  return (
    <div className={styles.stack}>
      <Obs />
      <Network />
      <div className={styles.columns}>
        <div className={styles.stack}>
          <Screens />
          <Connected />
        </div>
        <div className={styles.stack}>
          <HostAccess />
          <CrewLinks />
        </div>
      </div>
    </div>
  );
}
