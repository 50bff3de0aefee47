import { EventEmitter, once } from 'node:events';
import { setTimeout as pause } from 'node:timers/promises';
import { BrowserWindow, screen, type WebContents } from 'electron';
import { windowTitle, type Output, type ScreenName } from '@shared/show/outputs';
import { layOut, type Placement } from './layout';
import { pageAddress } from './security';

const FIRST_RUN: readonly ScreenName[] = ['console', 'scoreboard', 'monitor'];
const HEAD_START_MS = 1500;

function placements(): Record<ScreenName, Placement> {
  const main = screen.getPrimaryDisplay();
  return layOut(
    main,
    screen.getAllDisplays().filter(({ id }) => id !== main.id),
  );
}

/** The app's windows, at most one for each screen. */
export class WindowSet extends EventEmitter<{ change: []; drawn: []; 'console-closed': [] }> {
  readonly #windows = new Map<ScreenName, BrowserWindow>();
  readonly #preload: string;

  constructor(preload: string) {
    super();
    this.#preload = preload;
  }

  get console(): BrowserWindow | undefined {
    return this.#windows.get('console');
  }

  screenOf(contents: WebContents): ScreenName | undefined {
    return [...this.#windows].find(([, window]) => window.webContents === contents)?.[0];
  }

  isOpen(output: Output): boolean {
    return this.#windows.has(output);
  }

  openAll(): void {
    // The room is looking at the board, so it starts without the others competing for the processor.
    this.open('board');
    void Promise.race([once(this, 'drawn'), pause(HEAD_START_MS)]).then(() =>
      FIRST_RUN.forEach((name) => this.open(name)),
    );
  }

  close(output: Output): void {
    this.#windows.get(output)?.destroy();
  }

  focusConsole(): void {
    if (this.console?.isMinimized()) this.console.restore();
    this.console?.focus();
  }

  open(name: ScreenName): void {
    if (this.#windows.has(name)) return;
    const { bounds, style } = placements()[name];
    const window = new BrowserWindow({
      ...bounds,
      title: windowTitle(name),
      show: false,
      frame: style === 'window',
      backgroundColor: '#07061a',
      webPreferences: {
        preload: this.#preload,
        sandbox: true,
        contextIsolation: true,
        backgroundThrottling: false,
        spellcheck: false,
      },
    });
    this.#windows.set(name, window);
    window.on('page-title-updated', (event) => event.preventDefault());
    window.on('closed', () => {
      this.#windows.delete(name);
      this.emit(name === 'console' ? 'console-closed' : 'change');
    });
    if (name === 'console') window.show();
    else window.showInactive();
    if (style === 'full-screen') window.setFullScreen(true);
    void window.loadURL(pageAddress(name));
  }
}
