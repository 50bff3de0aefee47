import { setTimeout as pause } from 'node:timers/promises';
import { launchBrowser } from '../clients';
import { TOKEN } from '../driver';
import type { Scene } from './shoot';

const NAMES = ['Ann', 'The Wednesday Supper Club', 'Cy'];
const PAGES: Record<string, [path: string, width: number, height: number]> = {
  prompter: ['prompter?', 1280, 720],
  cues: ['crew?', 1280, 720],
  lectern: ['lectern/2?', 800, 480],
  'lectern-tall': ['lectern/1?', 480, 800],
  lecterns: ['lecterns?seats=4&', 1920, 540],
  wall: ['board?', 1920, 540],
  tall: ['board?', 540, 960],
};

export const CREW_SCENE: Scene = {
  async play(shoot) {
    const { remote } = shoot;
    const browser = await launchBrowser();
    const page = await browser.newPage();
    const snapAll = async (moment: string): Promise<void> => {
      for (const [name, [path, width, height]] of Object.entries(PAGES)) {
        await page.setViewportSize({ width, height });
        await page.goto(`${remote.address}/${path}token=${TOKEN}`);
        await pause(900);
        await shoot.save(`crew-${name}-${moment}`, page);
      }
    };
    await remote.run('people.add', { names: NAMES });
    await remote.run('network.public', { url: 'https://quiz.example.org' });
    for (const item of [
      { kind: 'game', game: 'clue-grid', mode: 'standard', options: { wagers: false, buzzSeconds: 0 } },
      { kind: 'break' },
      { kind: 'game', game: 'whammy', mode: 'manual', minutes: 20 },
      { kind: 'standings' },
    ])
      await remote.run('order.add', { item });
    await remote.run('order.next');
    await remote.run('crowd.open');
    await remote.keys('1 3 Space 1 N 2');
    await remote.run('presenter.tell', { text: 'Two minutes to the break' });
    await snapAll('clue');

    await remote.run('presenter.tell', { text: '' });
    for (const _item of [1, 2]) await remote.run('order.next');
    await remote.run('score.set', { player: 2, amount: 12_500 });
    await remote.keys('Alt+2 Alt+2');
    await snapAll('whammy');
    await browser.close();

    for (const screen of ['lectern/1', 'prompter']) await remote.run('output.add', { screen });
    await remote.run('displays');
    await shoot.snap('crew-screens', ['console']);
    await remote.run('manual');
    await shoot.snap('help', ['console'], 800);
    await remote.run('displays');
    await remote.run('displays.test');
    await shoot.snap('test-card', ['board'], 400);
    await remote.run('remote');
    await (
      await shoot.app.page('console')
    )
      .getByRole('button', { name: 'Tell the presenter' })
      .scrollIntoViewIfNeeded();
    await shoot.snap('crew-links', ['console'], 400);
  },
};
