/** Grouped by hand: the screens must not change with the computer's locale. */
export function formatNumber(value: number): string {
  return value < 1000
    ? String(value)
    : `${formatNumber(Math.floor(value / 1000))},${String(value % 1000).padStart(3, '0')}`;
}

export function formatMoney(value: number): string {
  return `$${formatNumber(value)}`;
}

const AMOUNT = /^\$?\s*(\d+|\d{1,3}(?:,\d{3})+|\d{1,3}(?:[ \u00a0\u202f]\d{3})+)(?:\.00?)?$/;

/** Reads a whole amount such as `1100`, `$1,100` or `1100.00`. */
export function parseAmount(text: string): number | undefined {
  const digits = AMOUNT.exec(text.trim())?.[1];
  return digits === undefined ? undefined : Number(digits.replace(/\D/g, ''));
}

export function plural(count: number, noun: string): string {
  return `${formatNumber(count)} ${noun}${count === 1 ? '' : 's'}`;
}

export function formatScore(score: number, isMoney: boolean): string {
  return isMoney ? formatMoney(score) : formatNumber(score);
}
