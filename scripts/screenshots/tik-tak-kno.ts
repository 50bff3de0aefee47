import type { TikTakKnoView } from '../../shared/games/tik-tak-kno/views';
import type { ScreenName } from '../../shared/protocol/outputs';
import type { Scene } from './shoot';

const LONG_NAME = 'The Wednesday Evening Quiz and Pie Club!';
const LONG_QUESTION = [
  'Category,Question,Answer,Wrong 1,Wrong 2,Wrong 3',
  [
    'Entertainment: Musicals and Theatres of the World',
    `${'This question goes on for rather longer than a careful host would ever let it. '.repeat(3)}Does it fit?`,
    ...['Yes', 'No', 'Only just', 'Nearly'].map(
      (start) => `${start} and here is a long reason for saying so`,
    ),
  ].join(),
].join('\n');

export const TIK_TAK_KNO_SCENE: Scene = {
  args: ['--game', 'tik-tak-kno', '--mode', 'master'],
  async play(shoot) {
    const { remote } = shoot;
    const snap = (name: string, others: ScreenName[] = [], afterMs = 700): Promise<void> =>
      shoot.snap(`tik-tak-kno-${name}`, ['board', ...others], afterMs);
    await snap('ready');
    await remote.keys('Enter ArrowLeft');
    await snap('picking', ['console']);
    await remote.keys('Enter');
    await snap('question', ['console', 'monitor']);
    await remote.keys('1');
    await snap('answered', ['scoreboard']);
    await remote.keys('Enter Enter N');
    await snap('taunt');
    while ((await remote.state<TikTakKnoView>()).situation !== 'over') {
      const { situation, squares } = await remote.state<TikTakKnoView>();
      const square = squares.findIndex(({ owner }) => !owner) + 1;
      if (situation === 'picking') await remote.run('square.pick', { square });
      else await remote.keys(situation === 'asking' ? 'Y' : 'Enter');
    }
    await snap('line');
    await snap('won', ['monitor'], 2500);

    await remote.run('show.new', { mode: 'two-player', setup: { names: [LONG_NAME, 'Bo'] } });
    await shoot.load('long.csv', LONG_QUESTION);
    await remote.keys('Enter Enter Y Enter ArrowUp Enter Y Enter');
    await snap('long-grid');
    await remote.keys('ArrowLeft Enter Space');
    await snap('long-question', ['console']);
    await remote.keys('I');
    await snap('instructions', [], 200);
    await remote.keys('Ctrl+G');
    await shoot.snap('tik-tak-kno-new-show', ['console'], 300);
  },
};
