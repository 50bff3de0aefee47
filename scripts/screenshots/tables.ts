import { range } from 'es-toolkit';
import { setTimeout as pause } from 'node:timers/promises';
import { seededRandom } from '../../shared/random';
import { hostViewOf, launchBrowser, PHONE } from '../clients';
import { fillRoom, type PhoneClient } from '../phones';
import type { Scene, Shoot } from './shoot';

const TEAMS = ['Owls', 'Foxes', 'The Wednesday Night Supper Club', 'Moles'];
const NAMES = ['Red', 'Blue', 'Green', 'Gold', 'Silver', 'Maroon', 'Teal', 'Coral', 'Indigo', 'Olive'];

async function playRound({ remote }: Shoot, guests: PhoneClient[], seed: number): Promise<void> {
  const random = seededRandom(seed);
  await remote.run('order.next');
  for (const _question of range(2)) {
    await remote.keys('Enter');
    await pause(400);
    await Promise.all(guests.map((guest) => guest.answer(1 + random(4))));
    await remote.keys('R');
  }
  await remote.keys('Enter');
}

/** A pub quiz of two rounds and a game, and then the next week. */
export const TABLES_SCENE: Scene = {
  async play(shoot) {
    const { remote } = shoot;
    await remote.run('people.add', { names: TEAMS, team: true });
    for (const title of ['Round 1', 'Round 2']) {
      const options = { questions: 2, leaders: false };
      await remote.run('order.add', {
        item: { kind: 'game', game: 'crowd-quiz', mode: 'crowd', title, options },
      });
    }
    await remote.run('crowd.open');
    const guests = await fillRoom(
      remote.address,
      range(24).map((index) => ({
        name: `${NAMES[index % 10]} ${1 + Math.floor(index / 10)}`,
        team: TEAMS[index % 3],
      })),
    );
    for (const seed of [1, 2]) await playRound(shoot, guests, seed);

    const browser = await launchBrowser();
    const phone = await browser.newPage(PHONE);
    await phone.goto(`${remote.address}/join`);
    await phone.getByLabel('Your name').fill('Red 1');
    await phone.getByLabel('Your team').selectOption('Owls');
    await phone.getByRole('button').tap();
    await fillRoom(remote.address, [{ name: 'Analia', team: 'Foxes' }]);
    await shoot.snap('known-name', ['console'], 600);
    await shoot.save('guest-known-name', phone);
    await browser.close();

    await remote.run('people');
    await shoot.snap('people', ['console'], 600);
    const moles = (await hostViewOf(remote)).people.present?.find(({ name }) => name === 'Moles');
    await remote.run('points.add', { id: moles?.id, points: 50 });
    await remote.run('season');
    await remote.run('evening.standings');
    await shoot.snap('team-standings', ['console', 'scoreboard']);
    await remote.run('standings.of', { of: 'people' });
    await shoot.snap('standings', ['console', 'scoreboard']);

    await remote.run('show.new', {
      game: 'press-your-luck',
      mode: 'manual',
      setup: { names: NAMES.slice(0, 3) },
    });
    await remote.run('score.set', { player: 2, amount: 5200 });
    await remote.run('winner.declare', { player: 2 });
    await remote.run('winnings.show');
    await shoot.snap('winnings', ['scoreboard']);
    await remote.run('evening.new', { confirm: true });
    await remote.run('season');
    await remote.run('season.table');
    await (await shoot.app.page('console')).getByText('The season', { exact: true }).click();
    await shoot.snap('league', ['console', 'scoreboard']);
    await (await shoot.app.page('console')).getByRole('button', { name: 'New season…' }).click();
    await shoot.snap('yes-or-no', ['console'], 400);
    await remote.keys('Escape');

    for (const [title, theme] of [
      ['The Winter Gala for the Lifeboat Fund', 'bright'],
      ['Family call', 'eighties'],
    ]) {
      await remote.run('evening.create', { title });
      await remote.run('settings.change', { theme });
    }
    if ((await hostViewOf(remote)).panel !== 'evenings') await remote.run('evenings');
    await shoot.snap('evenings', ['console'], 600);
  },
};
