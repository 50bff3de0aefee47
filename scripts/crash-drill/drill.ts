import { range } from 'es-toolkit';
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { existsSync, rmSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { at } from '@shared/lists';
import { type Random, seededRandom } from '@shared/random';
import { hostViewOf } from '../clients';
import { App, type Remote, scratchFolder, until } from '../driver';
import { Trap, type Write, WRITES } from './aims';
import { saveBank } from './banks';
import { deleteWhileInUse, failingDisk, type FailingDisk } from './disk';
import { filesIn } from './found';
import { Ledger } from './ledger';
import { faultsAfterRestart, LACKS_BANK } from './recovery';
import { ended, type Progress, Turns } from './turns';
import { OLD_FOLDERS, upgradeRound } from './upgrade';

const LONGEST_WAIT_MS = 700;
/** Enough banks for the turns that are played while no new bank can be saved. */
const SPARE_BANKS = 6;
const UNAIMED = [
  'a kill at any moment',
  'a full disk, freed',
  'a vanished folder',
  'a kill on a full disk',
] as const;

type Unaimed = (typeof UNAIMED)[number];
export type Fault = Unaimed | Write;

/** The faults, in the order that the drill cycles through them. */
export const FAULTS: readonly Fault[] = [...UNAIMED, ...(Object.keys(WRITES) as Write[])];

export interface Tally {
  rounds: number;
  /** The rounds in which the fault was seen to land where it was aimed. */
  hits: number;
  /** The rounds that left half a write on the disk. */
  torn: number;
}

const isAimed = (fault: Fault): fault is Write => fault in WRITES;

/** Plays one season through every fault and restart, and keeps its own ledger of what must survive. */
class Drill {
  readonly ledger = new Ledger();
  readonly progress: Progress = { begun: 0, finished: 0, longShow: '', spins: 0, banks: [] };
  /** The most spins that the audience saw in the long show while the disk worked. */
  #shown = 0;
  #last: Unaimed | Trap | undefined;
  readonly #dataDir: string;
  readonly #disk: FailingDisk;
  readonly #random: Random;

  constructor(dataDir: string, disk: FailingDisk, random: Random) {
    this.#dataDir = dataDir;
    this.#disk = disk;
    this.#random = random;
  }

  /** Starts and checks the app, then plays until the fault and a kill, if there is a `fault`. Returns whether it landed. */
  async round(fault: Unaimed | Trap | undefined): Promise<boolean> {
    const app = await App.launch({
      dataDir: this.#dataDir,
      outputs: this.progress.longShow ? undefined : ['scoreboard'],
    });
    const { pid = 0, stdout } = app.electron.process();
    // The app prints its addresses once it has read its folder into memory.
    const hasRead = stdout && Promise.race([once(stdout, 'data'), pause(10_000, undefined, { ref: false })]);
    try {
      const remote = await app.remote();
      await this.#check(remote, fault === undefined);
      this.#last = fault;
      if (!fault) return false;
      while (this.progress.banks.length < SPARE_BANKS)
        this.progress.banks.push((await saveBank(remote)) ?? assert.fail('A bank was not saved.'));
      if (fault instanceof Trap) return await this.#playIntoTrap(app, remote, fault);
      if (fault === 'a vanished folder') await hasRead;
      if (fault === 'a kill at any moment') await this.#watchScoreboard(app);
      return await this.#playThrough(app, remote, fault);
    } finally {
      this.#disk.free(pid);
      await app.close();
    }
  }

  async #check(remote: Remote, isThorough: boolean): Promise<void> {
    const { ledger, progress } = this;
    const last = this.#last;
    if (!last) {
      await remote.run('season.change', { leagueBy: 'points' });
      // Make a move, since a show in which nothing has happened would be replaced by the next one.
      await remote.keys(',');
    }
    progress.longShow ||= (await hostViewOf(remote)).currentShow ?? '';
    // A full disk can accept a journal's line but refuse the bank that it names. A warning about that is expected.
    const fairWarnings = last === 'a kill on a full disk' ? [LACKS_BANK] : [];
    const dataDir = this.#dataDir;
    const faults = await faultsAfterRestart({ remote, dataDir, ledger, progress, fairWarnings, isThorough });
    if (progress.spins < this.#shown)
      faults.push(`The audience had seen ${this.#shown} spins, but ${progress.spins} came back.`);
    const cause = last instanceof Trap ? `a kill in ${last.write}, ${JSON.stringify(last.aim)}` : last;
    assert.deepEqual(faults, [], `After ${cause}, in ${dataDir}: ${faults.join(' ')}`);
  }

  async #playIntoTrap(app: App, remote: Remote, trap: Trap): Promise<boolean> {
    const { ledger, progress } = this;
    const gone = app.electron.waitForEvent('close', { timeout: 0 });
    let [step, isArmed]: [Write | undefined, boolean] = [undefined, false];
    const onStep = async (next?: Write): Promise<void> => {
      step = next;
      if (isArmed || (trap.isStep && next !== trap.write)) return;
      isArmed = true;
      await trap.arm(app);
    };
    const turns = new Turns({ remote, ledger, progress, isSafe: async () => true, onStep });
    const last = progress.begun + 10;
    const playing = turns.play().catch((failure: unknown) => failure);
    let stopped: unknown;
    void playing.then((failure) => (stopped = failure));
    await until('the trap', () => stopped ?? trap.hit ?? progress.begun > last, 60_000);
    assert(trap.hit, `No kill came in ${trap.write}: ${String(stopped)}`);
    await Promise.all([gone, ended(playing)]);
    return !trap.isStep || step === trap.write;
  }

  async #playThrough(app: App, remote: Remote, fault: Unaimed): Promise<boolean> {
    const { ledger, progress } = this;
    const { pid = 0 } = app.electron.process();
    const isSafe = async (): Promise<boolean> =>
      fault === 'a kill at any moment' || (await hostViewOf(remote)).alarm === null;
    let stopped: unknown;
    const playing = new Turns({ remote, ledger, progress, isSafe, onStep: async () => {} })
      .play()
      .catch((failure: unknown) => (stopped = failure));
    const someTurn = async (): Promise<void> => {
      const [turns, changes] = [progress.finished, ledger.acknowledged];
      await until(
        'a turn to be saved',
        () => stopped ?? (progress.finished > turns && ledger.acknowledged > changes),
      );
      await pause(this.#random(LONGEST_WAIT_MS));
    };

    await someTurn();
    if (fault.includes('full disk')) {
      this.#disk.fill(pid);
      await until('the alarm', async () => stopped ?? (await hostViewOf(remote)).alarm);
      await pause(this.#random(LONGEST_WAIT_MS));
    }
    if (fault === 'a full disk, freed') this.#disk.free(pid);
    if (fault === 'a vanished folder') await this.#deleteFolder();
    if (fault === 'a full disk, freed' || fault === 'a vanished folder') await someTurn();
    assert.equal(stopped, undefined, `The show ended by a refusal, and not by the kill: ${String(stopped)}`);
    await app.kill();
    await ended(playing);
    return true;
  }

  async #deleteFolder(): Promise<void> {
    // Skip banks here, since one that is being saved may rightly be refused. The ledger checks those that were accepted.
    const before = filesIn(this.#dataDir).filter((file) => !/^(boards|banks)/.test(file));
    deleteWhileInUse(this.#dataDir);
    const missing = (): string[] => before.filter((file) => !existsSync(path.join(this.#dataDir, file)));
    await until('the folder to come back', () => missing().length === 0).catch(() =>
      assert.fail(`These did not come back: ${missing().join(', ')}.`),
    );
  }

  /** The window itself reports what it shows. */
  async #watchScoreboard(app: App): Promise<void> {
    const scoreboard = await app.page('scoreboard');
    scoreboard.on('console', (message) => (this.#shown = Math.max(this.#shown, Number(message.text()) || 0)));
    await scoreboard.evaluate(() =>
      new MutationObserver(() =>
        console.log(parseInt(document.querySelector('[data-spins="earned"]')?.textContent ?? '')),
      ).observe(document.body, { subtree: true, childList: true, characterData: true }),
    );
  }
}

/** Throws unless all that was acknowledged, and all that the audience saw, is there after each restart. */
export async function crashDrill(
  folder: string,
  rounds: number,
  onRound: (round: number, fault: Fault, tally: Tally) => void = () => {},
): Promise<{ turns: number; changes: number; tallies: Map<Fault, Tally> }> {
  const [disk, notes, random] = [failingDisk(folder, '256m'), scratchFolder(), seededRandom(rounds)];
  const tallies = new Map(FAULTS.map((fault) => [fault, { rounds: 0, hits: 0, torn: 0 }]));
  try {
    const drill = new Drill(path.join(folder, 'data'), disk, random);
    for (const round of range(rounds)) {
      const fault = at(FAULTS, round % FAULTS.length);
      const tally = tallies.get(fault) ?? assert.fail();
      const trap = isAimed(fault) ? new Trap(fault, path.join(notes, 'hit.json'), random) : undefined;
      if (trap && fault.startsWith('the upgrade')) {
        await upgradeRound(at(OLD_FOLDERS, tally.rounds % OLD_FOLDERS.length), trap);
        tally.hits += Number(trap.hit !== undefined);
      } else tally.hits += Number(await drill.round(trap ?? (fault as Unaimed)));
      tally.torn += Number(trap?.hit?.isTorn ?? false);
      tally.rounds++;
      onRound(round + 1, fault, tally);
    }
    await drill.round(undefined);
    return { turns: drill.progress.finished, changes: drill.ledger.acknowledged, tallies };
  } finally {
    disk.remove();
    rmSync(notes, { recursive: true, force: true });
  }
}
