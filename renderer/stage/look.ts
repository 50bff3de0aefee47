import type { Look } from '@shared/protocol/presentation';
import { variablesOf } from '@shared/kit/themes';
import { setLocale } from '@shared/kit/locale';
import { wearFonts } from './fonts';

let rule: CSSStyleRule | undefined;

/** A rule of no weight, after ours: so it sets the theme, and a style sheet of the user's still has the last word. */
function themeRule(): CSSStyleRule {
  const sheet = document.styleSheets[document.styleSheets.length - 1] as CSSStyleSheet;
  return (rule ??= sheet.cssRules[
    sheet.insertRule(':where(:root) {}', sheet.cssRules.length)
  ] as CSSStyleRule);
}

/** Gives this page the show's theme, fonts, language and money. */
export function wearLook({ dress, fonts, locale }: Look): void {
  const { style } = themeRule();
  style.cssText = '';
  for (const [name, value] of Object.entries(variablesOf(dress))) style.setProperty(`--${name}`, value);
  wearFonts(fonts);
  setLocale(locale);
  if (!/^\/(console|host)$/.test(location.pathname)) document.documentElement.lang = locale.language;
}
