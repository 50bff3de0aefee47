import assert from 'node:assert/strict';
import path from 'node:path';
import type { WhammyView } from '@shared/games/whammy/views';
import { at } from '@shared/lists';
import { hostViewOf } from '../clients';
import type { Remote } from '../driver';
import { refusedFiles } from './banks';
import { eveningsIn, foundInEvening, foundInFolder, read } from './found';
import type { Ledger } from './ledger';
import { LONG_SHOWS_SCORE, LONG_SHOWS_SPINS, type Progress, winnersFacts } from './turns';

export const LACKS_BANK = "The show's copy of Bank";

export interface RecoveryNeeds {
  remote: Remote;
  dataDir: string;
  ledger: Ledger;
  progress: Progress;
  /** The start of each warning that this fault is allowed to cause. */
  fairWarnings: string[];
  /** Every evening is opened and checked, and not only those that the last round changed. */
  isThorough: boolean;
}

/** A file that is being saved when the folder vanishes is refused, and may also be reported as lost. */
function namesOnlyRefusedFiles(warning: string): boolean {
  const names = /not held in memory: (.*)\.$/.exec(warning)?.[1]?.split(', ');
  return names?.every((name) => refusedFiles.has(path.basename(name))) ?? false;
}

async function warningsIn({ remote, fairWarnings }: RecoveryNeeds): Promise<string[]> {
  // Close joining first, since leaving it open with no network raises its own warning.
  await remote.run('crowd.change', { open: false });
  const { warnings, alarm } = await hostViewOf(remote);
  const isFair = (text: string): boolean =>
    text.startsWith('This show is from an earlier evening') ||
    // The drill changes the title in the middle of a game.
    text.startsWith('Changes that you have prepared are waiting off air') ||
    namesOnlyRefusedFiles(text) ||
    fairWarnings.some((start) => text.startsWith(start));
  return [...warnings.filter((text) => !isFair(text)), ...(alarm === null ? [] : [alarm])];
}

/**
 * Judges any waiting answer.
 * A game that was recovered as finished must be in the tables, even if its end was never acknowledged.
 */
async function settleRunningShow({ remote, ledger }: RecoveryNeeds, evening: number): Promise<void> {
  if ((await read<{ answered: number }>(remote, 'crowd')).answered > 0) await remote.run('reveal');
  const { game, players, winners } = await remote.state<WhammyView & { game: string }>();
  const number =
    game === 'whammy' && winners.length > 0 && /^Winner (\d+)$/.exec(players[0]?.name ?? '')?.[1];
  if (!number) return;
  for (const fact of winnersFacts(evening, Number(number))) {
    ledger.sending(...fact);
    ledger.accepted(...fact);
  }
  ledger.saved();
}

/** Describes what a restarted app is missing. It leaves the long show running. */
export async function faultsAfterRestart(needs: RecoveryNeeds): Promise<string[]> {
  const { remote, dataDir, ledger, progress } = needs;
  const faults = await warningsIn(needs);
  const evenings = await eveningsIn(remote);
  const open = evenings.findIndex(({ isOpen }) => isOpen);
  ledger.restart();
  await settleRunningShow(needs, open);
  // Read this before opening any evening, because opening one rebuilds its summary.
  const found = await foundInFolder(remote, dataDir);

  for (const number of new Set([open, ...(needs.isThorough ? ledger.evenings : ledger.touched)])) {
    const id = evenings[number]?.id;
    if (id) await remote.run('evening.open', { id });
    faults.push(...ledger.check(number, id ? await foundInEvening(remote) : new Map()));
  }
  await remote.run('evening.open', { id: at(evenings, open).id });

  await remote.run('show.reopen', { name: progress.longShow });
  const { players, spinning } = await remote.state<WhammyView>();
  assert(!spinning, 'The board came back spinning.');
  progress.spins = at(players, 0).earned;
  found.set(LONG_SHOWS_SPINS, progress.spins).set(LONG_SHOWS_SCORE, at(players, 1).score);
  return [...faults, ...ledger.check(null, found)];
}
