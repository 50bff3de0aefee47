import { range } from 'es-toolkit';
import assert from 'node:assert/strict';
import { once } from 'node:events';
import path from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import type { WhammyView } from '@shared/games/whammy/views';
import { type Random, seededRandom } from '@shared/random';
import { hostViewOf } from '../clients';
import { App, Remote, until } from '../driver';
import { deleteWhileInUse, failingDisk, type FailingDisk } from './disk';
import { missingFrom, playTurn, refusedFiles, saveBank, type Turn } from './turns';

const LONGEST_WAIT_MS = 700;
const FAULTS = ['kill', 'full disk, freed', 'kill', 'vanished folder', 'kill on a full disk'] as const;

export type Fault = (typeof FAULTS)[number];

/** A file that goes with the folder as it is being saved is refused, and may be named as lost too. */
function namesOnlyRefusedFiles(warning: string): boolean {
  const names = /not held in memory: (.*)\.$/.exec(warning)?.[1]?.split(', ');
  return names?.every((name) => refusedFiles.has(path.basename(name))) ?? false;
}

/** One long show, played on through every fault and restart, with books of its own on what must be there. */
class Drill {
  /** Turns after which the alarm was seen to be off. */
  readonly saved: Turn[] = [];
  /** The latest turn that the audience saw while the disk worked. */
  #shown = 0;
  #longShow = '';
  #banks: string[] = [];
  #lastFault: Fault | undefined;
  readonly #dataDir: string;
  readonly #disk: FailingDisk;
  readonly #random: Random;

  constructor(dataDir: string, disk: FailingDisk, random: Random) {
    this.#dataDir = dataDir;
    this.#disk = disk;
    this.#random = random;
  }

  /** Starts the app and checks it, and unless this is the end, plays until a fault and a kill. */
  async round(fault: Fault | undefined): Promise<void> {
    const app = await App.launch({
      dataDir: this.#dataDir,
      outputs: this.#longShow ? undefined : ['scoreboard'],
    });
    const { pid = 0, stdout } = app.electron.process();
    // It prints its addresses once it has read its folder into memory.
    const hasRead = stdout && Promise.race([once(stdout, 'data'), pause(10_000, undefined, { ref: false })]);
    try {
      const remote = await app.remote();
      const turns = await this.#check(remote);
      if (!fault) return;
      this.#lastFault = fault;
      if (fault === 'vanished folder') await hasRead;
      if (fault === 'kill') await this.#watchScoreboard(app);

      let stopped: unknown;
      const playing = this.#play(remote, turns + 1).catch((failure: unknown) => (stopped = failure));
      const someTurn = async (): Promise<void> => {
        const before = this.saved.length;
        await until('a turn to be saved', () => stopped ?? this.saved.length > before);
        await pause(this.#random(LONGEST_WAIT_MS));
      };

      await someTurn();
      if (fault.includes('full disk')) {
        this.#disk.fill(pid);
        await pause(LONGEST_WAIT_MS / 2 + this.#random(LONGEST_WAIT_MS));
      }
      if (fault === 'full disk, freed') {
        this.#disk.free(pid);
        await someTurn();
      }
      if (fault === 'vanished folder') {
        deleteWhileInUse(this.#dataDir);
        const before = [...this.saved];
        const missing = (): string[] => missingFrom(this.#dataDir, before);
        await until('the folder to come back', () => stopped ?? missing().length === 0).catch(() =>
          assert.fail(`These did not come back: ${missing().join(', ')}.`),
        );
        await someTurn();
      }
      assert.equal(
        stopped,
        undefined,
        `The show ended by a refusal, and not by the kill: ${String(stopped)}`,
      );
      await app.kill();
      await playing;
    } finally {
      this.#disk.free(pid);
      await app.close();
    }
  }

  /** Gives the turn that the long show came back at. */
  async #check(remote: Remote): Promise<number> {
    // An open door with no network is a warning of its own.
    await remote.run('crowd.change', { open: false });
    const { currentShow, warnings, alarm } = await hostViewOf(remote);
    // A full disk can take a journal's line and refuse the bank that it names. The alarm was up, and the host is told.
    const isFair = (text: string): boolean =>
      this.#lastFault === 'kill on a full disk' && text.startsWith("The show's copy of Bank");
    const faults = [
      ...warnings.filter((text) => !isFair(text) && !namesOnlyRefusedFiles(text)),
      alarm ?? [],
      missingFrom(this.#dataDir, this.saved),
    ].flat();
    assert.deepEqual(faults, [], `After a ${this.#lastFault}: ${faults.join(' ')}`);
    const { count } = (await (await remote.get('/api/crowd')).json()) as { count: number };
    assert(count >= this.saved.length, `Only ${count} of ${this.saved.length} guests came back.`);
    this.#longShow ||= currentShow ?? '';
    await remote.run('show.reopen', { name: this.#longShow });

    const { players, spinning } = await remote.state<WhammyView>();
    const [turns = 0, score = 0] = [players[0]?.earned, players[1]?.score];
    const owed = Math.max(this.#shown, this.saved.at(-1)?.number ?? 0);
    assert(turns >= owed, `Turn ${owed} had been shown, but the show came back at turn ${turns}.`);
    assert(score === turns || score === turns + 1, `The score was ${score} at turn ${turns}.`);
    assert(!spinning, 'The board came back spinning.');

    // Enough for the turns that are played while no more can be saved.
    this.#banks = [];
    while (this.#banks.length < 6)
      this.#banks.push((await saveBank(remote)) ?? assert.fail('A bank was not saved.'));
    return turns;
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

  async #play(remote: Remote, first: number): Promise<never> {
    const unconfirmed: Turn[] = [];
    for (let number = first; ; number++) {
      const turn = await playTurn(
        remote,
        number,
        this.#longShow,
        this.#banks.shift() ?? assert.fail('No bank is left.'),
      );
      if (turn.saved) this.#banks.push(turn.saved);
      unconfirmed.push(turn);
      if ((await hostViewOf(remote)).alarm === null) this.saved.push(...unconfirmed.splice(0));
    }
  }
}

/** Throws unless all that was reported saved, and all that the audience saw, is there after each restart. */
export async function crashDrill(folder: string, rounds: number): Promise<{ turns: number }> {
  const disk = failingDisk(folder, '128m');
  try {
    const drill = new Drill(path.join(folder, 'data'), disk, seededRandom(rounds));
    for (const round of range(rounds)) await drill.round(FAULTS[round % FAULTS.length]);
    await drill.round(undefined);
    return { turns: drill.saved.length };
  } finally {
    disk.remove();
  }
}
