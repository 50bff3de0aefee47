import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { range } from 'es-toolkit';
import { at } from '../../shared/lists';
import { seededRandom } from '../../shared/random';
import { hostViewOf } from '../clients';
import { until } from '../driver';
import { Laptop, linkLaptops, standbyStatusOf, standbyTokenOf } from '../laptops';
import { Ledger } from './ledger';
import { faultsAfterRestart, LACKS_BANK } from './recovery';
import { ended, type Progress, Turns } from './turns';

// Two laptops take the show over from each other in turn. A change must survive once the standby has confirmed it.

const FAULTS = [
  'the main computer is killed',
  'the link is cut, and the main computer plays on alone',
  'the standby is killed and comes back, and then the main computer is killed',
  'the link is cut and mended, and then the main computer is killed',
  'both are killed, and only the standby comes back',
  'the main computer is killed, and the standby too as it takes over',
] as const;
type Fault = (typeof FAULTS)[number];

const LONGEST_PLAY_MS = 2500;
const LONGEST_CUT_MS = 4500;
const TAKE_OVER_MS = 120;
const CONFIRM_MS = 300;
/** A bank that was still being copied is missed by its show or by a later game. The ledger checks the confirmed ones. */
const FAIR_WARNINGS = [
  LACKS_BANK,
  "WHAMMY! can't use Bank",
  "Crowd Quiz can't use Bank",
  'What this computer did alone',
  'The main computer has come back without',
];

const rounds = Number(process.argv[2]);
const random = seededRandom(rounds);
const ledger = new Ledger();
const progress: Progress = { begun: 0, finished: 0, longShow: '', spins: 0, banks: [] };
let [main, spare] = [await Laptop.plugIn(1), await Laptop.plugIn(2)];

const isConfirmed = async (): Promise<boolean> => (await standbyStatusOf(main.remote)).upToDate;
const confirmed = (ms = 60_000): Promise<boolean> => until('the standby to confirm', isConfirmed, ms);

async function begin(): Promise<void> {
  linkLaptops(true);
  await main.start();
  await main.remote.run('season.change', { leagueBy: 'points' });
  // Make a move, since a show in which nothing has happened would be replaced by the next one.
  await main.remote.keys(',');
  progress.spins = 1;
  progress.longShow = (await hostViewOf(main.remote)).currentShow ?? '';
  await spare.start({ address: main.remote.address, token: await standbyTokenOf(main.remote) });
}

/** Plays until the fault is over. Afterwards the main computer is dead, or cut off. */
async function playThrough(fault: Fault): Promise<void> {
  await confirmed();
  let [stopped, isOver]: [unknown, boolean] = [undefined, false];
  // Some changes are waited for and some are not, so that a fault finds both kinds.
  const isSafe = async (): Promise<boolean> => {
    assert(!isOver);
    return random(2) === 0 ? isConfirmed() : confirmed(CONFIRM_MS).catch(() => false);
  };
  const playing = new Turns({ remote: main.remote, ledger, progress, isSafe, onStep: async () => {} })
    .play()
    .catch((failure: unknown) => (stopped = failure));
  const someChanges = async (): Promise<void> => {
    const before = ledger.acknowledged;
    await until('a change to be confirmed', () => stopped ?? ledger.acknowledged > before, 60_000);
    await pause(random(LONGEST_PLAY_MS));
  };

  await someChanges();
  if (fault.startsWith('the link is cut')) {
    linkLaptops(false);
    await pause(random(LONGEST_CUT_MS));
  }
  if (fault.includes('mended')) linkLaptops(true);
  if (fault.startsWith('the standby is killed')) await spare.kill().then(() => spare.start());
  if (fault.includes('and then')) await someChanges();
  assert.equal(stopped, undefined, `The show ended by a refusal, and not by the fault: ${String(stopped)}`);
  isOver = true;
  if (fault.startsWith('both')) await Promise.all([main.kill(), spare.kill()]).then(() => spare.start());
  else if (!fault.endsWith('alone')) await main.kill();
  await ended(playing);
}

async function takeOver(fault: Fault): Promise<void> {
  // Our connection to the standby has been idle and may be closing, so retry until it answers.
  await until('the standby to answer', () => standbyStatusOf(spare.remote).catch(() => undefined));
  if (fault.endsWith('as it takes over')) {
    spare.remote.run('standby.take-over').catch(() => {});
    await pause(random(TAKE_OVER_MS));
    await spare.kill().then(() => spare.start());
    if ((await standbyStatusOf(spare.remote)).role === 'leads') return;
  }
  await spare.remote.run('standby.take-over');
}

/** The first computer comes back, must stop acting, and becomes the standby. */
async function changePlaces(fault: Fault): Promise<void> {
  if (fault.endsWith('alone')) linkLaptops(true);
  else await main.start();
  await until(
    'the first computer to give way',
    async () => (await standbyStatusOf(main.remote)).role === 'replaced',
  );
  assert(!(await main.remote.post('/api/key', { key: ',' })).ok, 'A replaced computer took a key.');
  await main.remote.run('standby.follow');
  [main, spare] = [spare, main];
}

try {
  await begin();
  for (const round of range(1, rounds + 1)) {
    const fault = at(FAULTS, (round - 1) % FAULTS.length);
    await playThrough(fault);
    await takeOver(fault);
    const { remote, dataDir } = spare;
    const needs = { remote, dataDir, ledger, progress, fairWarnings: FAIR_WARNINGS };
    const faults = await faultsAfterRestart({ ...needs, isThorough: round === rounds });
    assert.deepEqual(faults, [], `In round ${round}, where ${fault}: ${faults.join(' ')}`);
    progress.banks = progress.banks.filter((bank) => existsSync(path.join(dataDir, 'boards', bank)));
    await changePlaces(fault);
    console.log(`${round}: ${fault}`);
  }
  console.log(
    `\nNone of ${ledger.acknowledged} changes that the standby had confirmed was lost in ${rounds} take-overs, with ${progress.finished} whole turns.`,
  );
} finally {
  await Promise.all([main.remove(), spare.remove()]);
}
