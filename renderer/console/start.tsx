import type { Root } from 'react-dom/client';
import { forwardKeys } from '../link/keys';
import { store } from '../link/store';
import { startSound } from '../stage/sound';
import { claimedByConsole } from './claims';
import { Console } from './Console';
import { watchLayout } from './layout';
import './controls.css';

export function startConsole(root: Root): void {
  forwardKeys(claimedByConsole);
  watchLayout();
  // Coming back from a file manager is when new files are likely.
  addEventListener('focus', () => void store.run('media.scan'));
  root.render(<Console />);
  // Only the console plays sound, or each cue would be heard once for every window.
  startSound();
}
