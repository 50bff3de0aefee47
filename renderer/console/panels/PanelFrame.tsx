import { observer } from 'mobx-react-lite';
import { Suspense, useEffect, useRef } from 'react';
import { store } from '../../link/store';
import type { Panel } from './panel';
import styles from './panels.module.css';

export function closePanel(): void {
  void store.run('close');
}

/** The latest thing that was replaced or deleted on any page. */
const PutBack = observer(function PutBack() {
  const { putBack } = store.host;
  return (
    putBack !== null && (
      <p className={styles.putBack} data-put-back>
        {putBack}.{' '}
        <button type="button" onClick={() => void store.run('put-back')}>
          Undo that
        </button>
      </p>
    )
  );
});

export function PanelFrame({ panel: { title, Body, leavesKeysLive } }: { panel: Panel }) {
  const body = useRef<HTMLDivElement>(null);
  useEffect(
    () => (body.current?.querySelector<HTMLElement>('[data-first-focus]') ?? body.current)?.focus(),
    [],
  );

  return (
    <section className={styles.panel} role="dialog" aria-label={title}>
      <header>
        <h2>{title}</h2>
        <span>
          {leavesKeysLive ? "The game's keys still work." : "The game's keys wait until this is closed."}
        </span>
        <button type="button" onClick={closePanel}>
          Exit <kbd>Esc</kbd>
        </button>
      </header>
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it scrolls, so the keyboard must reach it */}
      <div ref={body} className={styles.body} tabIndex={0}>
        <Suspense>
          <Body />
        </Suspense>
      </div>
      <PutBack />
    </section>
  );
}
