import type { Chord } from './chords';

const NUMBER_ROW = '1234567890-=';

/**
 * Adds a second chord for keys that some hosts can't press: a Mac's function keys need Fn, and a browser keeps Ctrl+W,
 * Ctrl+T and Ctrl+N. A digit that `picks` a choice also gets its keypad key. A digit that changes a score doesn't,
 * since the keypad doubles as arrow keys.
 */
export function withSecondChords(keys: readonly Chord[], picks: boolean): readonly Chord[] {
  const [only = '', ...others] = keys;
  if (others.length > 0) return keys;
  const [, shift = '', number] = /^(Shift\+)?F(\d+)$/.exec(only) ?? [];
  if (number) return [only, `Ctrl+Alt+${shift}${NUMBER_ROW.charAt(Number(number) - 1)}`];
  if (/^Ctrl\+[WTN]$/.test(only)) return [only, `Alt+Shift+${only.slice(-1)}`];
  return picks && /^\d$/.test(only) ? [only, `Numpad${only}`] : keys;
}
