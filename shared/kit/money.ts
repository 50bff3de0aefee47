/** Grouped by hand: the screens must not change with the computer's locale. */
export function formatNumber(value: number): string {
  return value < 1000
    ? String(value)
    : `${formatNumber(Math.floor(value / 1000))},${String(value % 1000).padStart(3, '0')}`;
}

export function formatMoney(value: number): string {
  return `$${formatNumber(value)}`;
}

/** A sign, perhaps with its country's letters, or a currency's code or short name. Cents are no whole amount. */
const CURRENCY = String.raw`[a-z]{0,3}(?![¢￠])\p{Sc}|r(?=\s*\d)|usd|eur|gbp|chf|cad|aud|nzd|jpy|cny|inr|sek|nok|dkk|pln|czk|huf|zar|brl|mxn|euros?|dollars?|pounds?|kr\.?|fr\.?|rs\.?|zł|kč`;
/** In threes by one mark throughout, or as in India. */
const DIGITS = String.raw`\d+|[1-9]\d{0,2}(?<mark>[,.'’ \u00a0\u202f])\d{3}(?:\k<mark>\d{3})*|\d{1,3}(?:,\d{3})+|[1-9]\d?(?:,\d\d)+,\d{3}`;
const NO_CENTS = String.raw`\.00?|,00|[.,][-–]`;
const AMOUNT = new RegExp(
  String.raw`^(?:(?<before>${CURRENCY})\s*)?(?<digits>${DIGITS})(?:${NO_CENTS})?(?:\s*(?<after>${CURRENCY}))?$`,
  'iu',
);

/** Reads a whole amount in any currency and grouping, such as `1100`, `$1,100.00` or `1.100 €`. */
export function parseAmount(text: string): number | undefined {
  // With nothing else to go by, 1.250 could as well be one and a quarter.
  if (/^\d+\.\d{3}$/.test(text.trim())) return undefined;
  const digits = AMOUNT.exec(text.trim())?.groups?.digits;
  return digits === undefined ? undefined : Number(digits.replace(/\D/g, ''));
}

/** Whether it is an amount that names its currency. */
export function isMoney(text: string): boolean {
  const { before, after } = AMOUNT.exec(text.trim())?.groups ?? {};
  return (before ?? after) !== undefined;
}

export function plural(count: number, noun: string): string {
  return `${formatNumber(count)} ${noun}${count === 1 ? '' : 's'}`;
}

export function formatScore(score: number, inMoney: boolean): string {
  return inMoney ? formatMoney(score) : formatNumber(score);
}
