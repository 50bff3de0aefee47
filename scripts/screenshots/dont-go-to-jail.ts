import { setTimeout as pause } from 'node:timers/promises';
import { TUMBLE_MS } from '@shared/games/dont-go-to-jail/rules/dice';
import type { JailView } from '../../shared/games/dont-go-to-jail/views';
import { SETTLED_MS, type Scene, type Shoot } from './shoot';

const AT_REST_MS = 1100;

/** Rolls until `suits` accepts the dice, and undoes every other roll. */
async function rollFor({ remote }: Shoot, suits: (view: JailView) => boolean): Promise<void> {
  for (;;) {
    await remote.keys('5');
    await pause(TUMBLE_MS + 50);
    if (suits(await remote.state<JailView>())) return;
    await remote.keys('Ctrl+Backspace');
  }
}

export const JAIL_SCENE: Scene = {
  args: ['--game', 'dont-go-to-jail'],
  async play(shoot) {
    const { remote } = shoot;
    const snap: Shoot['snap'] = (name, screens, afterMs = AT_REST_MS) =>
      shoot.snap(`jail-${name}`, screens, afterMs);
    await snap('ready', ['board'], 200);
    await remote.keys('H');
    await snap('help', ['board'], 200);
    const names = ['Wilhelmina Featherstonehaugh-Cholmondley', 'Sam'];
    await remote.run('show.new', { mode: 'versus', setup: { names } });
    await rollFor(shoot, ({ dice, words }) => dice[1]?.face === 'WILD' && words.length < 3);
    await remote.keys('1 7 4');
    await snap('wild', ['board', 'console']);
    await remote.keys('P');
    await rollFor(shoot, ({ words }) => words.length === 2);
    await snap('holding', ['board', 'monitor', 'scoreboard', 'console']);
    await remote.keys('5');
    await snap('tumbling', ['board'], 0);
    await remote.keys('Ctrl+Backspace');
    await rollFor(shoot, ({ words }) => words.length === 3);
    await snap('jailed', ['board']);
    await remote.run('score.set', { player: 1, amount: 15_400 });
    await rollFor(shoot, ({ words }) => words.length < 3);
    await remote.keys('7 2');
    await snap('over', ['board', 'console'], SETTLED_MS);
    await remote.keys('B');
    await snap('records', ['board'], 300);
    await remote.keys('Ctrl+G');
    await (await shoot.app.page('console')).locator('summary').click();
    await snap('new-show', ['console'], 200);
  },
};
