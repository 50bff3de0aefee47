import type { BrowserContextOptions, Page } from '@playwright/test';
import { range } from 'es-toolkit';
import { setTimeout as pause } from 'node:timers/promises';
import { GAMES } from '../../shared/games';
import { launchBrowser, PHONE, seatCode } from '../clients';
import { TOKEN } from '../driver';
import { type Scene, SETTLED_MS } from './shoot';

const STAGE = { viewport: { width: 1920, height: 1080 } };

export const BROWSERS_SCENE: Scene = {
  args: ['--game', 'whammy', '--mode', 'referee'],
  async play(shoot) {
    const { remote, app } = shoot;
    const browser = await launchBrowser();
    const open = async (route: string, options: BrowserContextOptions): Promise<Page> => {
      const page = await browser.newPage(options);
      await page.goto(remote.address + route);
      return page;
    };
    const save = async (name: string, page: Page): Promise<void> => {
      await pause(SETTLED_MS / 3);
      await shoot.save(`browser-${name}`, page);
    };
    /** Saves the phone's page at the smallest phone size, in landscape and in portrait. */
    const savePhone = async (name: string): Promise<void> => {
      await phone.setViewportSize({ width: 568, height: 320 });
      await save(`${name}-landscape`, phone);
      await phone.setViewportSize({ width: 320, height: 568 });
      await save(name, phone);
    };
    const phone = await open(`/play#${await seatCode(remote, 1)}`, PHONE);
    const card = await open(`/host?token=${TOKEN}`, { viewport: { width: 1024, height: 768 } });
    await remote.run('players.name', { name1: 'Red', name2: 'The Blue Team', name3: 'Green' });
    await savePhone('phone-choices');
    await remote.keys('Enter');
    await save('phone-stop', phone);
    await remote.keys('Ctrl+P S S S Enter');
    await save('phone-wait', phone);
    await remote.keys('Enter');
    await remote.run('buzzer.press', { seat: 2 });
    await remote.run('buzzer.press', { seat: 1 });
    await save('card', card);
    await card.setViewportSize({ width: 390, height: 700 });
    await save('card-phone', card);
    await card.setViewportSize({ width: 1024, height: 768 });
    await remote.keys('7');
    await savePhone('phone-answers');
    await remote.run('holding');
    await save('card-holding', card);
    await remote.run('holding');
    await remote.keys(', , . Z X X W');

    for (const route of ['strip', 'board?transparent', 'board?strip', 'scoreboard?transparent']) {
      const page = await open(`/${route}`, STAGE);
      // Green stands in for the camera.
      const session = await page.context().newCDPSession(page);
      await session.send('Emulation.setDefaultBackgroundColorOverride', { color: { r: 60, g: 130, b: 90 } });
      await save(route.replace('?', '-'), page);
    }
    await remote.run('remote');
    await shoot.snap('remote', ['console'], 500);
    await remote.run('automation.save', { on: 'whammy', deed: { kind: 'scene', scene: 'Red alert' } });
    await remote.run('automation.save', {
      on: 'game.won',
      delayMs: 1500,
      deed: { kind: 'osc', host: '127.0.0.1', port: 53_000, address: '/cue/9/start', values: '{name}' },
    });
    await remote.post('/api/command', { id: 'automation.test', args: { id: 1 } });
    await remote.run('links');
    await shoot.snap('links', ['console'], 500);
    await (await app.page('console')).getByRole('button', { name: 'Add an automation' }).click();
    await shoot.snap('automation', ['console'], 500);
    await remote.run('buzzers');
    await (await app.page('console')).getByRole('button', { name: 'Show the code of seat 2' }).click();
    await shoot.snap('buzzers', ['console'], 500);
    await save('phone-test', phone);
    await remote.run('winner.declare', { player: 1 });
    await remote.run('close');
    await save('phone-winner', phone);
    await save('phone-loser', await open(`/play#${await seatCode(remote, 2)}`, PHONE));
    const strip = await open('/strip', STAGE);
    for (const { id } of GAMES.slice(1)) {
      await remote.run('show.new', { game: id });
      await remote.keys('Enter');
      await pause(SETTLED_MS / 2);
      if (id === 'jottomania')
        for (const text of ['GRITS', 'MOUND', 'PLANK']) await remote.run('word.enter', { text });
      await savePhone(`${id}-phone`);
      for (const [name, page] of Object.entries({ card, strip })) await save(`${id}-${name}`, page);
    }
    await remote.run('people.add', {
      names: [
        'Red',
        'The Blue Team',
        'Green',
        'Gold',
        'Silver',
        'Red',
        ...range(1900).map((index) => `Guest ${index + 1}`),
      ],
    });
    await remote.run('show.new', {
      game: 'whammy',
      setup: { names: ['Gold', 'Green', 'Tin Man'], options: { computers: [false, false, true] } },
    });
    await remote.run('show.new');
    await shoot.snap('next-heat', ['console', 'scoreboard'], 500);
    await save('phone-sitting-out', phone);
    await save('strip-computer', strip);
    await remote.run('people');
    await remote.run('evening.points', { points: [5, 3, 1] });
    await remote.run('evening.standings');
    await (await app.page('console')).getByLabel('Show the code of The Blue Team').click();
    await shoot.snap('evening', ['console', 'scoreboard'], 500);
    await browser.close();
  },
};
