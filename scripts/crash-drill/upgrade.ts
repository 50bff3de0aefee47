import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import path from 'node:path';
import { electronSwitches } from '../../cli/setup/index.mjs';
import { root } from '../../cli/setup/run.mjs';
import { ensureRuntime } from '../../cli/setup/runtime.mjs';
import { App, scratchFolder } from '../driver';
import { hostViewOf } from '../clients';
import { TRAP, type Trap } from './aims';

const SAMPLES = path.join(root, 'tests/fixtures/version-2');
/** Each old folder, and the file that says what the old release showed of it. */
export const OLD_FOLDERS = [
  ['league', 'league.json'],
  ['heats', 'heats.json'],
  ['crowd', 'crowd.json'],
  ['evening', 'held.json'],
] as const;

/** If the trap is never sprung, the app is killed once it has started. */
async function startUntilKilled(dataDir: string, { aim }: Trap): Promise<void> {
  const child = spawn(ensureRuntime(), [...electronSwitches(), root, '--data-dir', dataDir, '--port', '0'], {
    env: {
      ...process.env,
      NODE_OPTIONS: `--require ${JSON.stringify(TRAP)}`,
      BIG_BOARD_AIM: JSON.stringify(aim),
    },
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  child.stdout.on('data', (text) => String(text).includes('http') && child.kill('SIGKILL'));
  await once(child, 'exit');
}

/** Each old file must be where it was or, if the upgrade replaced it, in the folder of those that are kept. */
function changedOldFiles(original: string, dataDir: string): string[] {
  const files = readdirSync(original, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => path.relative(original, path.join(entry.parentPath, entry.name)));
  const holds = (folder: string, file: string): boolean => {
    try {
      return readFileSync(path.join(folder, file)).equals(readFileSync(path.join(original, file)));
    } catch {
      return false;
    }
  };
  return files.filter((file) => !holds(path.join(dataDir, 'before-upgrade'), file) && !holds(dataDir, file));
}

/** What the app shows of a copy of an old folder, after a kill in its upgrade if there is a trap. */
async function shownOf(original: string, trap?: Trap) {
  const dataDir = scratchFolder();
  cpSync(original, dataDir, { recursive: true });
  if (trap) await startUntilKilled(dataDir, trap);

  const app = await App.launch({ dataDir });
  try {
    const remote = await app.remote();
    await remote.run('season');
    const { tables, preferences, order, warnings } = await hostViewOf(remote);
    return {
      standings: tables?.standings.rows.map((row) => `${row.name} ${row.points}/${row.wins}`),
      title: preferences.title,
      items: order.rows.length,
      damage: warnings.filter((text) => /damaged|missing|left as it is|not in your folder/.test(text)),
      changed: changedOldFiles(original, dataDir),
    };
  } finally {
    await app.kill();
    rmSync(dataDir, { recursive: true, force: true, maxRetries: 5 });
  }
}

/** Kills the app as it upgrades a copy of an old folder. The next start must show what the old release did. */
export async function upgradeRound([name, record]: (typeof OLD_FOLDERS)[number], trap: Trap): Promise<void> {
  const original = path.join(SAMPLES, name);
  const held = JSON.parse(readFileSync(path.join(SAMPLES, record), 'utf8')) as {
    standings: string[];
    settings: { title: string };
    order: unknown[];
  };
  // The old release had no standings for quizzes, so compare those with an uninterrupted upgrade.
  const { standings } = held.standings.length > 0 ? held : await shownOf(original);
  assert.deepEqual(await shownOf(original, trap), {
    standings,
    title: held.settings.title,
    items: held.order.length,
    damage: [],
    changed: [],
  });
}
