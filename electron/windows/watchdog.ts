import { BrowserWindow } from 'electron';

const BEAT_MS = 1000;
/** Counted, not timed, so that a computer waking from sleep doesn't look hung. */
const MOST_MISSED_BEATS = 7;
const QUICK_RELOADS = 5;
const CALM_MS = 30_000;
const SLOW_RELOAD_MS = 5000;

/** Outputs can crash together, so the focused window is noted only before the first of them reloads. */
const reloading = new Set<BrowserWindow>();
let hadKeyboard: BrowserWindow | null = null;

/** A page that comes back takes the keyboard, so it is handed straight back. */
function reload(window: BrowserWindow): void {
  if ([...reloading].every((each) => each.isDestroyed())) {
    reloading.clear();
    hadKeyboard = BrowserWindow.getFocusedWindow();
  }
  reloading.add(window);
  const focused = hadKeyboard;
  const handBack = (): void => {
    if (focused && focused !== window && !focused.isDestroyed()) focused.focus();
  };
  window.on('focus', handBack);
  window.webContents.once('did-stop-loading', () => {
    window.off('focus', handBack);
    reloading.delete(window);
    handBack();
  });
  window.webContents.reload();
}

/** Reloads a window whose page has crashed or hung. It then asks for the whole view, so it comes back up to date. */
export function keepAlive(window: BrowserWindow): void {
  const contents = window.webContents;
  let crashes: number[] = [];
  let missed = 0;

  contents.on('render-process-gone', () => {
    missed = 0;
    crashes = [...crashes.filter((time) => performance.now() - time < CALM_MS), performance.now()];
    // A page that keeps crashing is never given up on, but it mustn't take the processor from the others.
    setTimeout(
      () => !contents.isDestroyed() && reload(window),
      crashes.length > QUICK_RELOADS ? SLOW_RELOAD_MS : 0,
    );
  });

  // Chromium notices a hang only when input goes unanswered, and an audience window gets none.
  const heartbeat = setInterval(() => {
    if (contents.isCrashed() || contents.isDevToolsOpened()) return;
    const pid = contents.getOSProcessId();
    if (++missed > MOST_MISSED_BEATS && pid > 0) {
      missed = 0;
      // By signal, since a process that is wholly stuck can't be asked to end itself.
      process.kill(pid, 'SIGKILL');
    } else {
      contents.mainFrame.executeJavaScript('0').then(
        () => (missed = 0),
        () => {},
      );
    }
  }, BEAT_MS);
  window.on('closed', () => clearInterval(heartbeat));
}
