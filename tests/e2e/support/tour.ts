import { type Browser, expect, type Page } from '@playwright/test';
import type { Remote } from '../../../scripts/driver';

/** A stop on the tour: keys to press, or a command to run. */
type Move = string | [id: string, args?: object];

const start = (game: string, mode: string, names: string[], options = {}): Move => [
  'show.new',
  { game, mode, setup: { names, options } },
];
const guess = (text: string): Move => ['word.enter', { text }];

/** Every kind of screen of every game, with a seed of 7. */
const toursOf = (names: string[]): Record<string, Move[]> => ({
  'whammy, by hand': [
    start('whammy', 'manual', names.slice(0, 3)),
    'Alt+O B , Z Alt+2',
    'Y 1 Ctrl+Q',
    'P 2 Ctrl+F3 Ctrl+Z',
    'Q Y V',
    ['winner.declare', { player: 2 }],
  ],
  'whammy, refereed': [
    start('whammy', 'referee', names.slice(0, 3), { target: 9000 }),
    'W',
    'Enter',
    start('whammy', 'referee', names.slice(0, 3)),
    'S S S Enter',
    'Enter',
    'F11',
    '7 8',
    '9 Enter',
    'W',
  ],
  jottomania: [
    start('jottomania', 'solo', names.slice(0, 1)),
    'Enter',
    guess('GRITS'),
    guess('MOUND'),
    'F5',
    start('jottomania', 'tournament', names),
    'Enter Space',
    start('jottomania', 'tournament', names.slice(0, 2)),
    'Enter /',
    guess('GRITS'),
    ['ruling.solved'],
  ],
  'question time': [
    start('question-time', 'solo', names.slice(0, 1), { arrowTop: 30 }),
    'I',
    'I Enter',
    '1 P',
    ['records'],
  ],
  "don't go to jail": [start('dont-go-to-jail', 'versus', names.slice(0, 2)), 'H', 'H 5', '7', 'B'],
  'tik-tak-kno': [start('tik-tak-kno', 'two-player', names.slice(0, 2)), 'Enter', 'Enter', 'Y', 'I'],
  'clue grid': [
    start('clue-grid', 'standard', names, { wagers: false, boardMinutes: 9 }),
    'I',
    'Enter',
    '1 1 Space',
    '2 N 1',
    'Y',
    'Enter',
    ['board.end'],
    'Enter',
    ['board.end'],
    'Enter',
    ['clue.stake', { player: 1, amount: 100 }],
    'Enter',
    'Enter',
    'Y',
  ],
  'top answers': [
    start('top-answers', 'teams', names.slice(0, 2), { rounds: [2], fastRound: true }),
    'I',
    'Enter',
    'ArrowLeft 1',
    'Y X',
    'X X',
    '2',
    'G',
    'Enter',
    '1 1 1 1 1 Enter',
  ],
  'the shell': [['evening.standings'], ['winnings.show'], ['holding']],
});

export interface Text {
  text: string;
  /** In pixels of the page. */
  size: number;
  /** It reaches past the window. */
  overflows: boolean;
}

/** All that can be read on a page. */
export function textsOn(page: Page): Promise<Text[]> {
  return page.evaluate(() => {
    for (const animation of document.getAnimations())
      if (animation.effect!.getComputedTiming().endTime !== Infinity) animation.finish();
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const found = [];
    while (walker.nextNode()) {
      const { parentElement: parent, textContent } = walker.currentNode;
      if (
        !textContent!.trim() ||
        !parent!.checkVisibility({ visibilityProperty: true }) ||
        parent!.closest('[aria-hidden=true]')
      )
        continue;
      const range = document.createRange();
      range.selectNode(walker.currentNode);
      const isDrawn = parent instanceof SVGElement;
      const { left, right } = range.getBoundingClientRect();
      found.push({
        text: textContent!.trim(),
        size: isDrawn ? Infinity : parseFloat(getComputedStyle(parent!).fontSize) * parent!.currentCSSZoom,
        overflows: !isDrawn && (left < 0 || right > innerWidth),
      });
    }
    return found;
  });
}

/** Takes the audience's screens and a phone through every game, and has them looked at after each move. */
export async function tour(
  browser: Browser,
  {
    address,
    remote,
    seatToken,
  }: { address: string; remote: Remote; seatToken: (seat: number) => Promise<string> },
  names: string[],
  look: (texts: Text[], where: string, isPhone: boolean) => void,
) {
  const pages = new Map<string, Page>();
  for (const name of ['board', 'scoreboard', 'monitor', 'strip']) {
    pages.set(name, await browser.newPage({ viewport: { width: 1920, height: 1080 } }));
    await pages.get(name)!.goto(`${address}/${name}`);
    await pages.get(name)!.locator('[data-screen]').waitFor({ state: 'attached' });
  }
  pages.set('phone', await browser.newPage({ viewport: { width: 320, height: 568 } }));
  await remote.run('settings.change', { reducedFlashing: true });
  let scanned = '';
  for (const [game, moves] of Object.entries(toursOf(names))) {
    for (const move of moves) {
      await (typeof move === 'string' ? remote.keys(move) : remote.run(move[0], move[1]));
      const phone = pages.get('phone')!;
      const link = `${address}/play#${await seatToken(1)}`;
      if (link !== scanned) {
        scanned = link;
        await phone.goto('about:blank');
        await phone.goto(link);
        await expect(phone.locator('[data-seat]')).toBeVisible();
      }
      for (const [name, page] of pages) {
        await page.evaluate(
          () => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))),
        );
        look(
          await textsOn(page),
          `${name} of ${game}, after ${JSON.stringify(move).slice(0, 50)}`,
          name === 'phone',
        );
      }
    }
  }
}
