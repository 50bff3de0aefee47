import { existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { htmlOf } from '../../scripts/manual-pages';
import { manualPageFor } from '../../shared/desk/manual';
import { GAMES } from '../../shared/games';
import { appOn } from '../support/app';
import { ROOT } from '../support/files';

const filesIn = (folder: string, kind: RegExp) =>
  readdirSync(path.join(ROOT, folder), { recursive: true })
    .filter((name) => kind.test(name))
    .map((name) => path.join(ROOT, folder, name));
const read = (file: string) => readFileSync(file, 'utf8');
const PAGES = [...filesIn('docs', /\.md$/), path.join(ROOT, 'README.md'), path.join(ROOT, 'CHANGELOG.md')];
const linksIn = (page: string) =>
  [...htmlOf(read(page)).matchAll(/(?:href|src)="(?!https?:)([^"]+)"/g)].map(([, link]) => link);

function leadsSomewhere(link: string, from: string) {
  const [name, anchor] = link.split('#');
  const file = name ? path.resolve(path.dirname(from), name) : from;
  return existsSync(file) && (!anchor || htmlOf(read(file)).includes(`id="${anchor}"`));
}

test('every link and picture leads somewhere, and every page and picture is led to', () => {
  const links = PAGES.flatMap((page) => linksIn(page).map((link) => [link, page]));
  expect(links.filter(([link, page]) => !leadsSomewhere(link, page))).toEqual([]);
  const reached = new Set(links.map(([link, page]) => path.resolve(path.dirname(page), link.split('#')[0])));
  expect(filesIn('docs', /\.\w+$/).filter((file) => !reached.has(file))).toEqual([]);
});

test("each name in bold in a host's pages is one that the program shows", () => {
  const source = ['renderer', 'shared', 'electron']
    .flatMap((folder) => filesIn(folder, /\.tsx?$/))
    .map(read)
    .join(' ')
    .replaceAll(/\s+/g, ' ');
  const names = PAGES.filter((page) => /guides|games|reference/.test(path.relative(ROOT, page))).flatMap(
    (page) => [...read(page).matchAll(/\*\*(.+?)\*\*/g)].map(([, name]) => name),
  );
  expect(names.length).toBeGreaterThan(200);
  expect([...new Set(names)].filter((name) => !source.includes(name))).toEqual([]);
});

test('Help has a page for each game, and for each page of the console', () => {
  const { table } = appOn().loop.dispatcher;
  const panels = table.commands.flatMap(({ panel }) => panel ?? []).filter((panel) => panel !== 'manual');
  expect(panels.length).toBeGreaterThan(15);
  const pages = [
    ...panels.map((panel) => manualPageFor({ panel, game: 'whammy', isByHand: true, isCovered: false })),
    ...GAMES.map(({ id }) => manualPageFor({ panel: null, game: id, isByHand: false, isCovered: false })),
  ];
  expect(pages.filter((page) => !leadsSomewhere(page, path.join(ROOT, 'docs/README.md')))).toEqual([]);
});
