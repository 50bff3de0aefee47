import { constants, setPriority } from 'node:os';
import { parentPort } from 'node:worker_threads';
import { Hub } from './hub';

// The stage comes first. Only on Linux does this set one thread's priority, and not the whole program's.
if (process.platform === 'linux') {
  try {
    setPriority(constants.priority.PRIORITY_BELOW_NORMAL);
  } catch {
    // Ignore the failure: the whole program already runs at a lower priority.
  }
}

if (parentPort) Hub.serve(parentPort);
