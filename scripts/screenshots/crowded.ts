import { type Scene, SETTLED_MS } from './shoot';

const NAMES = ['Red', 'Blue', 'The Wednesday Night Quiz and Supper Club', 'Orange', 'Violet', 'Teal'];

/** Shows WHAMMY! with two, four, five and six players. */
export const CROWDED_SCENE: Scene = {
  async play(shoot) {
    const { remote } = shoot;
    const start = (seats: number, mode: string): Promise<void> =>
      remote.run('show.new', { mode, setup: { names: NAMES.slice(0, seats), seats } });
    for (const seats of [2, 4, 5, 6]) {
      await start(seats, 'manual');
      await remote.keys('W [ ] ] , . L Z Z X Alt+2 Alt+4');
      if (seats > 3) await remote.keys('Shift+Space [ Shift+Space Ctrl+Z Ctrl+E');
      if (seats === 5) await remote.run('winner.declare', { player: 5 });
      await shoot.snap(`${seats}-players`, ['board', 'scoreboard', 'console']);
    }
    const board = await shoot.app.page('board');
    const own = board.url();
    await board.goto(`${own}?strip`);
    await board.waitForTimeout(SETTLED_MS);
    await shoot.save('board-6-strip', board);
    await board.goto(own);

    await start(6, 'referee');
    await shoot.snap('6-refereed', ['console']);
    await remote.keys('S S S S S S Enter Enter F10 7 7 7 7 7 8 Enter');
    await shoot.snap('6-answers', ['board']);
  },
};
