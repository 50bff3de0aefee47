import { observable, runInAction } from 'mobx';

export type Face = 'display' | 'text';

const MEASURED_AT = 100;
const WEIGHTS: Record<Face, number> = { display: 900, text: 700 };
const MOST_REMEMBERED = 2000;

const context = new OffscreenCanvas(1, 1).getContext('2d') as OffscreenCanvasRenderingContext2D;
const widths = new Map<string, number>();
const fontsLoaded = observable.box(0);

// A script's font arrives only once some text needs it, and that text must then be fitted again.
document.fonts.addEventListener('loadingdone', () => {
  widths.clear();
  runInAction(() => fontsLoaded.set(fontsLoaded.get() + 1));
});

const fonts = new Map<Face, string>();

function fontOf(face: Face): string {
  const font =
    fonts.get(face) ??
    `${WEIGHTS[face]} ${MEASURED_AT}px ${getComputedStyle(document.documentElement).getPropertyValue(`--font-${face}`)}`;
  fonts.set(face, font);
  return font;
}

export async function loadStageFonts(): Promise<void> {
  await Promise.allSettled([fontOf('display'), fontOf('text')].map((font) => document.fonts.load(font)));
}

/** The width of a line in ems. Measured on a canvas, so it never forces the page to lay out. */
export function emWidth(text: string, face: Face): number {
  fontsLoaded.get();
  // All digits count as the widest, so that a rolling number keeps one size.
  const shape = text.replace(/\d/g, '0');
  const known = widths.get(face + shape);
  if (known !== undefined) return known;
  if (widths.size > MOST_REMEMBERED) widths.clear();
  context.font = fontOf(face);
  const width = context.measureText(shape).width / MEASURED_AT;
  widths.set(face + shape, width);
  return width;
}
