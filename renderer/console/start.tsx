import { reaction } from 'mobx';
import type { Root } from 'react-dom/client';
import { forwardKeys } from '../link/keys';
import { IN_WINDOW } from '../link/served';
import { store } from '../link/store';
import { MarkersPage } from '../presenter/MarkersPage';
import { PresentersCard } from '../presenter/PresentersCard';
import { startSound } from '../stage/sound';
import { claimedByConsole } from './keyboard/claims';
import { Console } from './Console';
import './controls.css';
import { watchGamepads } from './gamepads';
import { watchLayout } from './layout';
import { listenToMidi } from './production/midi';
import { watchSteps } from './step/take';
import { acceptDrops, acceptPastes } from './transfer';
import { watchClicks } from './YesOrNo';
import { watchPanels } from './manual/last-seen';
import { ignoreDoubleClicks } from './double-clicks';

function listenToGamepads(): void {
  let stop: (() => void) | undefined;
  reaction(
    () => {
      const { learning, seats } = store.host.contestants;
      return (
        learning !== null || seats.some(({ inputs }) => inputs.some((input) => input.startsWith('Pad ')))
      );
    },
    (wanted) => {
      stop?.();
      stop = wanted ? watchGamepads() : undefined;
    },
    { fireImmediately: true },
  );
}

export function startConsole(root: Root, soundAsked: boolean): void {
  forwardKeys(claimedByConsole);
  watchLayout();
  ignoreDoubleClicks();
  watchClicks();
  watchPanels();
  watchSteps();
  acceptDrops();
  acceptPastes();
  listenToGamepads();
  void listenToMidi();
  // Look for new media when the window regains the focus, since the host may have been in a file manager.
  addEventListener('focus', () => void store.run('media.scan'));
  root.render(<Console />);
  // A browser's console is silent unless it asks for sound or the app is headless, so that no cue is heard twice.
  if (IN_WINDOW) startSound(() => store.host.preferences.audioDevice);
  else if (soundAsked || store.host.headless) startSound();
}

export function startTablet(root: Root, page: 'host' | 'marker'): void {
  ignoreDoubleClicks();
  watchSteps();
  root.render(page === 'host' ? <PresentersCard /> : <MarkersPage />);
}
