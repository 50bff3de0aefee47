import type { WhammyView } from '../../shared/games/whammy/views';
import { at } from '../../shared/lists';
import { until } from '../driver';
import type { Scene, Shoot } from './shoot';

/** Spins until the board stops on this caption, and undoes every other stop. */
export async function land({ remote }: Shoot, caption: string): Promise<void> {
  const isLit = async (): Promise<boolean> => {
    const { squares, pointer } = await remote.state<WhammyView>();
    const { slides, showing } = at(squares, pointer - 1);
    return at(slides, showing).caption === caption;
  };
  for (;;) {
    await remote.keys('Enter');
    await until(caption, isLit, 120_000);
    await remote.keys('Space');
    if (await isLit()) return;
    await remote.keys('Ctrl+Backspace');
  }
}

export const REFEREE_SCENE: Scene = {
  args: ['--game', 'whammy', '--mode', 'referee'],
  async play(shoot) {
    const { remote } = shoot;
    const both = (name: string, afterMs = 600): Promise<void> =>
      shoot.snap(`referee-${name}`, ['board', 'console'], afterMs);
    await remote.run('players.name', { name1: 'Red', name2: 'The Blue Team', name3: 'Green' });
    await remote.keys('I I I I Alt+O');
    await both('turn');
    await land(shoot, 'MOVE 1');
    await both('move', 1500);
    await remote.keys('Enter W Q Alt+O');
    await land(shoot, 'PICK A PRIZE');
    await both('prize', 1500);
    await remote.run('referee.pick', { number: 1 });
    await both('prize-won');
    await remote.keys('Q');
    await land(shoot, 'BIG BANK');
    await remote.keys('Enter');
    await both('bank');
    await remote.keys('ArrowUp');
    await both('bank-right');
    await both('bank-won', 1200);
    await remote.keys('Enter S S Enter Ctrl+W');
    await both('whammy', 2600);
    await remote.keys('Enter');
    await both('held', 2400);
    await remote.keys('Enter Enter');
    await both('clock', 200);
    await remote.keys('F11');
    await both('buzzed');
    await remote.keys('7 8');
    await both('choices');
    await remote.keys('9 Enter');
    await both('judged');
    await remote.keys(', , . / W');
    await both('round-3');
    await remote.run('options.set', { options: { target: 10_000 } });
    await remote.keys('Enter');
    await shoot.snap('referee-race', ['board', 'scoreboard'], 900);
    await remote.keys('Space Ctrl+G');
    await shoot.snap('referee-new-show', ['console'], 500);
  },
};
