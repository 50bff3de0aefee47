import { availableParallelism, cpus } from 'node:os';
import { startMonitors } from '../monitors';
import { benchBuzzers } from './buzzers';
import { benchChances } from './chances';
import { benchCrash } from './crash';
import { benchCrowd } from './crowd';
import { benchFiles } from './files';
import { benchGrowth } from './growth';
import { benchHeavyFiles } from './heavy-files';
import { benchLongDay } from './long-day';
import { benchDice, benchLecterns, benchTours, benchWheel } from './other-games';
import { benchReconnect } from './reconnect';
import { benchFrames, benchKeys } from './show';
import { benchTypedKeys, benchTypedQuiz } from './typed-quiz';
import { benchViewers } from './viewers';
import path from 'node:path';
import { runAsRouter } from '../laptops';
import { benchLaunch } from './launch';

const PARTS: Record<string, () => Promise<void>> = {
  launch: benchLaunch,
  keys: benchKeys,
  frames: benchFrames,
  wheel: benchWheel,
  dice: benchDice,
  tours: benchTours,
  lecterns: benchLecterns,
  day: benchLongDay,
  growth: benchGrowth,
  viewers: benchViewers,
  crowd: benchCrowd,
  typed: benchTypedQuiz,
  'typed-keys': benchTypedKeys,
  buzzers: benchBuzzers,
  reconnect: benchReconnect,
  crash: benchCrash,
  standby: async () => runAsRouter(path.join(import.meta.dirname, 'standby.ts')),
  chances: benchChances,
  files: benchFiles,
  heavy: benchHeavyFiles,
};

// `npm run bench -- PART…` runs only those parts.
const wanted = process.argv.slice(2);
const monitors = await startMonitors([
  [1366, 768],
  [1920, 1080],
  [1920, 1080],
  [1920, 1080],
]);
process.env.DISPLAY = monitors.display;
try {
  console.log(`${availableParallelism()} cores of ${cpus()[0]?.model}\n`);
  console.log('| Measure | Big Board | Against | Result | Target |\n| --- | --- | --- | --- | --- |');
  for (const [name, part] of Object.entries(PARTS))
    if (wanted.length === 0 || wanted.includes(name)) await part();
} finally {
  monitors.stop();
}
