import { rmSync } from 'node:fs';
import { hostViewOf } from '../clients';
import { App } from '../driver';
import { type Scene, Shoot } from './shoot';

export const STANDBY_SCENE: Scene = {
  async play(main) {
    const app = await App.launch({ outputs: [] });
    try {
      const spare = new Shoot(app, await app.remote());
      await app.resize('console', 1366, 700);
      await main.remote.run('settings.change', { title: 'Spring Gala' });
      await main.remote.run('score.set', { player: 2, amount: 4500 });
      await main.remote.run('standby.invite');
      await main.snap('standby-code', ['console']);
      const { code } = (await hostViewOf(main.remote)).standby;
      await spare.remote.run('standby.pair', { address: main.remote.address, code });
      await main.snap('standby-paired', ['console']);
      await spare.snap('standby-following', ['console'], 0);
      await main.remote.run('close');
      await main.snap('standby-lamp', ['console'], 400);
      await (await app.page('console')).getByRole('button', { name: 'Take over' }).click();
      await spare.snap('standby-asking', ['console'], 400);
      await spare.remote.run('standby.take-over');
      await spare.snap('standby-taken-over', ['console']);
      await main.snap('standby-replaced', ['console', 'board'], 0);
    } finally {
      await app.close();
      rmSync(app.dataDir, { recursive: true, force: true });
    }
  },
};
