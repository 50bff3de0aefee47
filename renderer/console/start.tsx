import type { Root } from 'react-dom/client';
import { forwardKeys } from '../link/keys';
import { startSound } from '../stage/sound';
import { claimedByConsole } from './claims';
import { Console } from './Console';
import { watchLayout } from './layout';
import './controls.css';

export function startConsole(root: Root): void {
  forwardKeys(claimedByConsole);
  watchLayout();
  root.render(<Console />);
  // Only the console plays sound, or each cue would be heard once for every window.
  startSound();
}
