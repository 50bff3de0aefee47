import type { Look } from '@shared/protocol/presentation';
import { variablesOf } from '@shared/kit/themes';
import { setLocale } from '@shared/kit/locale';
import { wearFonts } from './fonts';

let rule: CSSStyleRule | undefined;

/**
 * The CSS rule that holds the theme. It follows the app's own rules but has no specificity, so a user's style
 * sheet still wins.
 */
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
