import type { Preferences } from '@shared/protocol/preferences';
import { store } from '../../link/store';

export function prefer(changes: Partial<Preferences>): void {
  void store.run('settings.change', changes);
}
