import { rmSync } from 'node:fs';
import { scratchFolder } from '../driver';
import { crashDrill } from './drill';

const kills = Number(process.argv[2] ?? 200);
const folder = scratchFolder();
console.log(`Killing the app ${kills} times. If anything is lost, its files are left in ${folder}`);
const { turns } = await crashDrill(folder, kills);
console.log(`Nothing was lost in ${kills} kills, over ${turns} turns.`);
rmSync(folder, { recursive: true, force: true });
