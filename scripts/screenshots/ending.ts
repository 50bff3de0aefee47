import { copyFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { at } from '@shared/lists';
import { ROLL_MS } from '@shared/protocol/draws';
import { makeFolder } from '../../electron/storage/make-folder';
import { launchBrowser, PHONE } from '../clients';
import { TOKEN } from '../driver';
import { FOLDER, type Scene, type Shoot } from './shoot';

const PEOPLE = ['Red', 'The Wednesday Night Quiz and Supper Club', 'Gold', 'Teal', 'Indigo', 'Olive'];
const HAMPER = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 120 90"><path d="M25 40a35 35 0 0 1 70 0" fill="none" stroke="#c9905a" stroke-width="7"/><circle cx="45" cy="38" r="14" fill="#ff5a4d"/><circle cx="72" cy="36" r="16" fill="#8bd42a"/><path d="M8 40h104L98 86H22z" fill="#c9905a"/></svg>`;

/** Plays a manual game. Each number in `totals` is the new total of the next player in turn. */
async function play({ remote }: Shoot, names: string[], totals: number[]): Promise<void> {
  await remote.run('show.new', { game: 'whammy', mode: 'manual', setup: { names } });
  for (const [index, amount] of totals.entries())
    await remote.run('score.set', { player: 1 + (index % names.length), amount });
  const last = totals.slice(-names.length);
  await remote.run('winner.declare', { player: 1 + last.indexOf(Math.max(...last)) });
}

export const ENDING_SCENE: Scene = {
  args: ['--evening', 'Tuesdays at the Lion'],
  async play(shoot) {
    const { remote, app } = shoot;
    const browser = await launchBrowser();
    const operator = await app.page('console');
    await remote.run('people.add', { names: PEOPLE });
    await play(shoot, PEOPLE.slice(0, 5), [500, 400, 300, 200, 100]);
    await remote.run('evening.new', { confirm: true });

    await shoot.load(
      'prizes.csv',
      'Prize,Value,Quantity\nHamper,40,1\nBottle of wine,12,3\nDinner for two at the Lion,80,1',
    );
    makeFolder(path.join(app.dataDir, 'pictures'));
    writeFileSync(path.join(app.dataDir, 'pictures/hamper.svg'), HAMPER);
    await remote.run('media.scan');
    await remote.run('evening.points', { points: [5, 3, 1] });
    await play(
      shoot,
      ['Olive', 'Gold', at(PEOPLE, 1)],
      [750, 2500, 1100, 1500, 4200, 2600, 0, 6100, 3100, 2200, 0, 3900, 5400, 1500, 4700],
    );
    await play(shoot, ['Teal', 'Gold', 'Olive'], [500, 900, 100, 2000, 3000, 2500]);

    const prizes = ['Bottle of wine', 'Hamper', 'Dinner for two at the Lion'];
    for (const item of [{ kind: 'draw', prizes }, { kind: 'league' }, { kind: 'winnings' }])
      await remote.run('order.add', { item });
    await remote.run('settings.change', { holdingText: 'SEE YOU NEXT WEEK' });
    await remote.run('order');
    await shoot.snap('draw-plan', ['console'], 600);
    await remote.run('people');
    await operator.getByRole('button', { name: 'Show the code of Olive' }).click();
    const phone = await browser.newPage(PHONE);
    await phone.goto((await operator.locator('[data-link]').getAttribute('data-link')) ?? '');
    const card = await browser.newPage({ viewport: { width: 1024, height: 768 } });
    await card.goto(`${remote.address}/host?token=${TOKEN}`);

    await remote.run('go-live');
    await shoot.snap('draw-ready', ['board']);
    await remote.run('order.step');
    await shoot.snap('draw-rolling', ['board'], 2000);
    await shoot.snap('draw-won', ['board', 'console'], ROLL_MS);
    for (const _prize of prizes.slice(1)) {
      await remote.run('order.step');
      await remote.run('order.step');
      await pause(ROLL_MS + 100);
    }
    await shoot.snap('draw-last', ['board']);
    await remote.run('order.next');
    await shoot.snap('league-movement', ['board']);
    await remote.run('order.next');
    await remote.run('order.step');
    await shoot.snap('podium-third', ['board', 'console']);
    await shoot.save('card-prize-giving', card);
    await remote.run('order.step');
    await remote.run('order.step');
    await shoot.snap('podium', ['board']);
    await shoot.save('phone-final', phone);
    await remote.run('order.step');
    await shoot.snap('real-prizes', ['board']);
    for (const page of ['files.choose', 'winnings', 'look', 'season']) {
      await remote.run(page);
      await shoot.snap(`ending-${page}`, ['console'], 800);
    }

    const host = await browser.newPage({ viewport: { width: 1366, height: 768 } });
    await host.goto(`${remote.address}/console?token=${TOKEN}`);
    const download = async (name: string): Promise<string> => {
      const [file] = await Promise.all([
        host.waitForEvent('download'),
        host.getByRole('button', { name }).click(),
      ]);
      return file.path();
    };
    copyFileSync(await download('Results card…'), path.join(FOLDER, 'results-card.png'));
    await download('Recap as a web page…');
    const recap = await browser.newPage({ viewport: { width: 900, height: 1700 } });
    await recap.goto(pathToFileURL(path.join(app.dataDir, 'Tuesdays at the Lion.html')).href);
    await shoot.save('recap', recap);
    await browser.close();
  },
};
