import { type Display, screen } from 'electron';
import type { OutputsPort } from '@shared/desk/services';
import type { Computer } from '@shared/desk/settings';
import {
  type DisplayFacts,
  type DisplaysView,
  type Fitting,
  fittingSchema,
  type Rectangle,
  type Size,
} from '@shared/protocol/displays';
import { labelOf, OUTPUTS, type Screen, type ScreenName, type WindowName } from '@shared/protocol/outputs';
import { refuse } from '@shared/refusal';
import { identifyDisplays } from './identify';
import {
  assignSpare,
  inOrder,
  inPoints,
  leftToRight,
  matchDisplays,
  placeConsole,
  placeInColumn,
  type Placement,
} from './layout';
import { isOnADisplay, setFullScreen, type WindowSet } from './window-set';
import { omit, range } from 'es-toolkit';

/** One cable sets off a burst of events. */
const SETTLE_MS = 250;
const MOST_COPIES = 99;
const UNFITTED = fittingSchema.parse({});

const NO_WINDOWS =
  'Big Board is running with no windows. Presenter and OBS has the addresses of the screens.';

const factsOf = ({ id, label, bounds }: Display): DisplayFacts => ({ id, label, bounds });

/** Keeps each output where the host wants it. What is wanted is in the settings, and outlasts what is possible just now. */
export class Outputs implements OutputsPort {
  readonly windows: WindowSet;
  readonly #settings: Computer;
  #displays: DisplayFacts[] = [];
  #home: Display = screen.getPrimaryDisplay();
  #matches = new Map<WindowName, DisplayFacts>();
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
    const outputs = this.#names.map((output) => [
      output,
      {
        name: output,
        fitting: this.#fittingOf(output),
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
    return this.#names
      .filter(
        (output) =>
          this.isOpen(output) && this.#settings.value.assignments[output] && !this.#matches.has(output),
      )
      .map(
        (output) =>
          `The display for ${labelOf(output)} is not connected. It waits in a window, and returns when the display does.`,
      );
  }

  openAll(): void {
    const { openOutputs } = this.#settings.value;
    this.windows.place(
      'console',
      this.#remembered('console') ??
        placeConsole(
          this.#home.workArea,
          openOutputs.some((output) => !this.#matches.has(output)),
        ),
    );
    for (const output of openOutputs) this.#place(output);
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
  boundsOf(output: WindowName): Rectangle | undefined {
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

  isOpen(output: WindowName): boolean {
    return this.windows.get(output) !== undefined;
  }

  setOpen(output: WindowName, open: boolean): void {
    if (this.windows.headless) refuse(NO_WINDOWS);
    const others = this.#settings.value.openOutputs.filter((each) => each !== output);
    this.#settings.update({ openOutputs: open ? [...others, output] : others });
    this.#survey();
    if (open) this.#place(output);
    else this.windows.close(output);
    if (this.#matches.has(output)) this.windows.raiseConsole();
  }

  assign(output: WindowName, displayId: number | null, size: Size | null): void {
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

  fit(output: WindowName, changes: Partial<Fitting>): void {
    this.#settings.update({
      fittings: { ...this.#settings.value.fittings, [output]: { ...this.#fittingOf(output), ...changes } },
    });
    if (this.isOpen(output)) this.#place(output);
  }

  add(shown: Screen): void {
    const copies = range(2, MOST_COPIES + 1).map((copy): WindowName => `${shown}#${copy}`);
    const name = [shown, ...copies].find(
      (each) => !this.isOpen(each) && !this.#settings.value.assignments[each],
    );
    this.assign(name ?? refuse(`A screen can be in at most ${MOST_COPIES} windows.`), null, null);
  }

  remove(output: WindowName): void {
    this.setOpen(output, false);
    const { assignments, fittings, windowBounds } = this.#settings.value;
    this.#settings.update({
      assignments: omit(assignments, [output]),
      fittings: omit(fittings, [output]),
      windowBounds: omit(windowBounds, [output]),
    });
    this.#survey();
  }

  identify(): void {
    if (this.windows.headless) refuse(NO_WINDOWS);
    identifyDisplays(this.#displays);
  }

  get #names(): WindowName[] {
    const { assignments, openOutputs } = this.#settings.value;
    return inOrder([...OUTPUTS, ...openOutputs, ...Object.keys(assignments)]);
  }

  #fittingOf(output: WindowName): Fitting {
    return this.#settings.value.fittings[output] ?? UNFITTED;
  }

  #place(output: WindowName): void {
    this.windows.place(output, this.#placementOf(output), this.#fittingOf(output));
  }

  #survey(): void {
    const dispatcher = this.windows.get('console');
    this.#displays = leftToRight(screen.getAllDisplays().map(factsOf));
    this.#home = dispatcher ? screen.getDisplayMatching(dispatcher.getBounds()) : screen.getPrimaryDisplay();
    this.#matches = matchDisplays(this.#settings.value.assignments, this.#displays, this.#home.id);
  }

  #placementOf(output: WindowName): Placement {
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
    for (const output of this.#names) if (this.isOpen(output)) this.#place(output);
    if (this.windows.get('console')) this.windows.place('console', placeConsole(this.#home.workArea, false));
    this.windows.raiseConsole();
    this.windows.emit('change');
  }
}
