import { GAME_CONSOLES } from '../../games/consoles';
import { store } from '../../link/store';
import { DisplaysPanel } from './DisplaysPanel';
import { KeymapPanel } from './KeymapPanel';
import { KeySheet } from './KeySheet';
import { LogPanel } from './LogPanel';
import type { Panel } from './panel';
import { SettingsPanel } from './SettingsPanel';
import { ShowsPanel } from './ShowsPanel';

const SHELL_PANELS: Record<string, Panel> = {
  keys: { title: 'Key sheet', Body: KeySheet, leavesKeysLive: true },
  keymap: { title: 'Change or test the keys', Body: KeymapPanel },
  log: { title: 'Show log', Body: LogPanel, leavesKeysLive: true },
  shows: { title: 'Shows', Body: ShowsPanel },
  displays: { title: 'Displays', Body: DisplaysPanel },
  settings: { title: 'Settings', Body: SettingsPanel },
};

export function openPanel(): Panel | undefined {
  const name = store.host.panel;
  return name === null ? undefined : (GAME_CONSOLES[store.audience.game]?.panels[name] ?? SHELL_PANELS[name]);
}
