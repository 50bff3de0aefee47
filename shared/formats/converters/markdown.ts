import MarkdownIt from 'markdown-it';
import { LIMITS } from '../../limits';
import type { Content } from '../content';
import { hasMarkup, textOfHtml } from '../markup';
import { checkCount } from '../problems';
import { readPage } from './page';

export function readMarkdown(text: string): Content {
  checkCount(text, /\n/g, LIMITS.documentParts, 'lines');
  // With HTML off, a tag that a question asks about stays as it was typed.
  const markdown = new MarkdownIt({ html: false, breaks: true });
  const tokens = markdown.parse(text, {});
  for (const token of tokens) {
    if (token.map) token.attrSet('data-line', String(token.map[0] + 1));
    // An answer list at the end refers to the numbers as typed, which may differ from those a browser would show.
    if (token.type === 'list_item_open' && token.info) token.attrSet('value', token.info);
  }
  const page = readPage(markdown.renderer.render(tokens, markdown.options, {}));
  const lines = page.lines?.map((line) =>
    hasMarkup(line.text) ? { ...line, text: textOfHtml(line.text) } : line,
  );
  return { ...page, lines };
}
