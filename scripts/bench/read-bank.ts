import { readFile } from '../../shared/formats/files';
import { ALL_FORMATS } from '../../shared/games';
import { DISK } from '../../electron/storage/disk';

// Reads one file in a separate process, so that the peak memory is due to this file alone.
const before = process.resourceUsage().maxRSS;
const began = performance.now();
const { items } = readFile(process.argv[2] ?? '', DISK, ALL_FORMATS);
const ms = performance.now() - began;
console.log(
  JSON.stringify({ count: items.length, ms, megabytes: (process.resourceUsage().maxRSS - before) / 1024 }),
);
