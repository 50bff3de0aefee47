import { vi } from 'vitest';
import { appOn } from './app';
import { folderWith } from './playthrough';

const WAIT = { timeout: 10_000, interval: 10 };

/** A main process that listens on loopback. */
export async function computer(data = folderWith(), flags = {}) {
  const app = appOn(data, { port: 0, ...flags });
  const { standbyRoutes } = app.server;
  await app.start();
  return {
    ...app,
    scores: () => app.loop.broadcast.stageView.podiums.map(({ score }) => score),
    says: (text: string | RegExp) => vi.waitUntil(() => app.standby.view.connection.says.match(text), WAIT),
    confirmed: () => vi.waitUntil(() => app.standby.feed?.isConfirmed, WAIT),
    /** Breaks the connection between the two computers, in both directions. */
    cutOff() {
      app.server.standbyRoutes = undefined;
      app.standby.stop();
    },
    async reconnect() {
      app.server.standbyRoutes = standbyRoutes;
      await app.standby.start();
    },
  };
}

export function standbyOf(main, data = folderWith(), flags = {}) {
  return computer(data, { standby: { address: main.server.address, token: main.standby.token }, ...flags });
}

/** Starts a main computer in a manual game of WHAMMY!, and a standby. Waits until the standby has caught up. */
export async function pair(spareData = folderWith()) {
  const main = await computer();
  main.run('show.new', { game: 'whammy', mode: 'manual', setup: { names: ['Ann', 'Bo', 'Cy'] } });
  main.run('score.set', { player: 1, amount: 100 });
  const spare = await standbyOf(main, spareData);
  await main.confirmed();
  return { main, spare };
}
