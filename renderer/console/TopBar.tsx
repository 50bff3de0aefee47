import { at } from '@shared/lists';
import { CalendarDays } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import { mainTime } from '../link/main-time';
import { store } from '../link/store';
import { useBeats } from '../stage/hooks';
import { ActionButton } from './ActionButton';
import { keepFocus } from './actions';
import { clockTime } from './clock-time';
import { Lamps } from './Lamps';
import { closePanel } from './panels/PanelFrame';
import styles from './TopBar.module.css';
import { CONNECT, currentWorkspace, LIVE, openPage, PREPARE, type Workspace } from './workspaces';

const CLOCK_BEAT_MS = 2000;

function Time() {
  useBeats(CLOCK_BEAT_MS);
  return <time className={styles.time}>{clockTime(mainTime()).slice(0, 5)}</time>;
}

const Workspaces = observer(function Workspaces() {
  const current = currentWorkspace();
  const enter = (workspace: Workspace): void => {
    if (workspace === LIVE) closePanel();
    else if (workspace !== current) openPage(at(workspace.tabs, 0).panel);
  };
  return (
    <nav className={styles.workspaces} aria-label="Workspaces">
      {[PREPARE, CONNECT, LIVE].map((workspace) => (
        <button
          key={workspace.title}
          type="button"
          tabIndex={-1}
          aria-current={workspace === current}
          onMouseDown={keepFocus}
          onClick={() => enter(workspace)}
        >
          {workspace.title}
        </button>
      ))}
    </nav>
  );
});

export const TopBar = observer(function TopBar() {
  const { gameTitle, seed, preferences } = store.host;
  return (
    <header className={styles.bar} data-rehearsal={store.audience.presentation.rehearsal || undefined}>
      <div className={styles.titles}>
        <h1>
          Big Board <span>{gameTitle}</span>
        </h1>
        <button
          type="button"
          tabIndex={-1}
          title="Your evenings"
          onMouseDown={keepFocus}
          onClick={() => openPage('evenings')}
        >
          <CalendarDays size={14} /> <span>{preferences.title}</span>
        </button>
      </div>
      <Workspaces />
      {seed !== null && <strong className={styles.seed}>Seeded: {seed}</strong>}
      <span className={styles.gap} />
      <Lamps />
      <ActionButton id="rehearsal" look="inline" />
      <ActionButton id="screen.one" look="inline" />
      <ActionButton id="key-sheet" look="inline" />
      <ActionButton id="search" look="inline" />
      <button
        type="button"
        tabIndex={-1}
        data-action="manual"
        onMouseDown={keepFocus}
        onClick={() => openPage('manual')}
      >
        Help
      </button>
      <Time />
    </header>
  );
});
