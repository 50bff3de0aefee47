import MarkdownIt from 'markdown-it';
import type { Plugin } from 'vite';

/** A heading's anchor, as GitHub makes it, so that the same links work there and in the console. */
export function anchorOf(heading: string): string {
  return heading
    .toLowerCase()
    .replaceAll(/[^\p{L}\p{N} _-]/gu, '')
    .replaceAll(' ', '-');
}

export function htmlOf(markdown: string): string {
  const parser = new MarkdownIt();
  const tokens = parser.parse(markdown.replaceAll(/<!--.*?-->/gs, ''), {});
  for (const [index, token] of tokens.entries())
    if (token.type === 'heading_open') token.attrSet('id', anchorOf(tokens[index + 1]?.content ?? ''));
  return parser.renderer.render(tokens, parser.options, {});
}

/** Lets the console import a page of the manual as HTML. */
export const manualPages: Plugin = {
  name: 'manual-pages',
  transform: (source, file) =>
    file.endsWith('.md')
      ? { code: `export default ${JSON.stringify(htmlOf(source))};`, moduleType: 'js' }
      : undefined,
};
