import { execFileSync, spawn } from 'node:child_process';
import { expect } from '../e2e/support/fixtures';
import { test } from '../e2e/support/headless';
import { freePort } from '../support/ports';

test("liblo's sender plays the game, and its receiver hears of the whammy", async ({ serve }) => {
  const [inPort, outPort] = [String(await freePort()), await freePort()];
  const { remote } = await serve({
    args: ['--osc-port', inPort, '--game', 'whammy', '--players', 'Red,Zoë Blue,Green'],
  });
  const desk = spawn('oscdump', ['-L', String(outPort)]);
  let heard = '';
  desk.stdout.on('data', (text) => (heard += text));
  const send = (...words: string[]) => execFileSync('oscsend', ['127.0.0.1', inPort, ...words]);
  try {
    await remote.run('automation.save', {
      on: 'whammy',
      deed: {
        kind: 'osc',
        host: '127.0.0.1',
        port: outPort,
        address: '/lights/{player}',
        values: '{name} {player} 0.5',
      },
    });
    await expect(async () => {
      await remote.run('automation.test', { id: 1 });
      expect(heard).toContain('/lights/1 sif "Player 1" 1 0.500000');
    }).toPass();

    send('/bigboard/command/network.set', 'i', '1');
    send('/bigboard/command/quit');
    send('/bigboard/command/spin.start');
    send('/bigboard/key', 's', 'Ctrl+W');
    send('/bigboard/command/score.zero', 'f', '2');
    await expect.poll(() => heard).toContain('/lights/2 sif "Zoë Blue" 2 0.500000');
    expect((await remote.state()).spinning).toBe(false);
  } finally {
    desk.kill();
  }
});
