import { autorun } from 'mobx';
import { store } from '../../link/store';

/** The page that the host was on when they asked for help. Null for the game's own controls. */
export const lastSeen: { panel: string | null } = { panel: null };

export function watchPanels(): void {
  autorun(() => {
    const { panel } = store.host;
    if (panel !== 'manual') lastSeen.panel = panel;
  });
}
