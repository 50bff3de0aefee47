import { range } from 'es-toolkit';
import { setTimeout as pause } from 'node:timers/promises';
import { teamsInText } from '../../shared/kit/names';
import { seededRandom } from '../../shared/random';
import { launchBrowser, PHONE } from '../clients';
import { fillRoom } from '../phones';
import type { Scene } from './shoot';

const NAMES = [
  'Red',
  'Blue',
  'Green',
  'Gold',
  'Silver',
  'The Magnificent Maroon',
  'Teal',
  'Coral',
  'Indigo',
  'Olive',
];

export const CROWD_SCENE: Scene = {
  args: ['--game', 'crowd-quiz'],
  async play(shoot) {
    const { remote } = shoot;
    const browser = await launchBrowser();
    const phone = await browser.newPage(PHONE);
    const savePhone = async (name: string): Promise<void> => {
      await pause(600);
      await shoot.save(`guest-${name}`, phone);
    };
    await remote.run('crowd.change', { teams: teamsInText('Table 1-6'), speedBonus: true });
    await remote.run('options.set', { options: { questions: 2 } });
    await phone.goto(`${remote.address}/join`);
    await phone.getByLabel('Your name').fill('Violet');
    await phone.getByLabel('Your team').selectOption('Table 2');
    await savePhone('door');
    const guests = await fillRoom(
      remote.address,
      range(60).map((index) => ({
        name: `${NAMES[index % 10]} ${1 + Math.floor(index / 10)}`,
        team: `Table ${1 + (index % 6)}`,
      })),
    );
    await phone.getByRole('button').tap();
    await savePhone('in');
    await shoot.snap('crowd-shut', ['board', 'console']);
    await remote.run('network.public', { url: 'https://quiz.example.org' });
    await shoot.snap('crowd-lobby', ['board', 'console']);

    const random = seededRandom(3);
    const answer = async (choices: number): Promise<void> => {
      await pause(600);
      await Promise.all(
        guests.slice(8).map((guest) => pause(random(1500)).then(() => guest.answer(1 + random(choices)))),
      );
    };
    await remote.keys('Enter');
    await answer(4);
    await savePhone('question');
    await shoot.snap('crowd-question', ['board', 'console'], 0);
    await phone.getByRole('button').first().tap();
    await savePhone('picked');
    await remote.keys('Enter');
    await shoot.snap('crowd-answer', ['board']);
    await savePhone('result');
    await remote.keys('Enter');
    await shoot.snap('crowd-leaders', ['board', 'scoreboard']);
    const stream = await browser.newPage();
    await stream.goto(`${remote.address}/board?strip`);
    await pause(1200);
    await shoot.save('board-crowd-strip', stream);
    await stream.close();
    await remote.keys('Enter R Enter');
    await shoot.snap('crowd-winners', ['board']);
    await remote.run('crowd');
    await shoot.snap('crowd', ['console'], 600);

    await remote.run('show.new', { game: 'press-your-luck' });
    await remote.keys('Ctrl+O');
    await shoot.snap('crowd-holding', ['board'], 600);
    await remote.keys('Ctrl+O');
    await remote.run('show.new', { game: 'whammy', mode: 'referee' });
    await answer(2);
    await savePhone('vote');
    await shoot.snap('crowd-vote', ['scoreboard', 'console'], 0);
    await remote.keys('Enter');
    await shoot.snap('crowd-voted', ['board'], 800);
    await browser.close();
  },
};
