import { GAME_CONSOLES } from '../../games/consoles';
import { store } from '../../link/store';
import { KeySheet } from './KeySheet';
import type { Panel } from './panel';
import { SettingsPanel } from './SettingsPanel';

const SHELL_PANELS: Record<string, Panel> = {
  keys: { title: 'Key sheet', Body: KeySheet, leavesKeysLive: true },
  settings: { title: 'Settings', Body: SettingsPanel },
};

export function openPanel(): Panel | undefined {
  const name = store.host.panel;
  return name === null ? undefined : (GAME_CONSOLES[store.audience.game]?.panels[name] ?? SHELL_PANELS[name]);
}
