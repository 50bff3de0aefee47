import { GAMES } from '@shared/games';
import { readdirSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { crossing } from '../../scripts/borders.mjs';
import { ROOT } from '../support/files';

test.each([
  ['cli/main.ts', 'scripts/driver'],
  ['electron/app.ts', 'renderer/link/store'],
  ['electron/storage/saver.ts', 'electron/evening/show-loop'],
  ['electron/crowd/hub.ts', 'electron/server/server'],
  ['shared/kit/step.ts', 'shared/engine/game'],
  ['shared/engine/show.ts', 'shared/games'],
  ['shared/games/whammy/game.ts', 'shared/desk/dispatcher'],
  ['shared/games/whammy/game.ts', 'shared/games/jottomania/state'],
  ['electron/flags.ts', 'shared/games/jottomania/game'],
  ['renderer/console/Console.tsx', 'renderer/games/whammy/view'],
])('the linter keeps %s from importing %s', (from, to) => {
  expect(crossing(from, to)).toBeTypeOf('string');
});

test.each([...new Set(GAMES.map(({ id, family }) => family ?? id))])(
  "%s's folders have the same shape as every game's",
  (id) => {
    const entries = (top) => readdirSync(path.join(ROOT, top, 'games', id));
    const optional = ['crowd.ts', 'files', 'host-view.ts', 'migrations.ts', 'simulation.ts'];
    expect(entries('shared').filter((name) => !optional.includes(name))).toEqual([
      'commands',
      'events.ts',
      'game.ts',
      'rules',
      'sounds.ts',
      'state.ts',
      'step.ts',
      'views.ts',
      'words.ts',
    ]);
    expect(entries('renderer')).toEqual(['console', 'stage', 'view.ts']);
  },
);
