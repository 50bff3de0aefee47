import { range } from 'es-toolkit';
import { setTimeout as pause } from 'node:timers/promises';
import { launchBrowser, PHONE } from '../clients';
import type { ScreenName } from '../../shared/protocol/outputs';
import { fillRoom } from '../phones';
import type { Scene } from './shoot';
import { TOKEN } from '../driver';

const TYPED = [
  'pizza',
  'Pizza!',
  'pizza',
  'curry',
  'Curry',
  'chips',
  'fries',
  'Fish and chips',
  'sushi',
  'pizza',
  'chips',
];

export const TOP_ANSWERS_SCENE: Scene = {
  args: ['--game', 'top-answers'],
  async play(shoot) {
    const { remote } = shoot;
    const snap = (name: string, others: ScreenName[] = [], afterMs = 900): Promise<void> =>
      shoot.snap(`top-answers-${name}`, ['board', ...others], afterMs);

    const options = { rounds: [1, 2], fastRound: true, prize: 'A weekend by the sea' };
    await remote.run('show.new', { setup: { names: ['Owls', 'The Wednesday Supper Club'], options } });
    await remote.run('network.public', { url: 'https://quiz.example.org' });
    await snap('ready');
    await remote.keys('A');
    await remote.run('room.question', { place: 0, text: 'Name your favourite takeaway.' });
    const guests = await fillRoom(
      remote.address,
      range(33).map((guest) => ({ name: `Guest ${guest + 1}` })),
    );
    await pause(600);
    await Promise.all(guests.map((guest, index) => guest.answer({ text: TYPED[index % TYPED.length] })));
    const browser = await launchBrowser();
    const phone = await browser.newPage({ ...PHONE, viewport: { width: 320, height: 568 } });
    await phone.goto(`${remote.address}/join`);
    await phone.getByLabel('Your name').fill('Kim');
    await phone.getByRole('button').tap();
    await snap('asking', ['console']);
    await remote.run('holding');
    await snap('holding');
    await remote.run('holding');
    await shoot.save('top-answers-phone', phone);
    const card = await browser.newPage({ viewport: { width: 1024, height: 768 } });
    await card.goto(`${remote.address}/host?token=${TOKEN}`);
    await remote.keys('Enter K');
    await shoot.snap('top-answers-room', ['console'], 500);
    await remote.keys('Escape Enter');
    await snap('face-off', ['console']);
    await remote.keys('ArrowLeft 3 1 Y X X');
    await snap('strike', [], 400);
    await snap('playing', ['console', 'scoreboard'], 1500);
    await shoot.save('top-answers-card', card);
    await browser.close();
    await remote.keys('X 2 Enter');
    await snap('won', [], 1600);
    await remote.keys('G ArrowLeft 1 Y 2 4');
    await snap('double');
    await remote.run('screen.one');
    await shoot.snap('top-answers-one-screen', ['console']);
    await remote.run('screen.one');
    await remote.keys('X X X X G Enter 1 1 X');
    await snap('fast', ['console'], 1600);
    await remote.keys(
      '1 1 Enter Enter Enter Enter Enter Enter Enter 2 2 1 2 2 Enter Enter Enter Enter Enter',
    );
    await snap('fast-reveal');
    await remote.keys('Enter');
    await snap('over');
    await remote.run('settings.change', { theme: 'bright', language: 'de' });
    await remote.run('plan.air');
    await remote.keys('Enter Enter ArrowLeft 2 1');
    await snap('german', [], 1500);
  },
};
