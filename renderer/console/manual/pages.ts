// The manual is built into the console, so it needs no network. Each page is fetched only when it is opened.

const PAGES = import.meta.glob<string>(['../../../docs/**/*.md', '../../../CHANGELOG.md'], {
  import: 'default',
});
const PICTURES = import.meta.glob<string>('../../../docs/pictures/*', { eager: true, import: 'default' });

/** The address of the contents page. It is never fetched, but lets the browser resolve the manual's relative links. */
export const CONTENTS = new URL('https://manual.invalid/docs/README.md');

const fileOf = ({ pathname }: URL): string => `../../..${pathname}`;

/** Returns a page with its links and pictures resolved. For an unknown address, returns the contents page. */
export async function pageAt(address: URL): Promise<DocumentFragment> {
  const load = PAGES[fileOf(address)];
  if (!load) return pageAt(CONTENTS);
  const { content } = Object.assign(document.createElement('template'), { innerHTML: await load() });
  for (const picture of content.querySelectorAll('img'))
    picture.src = PICTURES[fileOf(new URL(picture.getAttribute('src') ?? '', address))] ?? '';
  for (const link of content.querySelectorAll('a')) {
    const target = new URL(link.getAttribute('href') ?? '', address);
    if (target.origin === CONTENTS.origin && fileOf(target) in PAGES) link.href = target.href;
    // The console can't open links outside the manual, so they become text. A web link also shows its address.
    else
      link.replaceWith(
        target.origin === CONTENTS.origin ? link.textContent : `${link.textContent} (${target.href})`,
      );
  }
  return content;
}
