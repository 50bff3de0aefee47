import { observable, runInAction } from 'mobx';
import { createContext } from 'react';
import type { MediaFiles } from '@shared/formats/media';
import { served } from '../link/served';

export type Face = 'display' | 'text';

const MEASURED_AT = 100;
const WEIGHTS: Record<Face, number> = { display: 900, text: 700 };
const FACES = ['display', 'text'] as const;
const MOST_REMEMBERED = 2000;

let context: CanvasRenderingContext2D | undefined;
const widths = new Map<string, number>();
const fontsChanged = observable.box(0);
const fonts = new Map<Element, Record<Face, string>>();

/** The element whose theme sets the fonts, where that is not the page's. */
export const FontScope = createContext<Element | null>(null);

function fitAfresh(): void {
  widths.clear();
  fonts.clear();
  runInAction(() => fontsChanged.set(fontsChanged.get() + 1));
}

// A script's font arrives only once some text needs it, and OBS adds its Custom CSS after the page has loaded.
document.fonts.addEventListener('loadingdone', fitAfresh);
new MutationObserver(fitAfresh).observe(document.head, { childList: true });

function fontsIn(scope: Element): Record<Face, string> {
  const fontOf = (face: Face): string =>
    `${WEIGHTS[face]} ${MEASURED_AT}px ${getComputedStyle(scope).getPropertyValue(`--font-${face}`)}`;
  const known = fonts.get(scope) ?? { display: fontOf('display'), text: fontOf('text') };
  fonts.set(scope, known);
  return known;
}

export async function loadStageFonts(): Promise<void> {
  await Promise.allSettled(
    Object.values(fontsIn(document.documentElement)).map((font) => document.fonts.load(font)),
  );
}

const worn = new Map<Face, { url: string; font: FontFace }>();

/** The addresses of the fonts that failed to load. */
export const brokenFonts = observable.set<string>();

/** The host's own fonts stand first in each list, and so one that fails leaves the theme's. */
export function wearFonts(own: MediaFiles): void {
  for (const face of FACES) {
    const [old, url] = [worn.get(face), own[face]?.url];
    if (old?.url === url) continue;
    if (old) document.fonts.delete(old.font);
    worn.delete(face);
    if (url === undefined) continue;
    const font = new FontFace(`Own ${face}`, `url("${served(url)}")`, { weight: '1 1000' });
    worn.set(face, { url, font });
    font.load().then(
      () => worn.get(face)?.font === font && (document.fonts.add(font), fitAfresh()),
      () => runInAction(() => brokenFonts.add(url)),
    );
  }
  queueMicrotask(fitAfresh);
}

/** The width of a line in ems. Measured on a canvas, so it never forces the page to lay out. */
export function emWidth(text: string, face: Face, scope: Element | null): number {
  fontsChanged.get();
  const font = fontsIn(scope ?? document.documentElement)[face];
  // All digits count as the widest, so that a rolling number keeps one size.
  const shape = text.replace(/\d/g, '0');
  const known = widths.get(font + shape);
  if (known !== undefined) return known;
  if (widths.size > MOST_REMEMBERED) widths.clear();
  context ??= document.createElement('canvas').getContext('2d') as CanvasRenderingContext2D;
  context.font = font;
  const width = context.measureText(shape).width / MEASURED_AT;
  widths.set(font + shape, width);
  return width;
}
