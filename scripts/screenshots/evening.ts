import type { Scene, Shoot } from './shoot';

const PEOPLE = [
  'Red',
  'Orange',
  'Yellow',
  'Green',
  'Blue',
  'Indigo',
  'Violet',
  'The Wednesday Night Quiz and Supper Club',
  'Silver',
  'Gold',
  'Copper',
];

async function finishHeat({ remote }: Shoot): Promise<void> {
  await remote.run('order.next');
  await remote.run('score.set', { player: 2, amount: 5200 });
  await remote.run('winner.declare', { player: 2 });
}

export const EVENING_SCENE: Scene = {
  startPage: 'kept',
  async play(shoot) {
    const { remote } = shoot;
    await shoot.snap('start', ['console'], 500);
    await remote.run('order');
    await shoot.snap('order-empty', ['console'], 500);
    await remote.run('people.add', { names: PEOPLE });
    await remote.run('order.template', { name: 'party' });
    await remote.run('order.change', {
      id: 'i1',
      changes: { text: 'The summer party, with thanks to our sponsors' },
    });
    await (await shoot.app.page('console')).getByRole('button', { name: /WHAMMY!.*min/ }).click();
    await shoot.snap('order', ['console'], 500);
    await remote.run('go-live');
    await shoot.snap('slide', ['console', 'board']);
    await remote.run('order.go', { id: 'i4' });
    await shoot.snap('break', ['console', 'board']);

    await remote.run('network.public', { url: 'https://quiz.example.org' });
    await remote.run('crowd.open');
    await shoot.snap('break-with-code', ['board']);
    await remote.run('crowd.close');

    await remote.run('order.heats', { id: 'i3' });
    await remote.run('order.go', { id: 'i9' });
    await finishHeat(shoot);
    await shoot.snap('heat-over', ['console']);
    await finishHeat(shoot);
    await remote.run('order.next');
    await shoot.snap('heat', ['console'], 500);
    await remote.run('order.go', { id: 'i9' });
    await shoot.snap('bracket', ['board']);

    await remote.run('rehearsal');
    await remote.run('order.go', { id: 'i2' });
    await shoot.snap('rehearsal', ['console', 'board']);
    await remote.run('rehearsal');

    await remote.run('screen.one');
    // Use a laptop's size, rather than the wide screen that the pictures are taken on.
    await (await shoot.app.page('console')).setViewportSize({ width: 1366, height: 768 });
    await remote.run('show.new', { game: 'whammy', mode: 'referee' });
    await remote.keys('Enter');
    await shoot.snap('one-spin', ['console']);
    await remote.run('show.new', { game: 'whammy', mode: 'referee' });
    await remote.keys('S S S Enter Enter F11');
    await shoot.snap('one-answer', ['console']);
    await remote.run('show.new', { game: 'dont-go-to-jail' });
    await remote.keys('Enter');
    await shoot.snap('one-dice', ['console']);
    await remote.run('show.new', { game: 'tik-tak-kno' });
    await remote.keys('Enter Enter');
    await shoot.snap('one-grid', ['console']);
    await remote.run('show.new', { game: 'crowd-quiz' });
    await remote.keys('Enter');
    await remote.post('/api/key', { key: 'Escape' });
    await shoot.snap('one-quiz', ['console'], 600);
    await remote.run('order.go', { id: 'i8' });
    await remote.run('order.next');
    await shoot.snap('over', ['board']);
  },
};
