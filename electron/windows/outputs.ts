import { type Display, screen } from 'electron';
import type { OutputsPort } from '@shared/desk/services';
import type { Computer } from '@shared/desk/settings';
import type { DisplayFacts, DisplaysView, Rectangle, Size } from '@shared/protocol/displays';
import { type Output, OUTPUTS, SCREEN_LABELS, type ScreenName } from '@shared/protocol/outputs';
import { refuse } from '@shared/refusal';
import { identifyDisplays } from './identify';
import {
  assignSpare,
  inPoints,
  leftToRight,
  matchDisplays,
  placeConsole,
  placeInColumn,
  type Placement,
} from './layout';
import { isOnADisplay, setFullScreen, type WindowSet } from './window-set';

/** One cable sets off a burst of events. */
const SETTLE_MS = 250;

const NO_WINDOWS =
  'Big Board is running with no windows. Presenter and OBS has the addresses of the screens.';

const factsOf = ({ id, label, bounds }: Display): DisplayFacts => ({ id, label, bounds });

/** Keeps each output where the host wants it. What is wanted is in the settings, and outlasts what is possible just now. */
export class Outputs implements OutputsPort {
  readonly windows: WindowSet;
  readonly #settings: Computer;
  #displays: DisplayFacts[] = [];
  #home: Display = screen.getPrimaryDisplay();
  #matches = new Map<Output, DisplayFacts>();
  #settling: NodeJS.Timeout | undefined;

  constructor(windows: WindowSet, settings: Computer) {
    this.windows = windows;
    this.#settings = settings;
    this.#survey();
    const assignments = assignSpare(settings.value.assignments, this.#displays, this.#home.id);
    if (assignments !== settings.value.assignments && !windows.headless) settings.update({ assignments });
    this.#survey();

    windows.on('moved', (name, bounds) =>
      settings.update({ windowBounds: { ...settings.value.windowBounds, [name]: bounds } }),
    );

    const changed = (): void => {
      clearTimeout(this.#settling);
      this.#settling = setTimeout(() => this.#rearrange(), SETTLE_MS);
    };
    screen.on('display-added', changed).on('display-removed', changed).on('display-metrics-changed', changed);
  }

  get view(): DisplaysView {
    const { assignments } = this.#settings.value;
    const outputs = OUTPUTS.map((output) => [
      output,
      {
        open: this.isOpen(output),
        assigned: Boolean(assignments[output]),
        displayId: this.#matches.get(output)?.id ?? null,
        size: assignments[output]?.size ?? null,
      },
    ]);
    return {
      connected: this.#displays.map((display) => ({ ...display, hasConsole: display.id === this.#home.id })),
      outputs: Object.fromEntries(outputs) as DisplaysView['outputs'],
    };
  }

  get warnings(): string[] {
    return OUTPUTS.filter(
      (output) =>
        this.isOpen(output) && this.#settings.value.assignments[output] && !this.#matches.has(output),
    ).map(
      (output) =>
        `The display for ${SCREEN_LABELS[output]} is not connected. It waits in a window, and returns when the display does.`,
    );
  }

  /** The room is looking at the board, so it starts without the others competing for the processor. */
  async openAll(): Promise<void> {
    const { openOutputs } = this.#settings.value;
    if (openOutputs.includes('board')) await this.windows.placeAndWait('board', this.#placementOf('board'));
    this.windows.place(
      'console',
      this.#remembered('console') ??
        placeConsole(
          this.#home.workArea,
          openOutputs.some((output) => !this.#matches.has(output)),
        ),
    );
    for (const output of openOutputs) this.windows.place(output, this.#placementOf(output));
    this.windows.raiseConsole();
    if (this.#settings.value.oneScreen) this.fitConsole();
    this.windows.emit('change');
  }

  fitConsole(): void {
    const window = this.windows.get('console');
    if (window) setFullScreen(window, this.#settings.value.oneScreen);
    this.windows.focusConsole();
  }

  /** In the screen's own pixels, as a capture sees it. */
  boundsOf(output: Output): Rectangle | undefined {
    const bounds = this.windows.get(output)?.getContentBounds();
    const scaled = (points: number): number => Math.round(points * screen.getPrimaryDisplay().scaleFactor);
    return (
      bounds && {
        x: scaled(bounds.x),
        y: scaled(bounds.y),
        width: scaled(bounds.width),
        height: scaled(bounds.height),
      }
    );
  }

  isOpen(output: Output): boolean {
    return this.windows.get(output) !== undefined;
  }

  setOpen(output: Output, open: boolean): void {
    if (this.windows.headless) refuse(NO_WINDOWS);
    const others = this.#settings.value.openOutputs.filter((each) => each !== output);
    this.#settings.update({ openOutputs: open ? [...others, output] : others });
    this.#survey();
    if (open) this.windows.place(output, this.#placementOf(output));
    else this.windows.close(output);
    if (this.#matches.has(output)) this.windows.raiseConsole();
  }

  assign(output: Output, displayId: number | null, size: Size | null): void {
    if (this.windows.headless) refuse(NO_WINDOWS);
    const display =
      displayId === null
        ? null
        : (this.#displays.find(({ id }) => id === displayId) ?? refuse('That display is not connected.'));
    this.#settings.update({
      assignments: { ...this.#settings.value.assignments, [output]: display && { display, size } },
    });
    this.setOpen(output, true);
  }

  identify(): void {
    if (this.windows.headless) refuse(NO_WINDOWS);
    identifyDisplays(this.#displays);
  }

  #survey(): void {
    const dispatcher = this.windows.get('console');
    this.#displays = leftToRight(screen.getAllDisplays().map(factsOf));
    this.#home = dispatcher ? screen.getDisplayMatching(dispatcher.getBounds()) : screen.getPrimaryDisplay();
    this.#matches = matchDisplays(this.#settings.value.assignments, this.#displays, this.#home.id);
  }

  #placementOf(output: Output): Placement {
    const display = this.#matches.get(output);
    const size = this.#settings.value.assignments[output]?.size;
    if (!display) return this.#remembered(output) ?? placeInColumn(output, this.#home.workArea);
    return size
      ? {
          style: 'borderless',
          bounds: {
            ...display.bounds,
            ...inPoints(size, screen.getDisplayMatching(display.bounds).scaleFactor),
          },
        }
      : { style: 'full-screen', bounds: display.bounds };
  }

  #remembered(name: ScreenName): Placement | undefined {
    const bounds = this.#settings.value.windowBounds[name];
    return bounds && isOnADisplay(bounds) ? { style: 'window', bounds } : undefined;
  }

  #rearrange(): void {
    this.#survey();
    for (const output of OUTPUTS)
      if (this.isOpen(output)) this.windows.place(output, this.#placementOf(output));
    if (this.windows.get('console')) this.windows.place('console', placeConsole(this.#home.workArea, false));
    this.windows.raiseConsole();
    this.windows.emit('change');
  }
}
