import { common } from './common-words';
import { locale, type Locale, POINTS } from './locale';

interface Format {
  intl: Intl.NumberFormat;
  /** Intl is slow, and every step words the same few amounts again. */
  written: Map<number, string>;
}

const MOST_REMEMBERED = 10_000;
const formats: Record<string, Record<string, Format>> = {};

function formatOf(language: string, currency = ''): Format {
  return ((formats[language] ??= {})[currency] ??= {
    intl: new Intl.NumberFormat(
      language,
      currency === ''
        ? {}
        : {
            style: 'currency',
            currency,
            currencyDisplay: 'narrowSymbol',
            minimumFractionDigits: 0,
            maximumFractionDigits: 0,
          },
    ),
    written: new Map(),
  });
}

function write(value: number, { intl, written }: Format): string {
  const known = written.get(value);
  if (known !== undefined) return known;
  if (written.size >= MOST_REMEMBERED) written.clear();
  // A map takes -0 for 0, and Intl would give it a sign.
  const text = intl.format(value === 0 ? 0 : value);
  written.set(value, text);
  return text;
}

/** In the show's language, and never the computer's. */
export function formatNumber(value: number): string {
  return write(value, formatOf(locale().language));
}

export function formatMoney(value: number): string {
  return formatMoneyIn(locale(), value);
}

export function formatMoneyIn({ language, currency }: Omit<Locale, 'words'>, value: number): string {
  return currency === POINTS
    ? common('inPoints', { amount: formatNumber(value) })
    : write(value, formatOf(language, currency));
}

/** For coins and money bags. */
export function currencySign(): string {
  const { language, currency } = locale();
  return (
    (currency !== POINTS &&
      formatOf(language, currency)
        .intl.formatToParts(1)
        .find(({ type }) => type === 'currency')?.value) ||
    '★'
  );
}

/** As files and the API write an amount, whatever the show's money is. */
export function dollarCaption(value: number): string {
  return write(value, formatOf('en', 'USD'));
}

/** Matches a currency sign, perhaps with its country's letters, or a code or short name. The cent sign is excluded. */
const CURRENCY = String.raw`[a-z]{0,3}(?![¢￠])\p{Sc}|r(?=\s*\d)|usd|eur|gbp|chf|cad|aud|nzd|jpy|cny|inr|sek|nok|dkk|pln|czk|huf|zar|brl|mxn|euros?|dollars?|pounds?|kr\.?|fr\.?|rs\.?|zł|kč`;
/** Matches digits, which may be grouped in threes by one separator throughout, or in the Indian way. */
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

export function formatPercent(share: number, digits = 1): string {
  return share.toLocaleString(locale().language, {
    style: 'percent',
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
  });
}

/** Rounds to a whole percentage. Only a certainty reads as 0 or 100. */
export function formatLikelihood(chance: number): string {
  if (chance > 0 && chance < 0.01) return `<${formatPercent(0.01, 0)}`;
  return chance > 0.99 && chance < 1 ? `>${formatPercent(0.99, 0)}` : formatPercent(chance, 0);
}
