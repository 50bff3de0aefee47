import type { Fitting, Rectangle } from '@shared/protocol/displays';
import { windowTitle, type ScreenName } from '@shared/protocol/outputs';
import { app, BrowserWindow, screen, type WebContents } from 'electron';
import { EventEmitter } from 'node:events';
import { asksBeforeQuitting, standsAboveMenuBar } from '../systems';
import icon from './icon.png?asset';
import { isElsewhere, type Placement } from './layout';
import { pageAddress } from './security';
import { keepAlive } from './watchdog';

/** A drag sends an event for each step. */
const DRAG_SETTLES_MS = 400;

function overlap(a: Rectangle, b: Rectangle): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

export function isOnADisplay({ x, y, width, height }: Rectangle): boolean {
  const middle = { x: x + width / 2, y: y + height / 2, width: 1, height: 1 };
  return screen.getAllDisplays().some(({ bounds }) => overlap(bounds, middle));
}

/** A load is cut short when the window is replaced, which is no fault. */
function load(window: BrowserWindow, address: string): void {
  window.loadURL(address).catch(() => {});
}

export function setFullScreen(window: BrowserWindow, on: boolean): void {
  if (process.platform === 'darwin') window.setSimpleFullScreen(on);
  else window.setFullScreen(on);
}

/** The app's windows, by their names. */
export class WindowSet extends EventEmitter<{ change: []; moved: [ScreenName, Rectangle] }> {
  /** Asked when the user closes the console. */
  mayClose: () => boolean = () => true;
  /** No window ever opens. */
  readonly headless: boolean;
  readonly #windows = new Map<ScreenName, { window: BrowserWindow; placement: Placement; address: string }>();
  readonly #preload: string;
  #quitting = false;

  constructor(preload: string, headless: boolean) {
    super();
    this.headless = headless;
    this.#preload = preload;
    app.on('before-quit', (event) => {
      if (asksBeforeQuitting(process.platform) && !this.#quitting && !headless && !this.mayClose())
        event.preventDefault();
      else this.#quitting = true;
    });
    // Only closing the console ends the program, not a moment with no output open.
    app.on('window-all-closed', () => {});
  }

  /** Quits without asking for confirmation. */
  quit(): void {
    this.#quitting = true;
    app.quit();
  }

  get(name: ScreenName): BrowserWindow | undefined {
    return this.#windows.get(name)?.window;
  }

  screenOf(contents: WebContents): ScreenName | undefined {
    return [...this.#windows].find(([, { window }]) => window.webContents === contents)?.[0];
  }

  /** Opens a window, or moves it. An ordinary window stays where the user put it, while that is on a display. */
  place(name: ScreenName, placement: Placement, fitting?: Fitting): void {
    if (this.#quitting || this.headless) return;
    const old = this.#windows.get(name);
    const address = pageAddress(name, fitting);
    if (old && old.address !== address) load(old.window, (old.address = address));
    if (old?.placement.style === 'window' && placement.style === 'window') {
      if (!isOnADisplay(old.window.getBounds())) old.window.setBounds(placement.bounds);
      return;
    }
    const isThere = old && overlap(old.window.getBounds(), placement.bounds);
    if (isThere && JSON.stringify(old.placement) === JSON.stringify(placement)) return;
    // Made afresh, since a frame can't be changed and leaving full screen takes an unknown time.
    this.#create(name, placement, address);
    old?.window.destroy();
  }

  close(name: ScreenName): void {
    this.get(name)?.destroy();
  }

  /** Brings the console out from under any output. */
  raiseConsole(): void {
    const consoleWindow = this.get('console');
    const covering = [...this.#windows.values()].filter(
      ({ window, placement }) =>
        window !== consoleWindow && consoleWindow && overlap(placement.bounds, consoleWindow.getBounds()),
    );
    if (covering.length > 0) this.focusConsole();
  }

  focusConsole(): void {
    const consoleWindow = this.get('console');
    if (consoleWindow?.isMinimized()) consoleWindow.restore();
    consoleWindow?.moveTop();
    consoleWindow?.focus();
  }

  #watchMoves(name: ScreenName, window: BrowserWindow, placed: Rectangle): void {
    let settling: NodeJS.Timeout | undefined;
    const report = (): void => {
      if (window.isDestroyed() || !window.isNormal() || window.isSimpleFullScreen()) return;
      const bounds = window.getBounds();
      if (isElsewhere(placed, bounds)) this.emit('moved', name, (placed = bounds));
    };
    const moved = (): void => {
      clearTimeout(settling);
      settling = setTimeout(report, DRAG_SETTLES_MS);
    };
    window.on('move', moved).on('resize', moved);
  }

  #create(name: ScreenName, placement: Placement, address: string): void {
    const { bounds, style } = placement;
    const window = new BrowserWindow({
      ...bounds,
      title: windowTitle(name),
      icon,
      show: false,
      frame: style === 'window',
      roundedCorners: style === 'window',
      resizable: style !== 'borderless',
      enableLargerThanScreen: style === 'borderless',
      backgroundColor: '#07061a',
      webPreferences: {
        preload: this.#preload,
        sandbox: true,
        contextIsolation: true,
        backgroundThrottling: false,
        spellcheck: false,
      },
    });
    this.#windows.set(name, { window, placement, address });
    window.on('page-title-updated', (event) => event.preventDefault());
    window.on(
      'close',
      (event) => name === 'console' && !this.#quitting && !this.mayClose() && event.preventDefault(),
    );
    window.on('closed', () => {
      if (this.get(name) !== window) return;
      this.#windows.delete(name);
      if (name === 'console') this.quit();
      else if (!this.#quitting) this.emit('change');
    });
    keepAlive(window);
    if (style === 'window') this.#watchMoves(name, window, bounds);

    // Between displays of different scales, the constructor's bounds can come out wrong.
    if (style !== 'window' && JSON.stringify(window.getBounds()) !== JSON.stringify(bounds))
      window.setBounds(bounds);
    if (name === 'console') window.show();
    else window.showInactive();
    if (style === 'full-screen') setFullScreen(window, true);
    const consoleBounds =
      name === 'console' ? bounds : (this.get('console')?.getBounds() ?? screen.getPrimaryDisplay().bounds);
    if (standsAboveMenuBar(process.platform, style, overlap(bounds, consoleBounds)))
      window.setAlwaysOnTop(true, 'screen-saver');
    load(window, address);
  }
}
