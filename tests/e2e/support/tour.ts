import { type Browser, expect, type Page } from '@playwright/test';
import type { Remote } from '../../../scripts/driver';
import { makeMove, toursOf } from '../../../scripts/tours';

export interface Text {
  text: string;
  /** The font size, in pixels of the page. */
  size: number;
  /** True if the text reaches past the edge of the window. */
  overflows: boolean;
}

/** Returns all the visible text on a page. */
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

/** Takes the audience's screens and a phone through every game, and calls `look` with each one's text after each move. */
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
  const shell = { title: 'the shell', moves: [['evening.standings'], ['winnings.show'], ['holding']] };
  for (const { title: game, moves } of [...toursOf(names), shell]) {
    for (const move of moves) {
      await makeMove(remote, move);
      const phone = pages.get('phone')!;
      // A game for the whole room has no seats.
      const code = await seatToken(1).catch(() => undefined);
      const link = code ? `${address}/play#${code}` : `${address}/join`;
      if (link !== scanned) {
        scanned = link;
        await phone.goto('about:blank');
        await phone.goto(link);
        if (!code) {
          await phone.getByRole('textbox').first().fill('Гость');
          await phone.keyboard.press('Enter');
        }
        await expect(code ? phone.locator('[data-seat]') : phone.getByText('Гость').first()).toBeVisible();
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
