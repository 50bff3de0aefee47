/** How the audience is spoken to. */
export interface Locale {
  /** A BCP 47 tag. */
  language: string;
  /** An ISO 4217 code, or `points`. */
  currency: string;
  /** Whatever is not said as in the catalogue's English, by key. */
  words: Readonly<Record<string, string>>;
}

export const USUAL_LOCALE: Locale = { language: 'en', currency: 'USD', words: {} };

// A process has one audience, and every view and screen writes money, so this is not handed to each.
let current = USUAL_LOCALE;

export function locale(): Locale {
  return current;
}

export function setLocale(chosen: Locale): void {
  current = chosen;
}
