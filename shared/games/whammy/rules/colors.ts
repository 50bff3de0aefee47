export const COLORS = {
  YELLOW: '#ffd21f',
  RED: '#e81c2e',
  GREEN: '#16b84e',
  PURPLE: '#8e2de2',
  BLUE: '#1463ff',
  AQUA: '#00c8d7',
} as const;

export const PRIZE_COLOR = '#008040';

// TURQUISE is how the original program spelt it.
const BY_NAME = new Map<string, string>([
  ...Object.entries(COLORS),
  ...['CYAN', 'TURQUOISE', 'TURQUISE'].map((name) => [name, COLORS.AQUA] as const),
]);

export const COLOR_CHOICES = `${Object.keys(COLORS).join(', ')} or #RRGGBB`;

/** A colour's name or `#RRGGBB`, as lower-case `#rrggbb`. */
export function parseColor(text: string): string | undefined {
  return /^#[\da-f]{6}$/i.test(text) ? text.toLowerCase() : BY_NAME.get(text.toUpperCase());
}

/** Formats a colour for a file, using its name if it has one. */
export function writeColor(color: string): string {
  return Object.entries(COLORS).find(([, hex]) => hex === color)?.[0] ?? color.toUpperCase();
}
