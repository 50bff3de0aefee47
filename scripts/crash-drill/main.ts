import { rmSync } from 'node:fs';
import path from 'node:path';
import { scratchFolder } from '../driver';
import { runAsRouter } from '../laptops';
import { crashDrill } from './drill';

async function drillOneComputer(rounds: number): Promise<void> {
  const folder = scratchFolder();
  console.log(`Playing ${rounds} rounds of kills, full disks and vanished folders.`);
  const { turns, changes, tallies } = await crashDrill(folder, rounds, (round, fault, tally) =>
    console.log(`${round}: ${fault} (${tally.hits} of ${tally.rounds} hit)`),
  );
  console.log('\n| Fault | Rounds | Hits | Left half a write |\n| --- | --- | --- | --- |');
  for (const [fault, tally] of tallies)
    console.log(`| ${fault} | ${tally.rounds} | ${tally.hits} | ${tally.torn} |`);
  console.log(
    `\nNone of ${changes} acknowledged changes was lost in ${rounds} rounds, with ${turns} whole turns.`,
  );
  rmSync(folder, { recursive: true, force: true });

  const missed = [...tallies].flatMap(([fault, tally]) =>
    tally.rounds > 0 && tally.hits === 0 ? fault : [],
  );
  if (missed.length > 0) throw new Error(`No round hit ${missed.join(', or ')}.`);
}

function drillStandby(rounds: number): void {
  console.log(`Playing ${rounds} rounds of kills and cut links, each with a take-over.`);
  runAsRouter(path.join(import.meta.dirname, 'standby.ts'), String(rounds));
}

// `npm run crash-drill` runs both drills. `-- ROUNDS` runs only the first, and `-- standby ROUNDS` only the second.
const [first, second = 100] = process.argv.slice(2);
if (first !== 'standby') await drillOneComputer(Number(first ?? 200));
if (first === 'standby' || first === undefined) drillStandby(Number(second));
