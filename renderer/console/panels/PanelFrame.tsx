import { observer } from 'mobx-react-lite';
import { Suspense, useEffect, useRef } from 'react';
import { store } from '../../link/store';
import { actionById } from '../actions';
import { keyLabel } from '../layout';
import { currentWorkspace, openPage } from '../workspaces';
import type { Panel } from './panel';
import styles from './panels.module.css';

export function closePanel(): void {
  void store.run('close');
}

/** Offers to undo the host's latest change on any page, and to redo a change that they have just undone. */
const PutBack = observer(function PutBack() {
  const { undo, redo } = store.host.edits;
  const take = (id: 'put-back' | 'put-back.redo') => () => void store.run(id);
  return (
    (undo ?? redo) && (
      <p className={styles.putBack} data-put-back>
        {undo && (
          <>
            {undo}.{' '}
            <button type="button" onClick={take('put-back')}>
              Undo that
            </button>{' '}
          </>
        )}
        {redo && (
          <button type="button" onClick={take('put-back.redo')}>
            Redo: {redo}
          </button>
        )}
      </p>
    )
  );
});

/** Lists the host's changes that the audience can't see yet, with a button to put them on air. */
const Waiting = observer(function Waiting() {
  const { waiting } = store.host.offAir;
  return (
    waiting.length > 0 && (
      <p className={styles.waiting} role="status" data-waiting>
        <b>OFF AIR</b>{' '}
        <span>Only you can see your changes to {new Intl.ListFormat('en-GB').format(waiting)}.</span>
        <button type="submit" onClick={() => void store.run('plan.air')}>
          Put on air
        </button>
      </p>
    )
  );
});

export const PanelFrame = observer(function PanelFrame({ panel: { title, Body } }: { panel: Panel }) {
  const { tabs } = currentWorkspace();
  const body = useRef<HTMLDivElement>(null);
  useEffect(
    () => (body.current?.querySelector<HTMLElement>('[data-first-focus]') ?? body.current)?.focus(),
    [],
  );

  return (
    <section className={styles.panel} role="dialog" aria-label={title}>
      <header>
        {tabs.some(({ panel }) => panel === store.host.panel) ? (
          <nav aria-label="Pages">
            {tabs.map(({ panel, command, label }) => (
              <button
                key={panel}
                type="button"
                data-action={command}
                aria-current={panel === store.host.panel && 'page'}
                title={actionById(command)?.keys.map(keyLabel).join(' · ')}
                onClick={() => openPage(panel)}
              >
                {label}
              </button>
            ))}
          </nav>
        ) : (
          <h2>{title}</h2>
        )}
        <button type="button" onClick={closePanel}>
          Exit <kbd>Esc</kbd>
        </button>
      </header>
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it scrolls, so the keyboard must reach it */}
      <div ref={body} className={styles.body} tabIndex={0}>
        <Suspense fallback={<p className={styles.soft}>Loading…</p>}>
          <Body />
        </Suspense>
      </div>
      <Waiting />
      <PutBack />
    </section>
  );
});
