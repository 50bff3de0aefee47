import { range } from 'es-toolkit';
import { setTimeout as pause } from 'node:timers/promises';
import type { GridView } from '../../shared/games/clue-grid/views';
import type { ScreenName } from '../../shared/protocol/outputs';
import type { Scene } from './shoot';
import { launchBrowser, PHONE, seatCode } from '../clients';
import { TOKEN } from '../driver';

const SMALL_BOARD = [
  'Round,Category,Value,Clue,Answer,Wager',
  '1,Rivers of the World and Where They End,100,This river runs through Cairo,The Nile,',
  '1,Rivers of the World and Where They End,200,This river runs through Vienna and Budapest,The Danube,yes',
  '1,Cheese,100,This Greek cheese is kept in brine,Feta,',
  '1,Cheese,200,This Dutch cheese comes in red wax,Edam,',
  'Final,The Solar System,,This planet has a day that is longer than its year,Venus,',
].join('\n');
const NAMES = ['Ann', 'Bob', 'The Wednesday Evening Quiz and Pie Club!', 'Di', 'Ed', 'Flo'];

export const CLUE_GRID_SCENE: Scene = {
  args: ['--game', 'clue-grid'],
  async play(shoot) {
    const { remote, app } = shoot;
    const snap = (name: string, others: ScreenName[] = [], afterMs = 900): Promise<void> =>
      shoot.snap(`clue-grid-${name}`, ['board', ...others], afterMs);
    const view = (): Promise<GridView> => remote.state<GridView>();

    await remote.run('show.new', { setup: { names: ['Ann', 'Bob', 'Cy'], options: { wagers: false } } });
    const browser = await launchBrowser();
    const phone = await browser.newPage({ ...PHONE, viewport: { width: 320, height: 568 } });
    const card = await browser.newPage({ viewport: { width: 1024, height: 768 } });
    await phone.goto(`${remote.address}/play#${await seatCode(remote, 1)}`);
    await card.goto(`${remote.address}/host?token=${TOKEN}`);
    const snapBrowsers = async (name: string): Promise<void> => {
      await pause(500);
      await shoot.save(`clue-grid-phone-${name}`, phone);
      await shoot.save(`clue-grid-card-${name}`, card);
    };
    await snap('ready');
    await remote.keys('Enter');
    for (const category of range(1, 5))
      await remote.keys(`${category} ${category} Space ${1 + (category % 2)} Y Enter`);
    await snapBrowsers('picking');
    await remote.keys('5');
    await snap('picking', ['console', 'scoreboard'], 1500);
    await remote.keys('3 Space');
    await snap('armed', ['console']);
    await remote.keys('3 N 1');
    await snap('answering', ['console']);
    await snapBrowsers('answering');
    await remote.keys('Y');
    await snap('judged');
    await remote.run('screen.one');
    await remote.keys('Enter');
    await shoot.snap('clue-grid-one-screen', ['console']);
    await remote.run('screen.one');

    await remote.run('show.new', { setup: { names: NAMES, options: { boardMinutes: 5 } } });
    await shoot.load('board.csv', SMALL_BOARD);
    await remote.keys('Enter');
    await snap('small', [], 1500);
    await remote.keys('1 2');
    await snap('wager', ['console']);
    await remote.run('clue.stake', { player: 1, amount: 150 });
    await remote.keys('Y 1 1 Space 3 Y 2 1 Space 4 N 2 Y 2 2 P Enter');
    await remote.run('seat.type', { player: 3, text: '100' });
    await snap('stakes', ['console']);
    await snapBrowsers('stakes');
    await browser.close();
    await remote.keys('Enter');
    await remote.run('seat.type', { player: 3, text: 'Venus' });
    await snap('writing');
    await remote.keys('Enter Enter Enter Enter Enter');
    await snap('written', ['console']);
    await remote.keys('Y');
    await snap('ruled');
    while ((await view()).phase !== 'over') await remote.keys('Enter');
    await snap('won');

    const operator = await app.page('console');
    await remote.run('settings.change', { theme: 'bright', language: 'de', currency: 'EUR' });
    await remote.run('plan.air');
    await remote.keys('Enter Enter');
    await snap('german', [], 1800);
    await remote.run('editor');
    await operator.getByRole('button', { name: /^Edit.* board\.csv/ }).click();
    await pause(800);
    await shoot.save('console-clue-grid-editor', operator);
  },
};
