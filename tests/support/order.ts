import { vi } from 'vitest';
import { eveningOn } from './evening';
import { folderWith } from './playthrough';

export const BY_HAND = { kind: 'game', game: 'whammy', mode: 'manual' };

/** Makes the app, with helpers for tests of the running order. */
export function orderOn(data = folderWith(), flags = {}) {
  const app = eveningOn(data, flags);
  const audience = () => app.loop.broadcast.audienceView;
  return {
    ...app,
    audience,
    onAir: () => audience().presentation.onAir,
    podiums: () => app.loop.broadcast.stageView.podiums,
    names: () => app.loop.broadcast.stageView.podiums.map(({ name, human }) => (human ? name : 'computer')),
    states: () => app.host().order.rows.map(({ state }) => state),
    titles: () => app.host().order.rows.map(({ title }) => title),
    plan(items) {
      for (const item of items) app.run('order.add', { item });
      return this;
    },
    /** Presses GO, and retries until the press is no longer refused as a doubled one. */
    go: () => vi.waitFor(() => app.keys('PageDown'), { timeout: 5000 }),
    win(player: number, amount = 5000) {
      app.run('score.set', { player, amount });
      app.run('winner.declare', { player });
    },
  };
}
