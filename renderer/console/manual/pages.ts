// The manual is built into the console, so it needs no network. Each page is fetched only when it is opened.

const PAGES = import.meta.glob<string>(['../../../docs/**/*.md', '../../../CHANGELOG.md'], {
  import: 'default',
});
const PICTURES = import.meta.glob<string>('../../../docs/pictures/*', { eager: true, import: 'default' });

/** Never fetched. An address of the usual kind lets the browser resolve the pages' links. */
export const CONTENTS = new URL('https://manual.invalid/docs/README.md');

const fileOf = ({ pathname }: URL): string => `../../..${pathname}`;

/** A page, with its links made absolute and its pictures found. An unknown one gives the contents. */
export async function pageAt(address: URL): Promise<DocumentFragment> {
  const load = PAGES[fileOf(address)];
  if (!load) return pageAt(CONTENTS);
  const { content } = Object.assign(document.createElement('template'), { innerHTML: await load() });
  for (const picture of content.querySelectorAll('img'))
    picture.src = PICTURES[fileOf(new URL(picture.getAttribute('src') ?? '', address))] ?? '';
  for (const link of content.querySelectorAll('a')) {
    const target = new URL(link.getAttribute('href') ?? '', address);
    if (target.origin === CONTENTS.origin && fileOf(target) in PAGES) link.href = target.href;
    // The console opens nothing outside itself, so the reader is given the address.
    else
      link.replaceWith(
        target.origin === CONTENTS.origin ? link.textContent : `${link.textContent} (${target.href})`,
      );
  }
  return content;
}
