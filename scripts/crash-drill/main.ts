import { rmSync } from 'node:fs';
import { scratchFolder } from '../driver';
import { crashDrill } from './drill';

const rounds = Number(process.argv[2] ?? 200);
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

const missed = [...tallies].flatMap(([fault, tally]) => (tally.rounds > 0 && tally.hits === 0 ? fault : []));
if (missed.length > 0) throw new Error(`No round hit ${missed.join(', or ')}.`);
