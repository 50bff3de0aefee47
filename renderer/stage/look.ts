import type { Colors } from '@shared/kit/colors';

/** Under other names than those that the screens use, so that a style sheet of the user's can still set those. */
export function wearColors(colors: Colors): void {
  for (const [name, color] of Object.entries(colors) as [string, string][])
    document.documentElement.style.setProperty(`--show-${name}`, color);
}
