import type { Cells } from '../../../formats/sheet';
import { parseAmount } from '../../../kit/money';
import { parseColor, writeColor } from '../rules/colors';
import { makeSlide, presetColor, readCaption, type Slide } from '../rules/slides';

/** The slide that an editor's row stands for, however unfinished the row is. */
export function slideOfRow([caption = '', value = '', color = '']: Cells): Slide {
  return makeSlide(caption, parseAmount(value) ?? 0, parseColor(color));
}

export function rowOfSlide({ caption, kind, value, color }: Slide): string[] {
  return [caption, String(value), color === presetColor(kind, value) ? '' : writeColor(color)];
}

/** Changes a row's caption, and updates its value if the caption states one. */
export function withCaption([, value = '', color = '']: Cells, caption: string): Cells {
  const meaning = readCaption(caption);
  if (meaning.kind === 'cash') return [caption, String(meaning.amount), color];
  if (meaning.kind === 'spins') return [caption, String(meaning.spins), color];
  return [caption, meaning.kind === 'custom' || meaning.kind === 'prize' ? value : '0', color];
}
