import { useEffect, useRef, useState } from 'react';
import { manualPageFor } from '@shared/desk/manual';
import { store } from '../../link/store';
import { closePanel } from '../panels/PanelFrame';
import { openPage } from '../workspaces';
import { lastSeen } from './last-seen';
import styles from './Manual.module.css';
import { CONTENTS, pageAt } from './pages';

function firstPage(): URL {
  const { order, standby } = store.host;
  const { game } = store.audience;
  const isByHand = 'mode' in store.audience && store.audience.mode === 'manual';
  const panel = lastSeen.panel ?? (standby.role === 'leads' ? null : 'standby');
  return new URL(manualPageFor({ panel, game, isByHand, isCovered: Boolean(order.covering) }), CONTENTS);
}

export default function ManualPanel() {
  const [trail, setTrail] = useState(() => [firstPage()]);
  const article = useRef<HTMLElement>(null);
  const address = trail.at(-1) ?? CONTENTS;
  const go = (to: URL): void => setTrail((before) => [...before, to]);

  useEffect(() => {
    let isWanted = true;
    void pageAt(address).then((page) => {
      const place = article.current;
      if (!isWanted || !place) return;
      for (const link of page.querySelectorAll('a'))
        link.addEventListener('click', (event) => {
          event.preventDefault();
          go(new URL(link.href));
        });
      place.replaceChildren(page);
      place.focus();
      place.scrollTop = address.hash
        ? (place.querySelector<HTMLElement>(`[id="${address.hash.slice(1)}"]`)?.offsetTop ?? 0)
        : 0;
    });
    return () => void (isWanted = false);
  }, [address]);

  const back = (): void => {
    if (trail.length > 1) setTrail(trail.slice(0, -1));
    else if (lastSeen.panel && lastSeen.panel !== 'start' && lastSeen.panel !== 'preview')
      openPage(lastSeen.panel);
    else closePanel();
  };
  return (
    <div className={styles.manual}>
      <p>
        <button type="button" onClick={back}>
          Back
        </button>{' '}
        <button type="button" onClick={() => go(CONTENTS)}>
          Contents
        </button>
      </p>
      <article ref={article} tabIndex={-1} />
    </div>
  );
}
