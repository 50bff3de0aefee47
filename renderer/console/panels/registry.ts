import { lazy } from 'react';
import { consoleOf } from '../../games/consoles';
import { store } from '../../link/store';
import { PeoplePanel } from '../people/PeoplePanel';
import { SetupPage } from '../setup/SetupPage';
import { BuzzersPanel } from '../crowd/BuzzersPanel';
import { DisplaysPanel } from '../screens/DisplaysPanel';
import { KeymapPanel } from '../keyboard/KeymapPanel';
import { KeySheet } from '../keyboard/KeySheet';
import { LogPanel } from '../log/LogPanel';
import type { Panel } from './panel';
import { PreShowPanel } from '../pre-show/PreShowPanel';
import { PreviewPanel } from '../library/PreviewPanel';
import { RemotePanel } from '../production/RemotePanel';
import { SettingsPanel } from '../own-show/SettingsPanel';
import { ShowsPanel } from '../log/ShowsPanel';

const SHELL_PANELS: Record<string, Panel> = {
  keys: { title: 'Key sheet', Body: KeySheet, leavesKeysLive: true },
  keymap: { title: 'Change or test the keys', Body: KeymapPanel },
  manual: { title: 'The manual', Body: lazy(() => import('../manual/ManualPanel')) },
  log: { title: 'Show log', Body: LogPanel, leavesKeysLive: true },
  shows: { title: 'Shows', Body: ShowsPanel },
  displays: { title: 'Screens', Body: DisplaysPanel },
  buzzers: { title: 'Phones and buzzers', Body: BuzzersPanel, leavesKeysLive: true },
  remote: { title: 'Streaming and remote control', Body: RemotePanel },
  preview: { title: 'Before it is loaded', Body: PreviewPanel },
  'pre-show': { title: 'Pre-show check', Body: PreShowPanel, leavesKeysLive: true },
  // Loaded when it is first opened, since most shows never need it.
  editor: { title: 'Edit', Body: lazy(() => import('../editor/EditorPanel')) },
  'new-show': { title: 'New show', Body: SetupPage },
  people: { title: 'People', Body: PeoplePanel },
  order: { title: 'Running order', Body: lazy(() => import('../order/OrderPanel')) },
  evenings: { title: 'Your evenings', Body: lazy(() => import('../evenings/EveningsPanel')) },
  files: { title: 'Library', Body: lazy(() => import('../library/LibraryPanel')) },
  settings: { title: 'Settings', Body: SettingsPanel },
  look: { title: 'Theme and brand', Body: lazy(() => import('../own-show/LookPanel')) },
  words: { title: 'Language and money', Body: lazy(() => import('../own-show/WordsPanel')) },
  crowd: { title: 'The crowd', Body: lazy(() => import('../crowd/CrowdPanel')) },
  links: { title: 'Lights and buttons', Body: lazy(() => import('../production/ProductionPanel')) },
  standby: { title: 'A standby computer', Body: lazy(() => import('../standby/StandbyPanel')) },
  season: { title: 'Standings', Body: lazy(() => import('../tables/TablesPanel')) },
  winnings: { title: 'Prizes and winnings', Body: lazy(() => import('../tables/WinningsPanel')) },
};

export function openPanel(): Panel | undefined {
  const name = store.host.panel;
  return name === null ? undefined : (consoleOf().panels?.[name] ?? SHELL_PANELS[name]);
}

/** Whether a page has the keyboard, so that the game's keys do nothing. */
export function keysWait(): boolean {
  const panel = openPanel();
  return panel !== undefined && !panel.leavesKeysLive;
}
