import { rmSync } from 'node:fs';
import { scratchFolder } from '../driver';
import { crashDrill } from './drill';

const rounds = Number(process.argv[2] ?? 200);
const folder = scratchFolder();
console.log(`Playing ${rounds} rounds of kills, full disks and vanished folders.`);
const { turns } = await crashDrill(folder, rounds);
console.log(`Nothing that was reported saved was lost in ${rounds} rounds, over ${turns} turns.`);
rmSync(folder, { recursive: true, force: true });
