/** How the audience is spoken to. */
export interface Locale {
  /** A BCP 47 tag. */
  language: string;
  /** An ISO 4217 code, or `points`. */
  currency: string;
  /** The messages that differ from the catalogue's English, by key. */
  words: Readonly<Record<string, string>>;
}

/** The languages other than English. Each has a file in data/languages. */
export const TRANSLATED = ['fr', 'de', 'es'];

export const POINTS = 'points';

export const USUAL_LOCALE: Locale = { language: 'en', currency: 'USD', words: {} };

// The locale is global, because a process has one audience and nearly every view and screen needs it.
let current = USUAL_LOCALE;

export function locale(): Locale {
  return current;
}

export function setLocale(chosen: Locale): void {
  current = chosen;
}

/** `fr` for `fr-CA`: words go by this, and numbers by the whole tag. */
export function tongueOf(language: string): string {
  return language.replace(/-.*/, '');
}

/** A tag as Intl spells it, if numbers can be written in it. */
export function readLanguage(text: string): string | undefined {
  try {
    return Intl.NumberFormat.supportedLocalesOf(text.trim().replace('_', '-'))[0];
  } catch {
    return undefined;
  }
}

export function readCurrency(text: string): string | undefined {
  return [POINTS, ...Intl.supportedValuesOf('currency')].find(
    (code) => code.toLowerCase() === text.trim().toLowerCase(),
  );
}
