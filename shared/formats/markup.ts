import { Parser } from 'htmlparser2';
import { withLinesTidied } from './table';

const PLAIN = '0123456789+-()n';
const SCRIPTS: Record<string, { letters: string; mark: string }> = {
  sup: { letters: '⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁽⁾ⁿ', mark: '^' },
  sub: { letters: '₀₁₂₃₄₅₆₇₈₉₊₋₍₎ₙ', mark: '' },
};
export const BLOCK_TAG = /^(p|div|br|li|tr|h[1-6]|blockquote|pre|d[dt])$/;
export const UNSEEN_TAG = /^(script|style|title)$/;
const KNOWN_TAG =
  /^(a|b|i|u|s|em|strong|span|font|sub|sup|small|big|mark|code|cite|q|ul|ol|img|table|t[bdh]\w*)$/;
const ENTITY = /&(#\d+|#x[\da-f]+|[a-z]{2,8}\d?);/i;

/** Keeps superscripts and subscripts, since 10² is not 102. Ordinal endings such as "th" are left plain. */
export function scripted(text: string, tag: string | undefined): string {
  const script = SCRIPTS[tag ?? ''];
  if (!script || /^(st|nd|rd|th|e|er|ème)?$/.test(text.trim())) return text;
  const letters = Array.from(text, (letter) => script.letters[PLAIN.indexOf(letter)]);
  return letters.every(Boolean) ? letters.join('') : script.mark + text;
}

/** Returns the text that a browser would show, one line per paragraph. Unknown tags are kept, as the author typed them. */
export function textOfHtml(html: string): string {
  const open: string[] = [];
  let text = '';
  const parser: Parser = new Parser({
    onopentag(tag) {
      open.push(tag);
      if (BLOCK_TAG.test(tag)) text += '\n';
      else if (!KNOWN_TAG.test(tag) && !UNSEEN_TAG.test(tag) && !tag.includes(':'))
        text += html.slice(parser.startIndex, parser.endIndex + 1);
    },
    ontext(more) {
      if (!UNSEEN_TAG.test(open.at(-1) ?? '')) text += scripted(more.replace(/\s+/g, ' '), open.at(-1));
    },
    onclosetag(tag) {
      open.pop();
      text += BLOCK_TAG.test(tag) ? '\n' : /^t[dh]$/.test(tag) ? ' ' : '';
    },
  });
  parser.end(html);
  return withLinesTidied(text.replace(/\n +/g, '\n'));
}

/** True if the text looks like HTML: it has words inside a pair of tags, a `<br>` after a word, or an entity among words. */
export function hasMarkup(text: string): boolean {
  if (!/[<&]/.test(text)) return false;
  return (
    /<(b|i|u|p|em|strong|span|font|div|a|sub|sup)( [^<>]{0,200})?>[^<>]{1,1000}<\/\1>|\S<br ?\/?>/i.test(
      text,
    ) ||
    (ENTITY.test(text) && text.replace(ENTITY, '').trim() !== '')
  );
}
