import { once } from 'node:events';
import path from 'node:path';
import { Worker } from 'node:worker_threads';
import type { JobOrder, JobResult } from './jobs';

/** How long an idle worker is kept: long enough for a preview and its load to share it. Ending it frees its memory. */
const IDLE_MS = 5000;

let idle: { worker: Worker; timer: NodeJS.Timeout } | undefined;

function rest(worker: Worker): void {
  if (idle) return void worker.terminate();
  const timer = setTimeout(() => {
    idle = undefined;
    void worker.terminate();
  }, IDLE_MS);
  idle = { worker, timer };
}

/** Does a job on another thread. No job waits for another. */
export async function inWorker(order: JobOrder): Promise<JobResult> {
  clearTimeout(idle?.timer);
  const worker = idle?.worker ?? new Worker(path.join(__dirname, 'file-worker.cjs'));
  idle = undefined;
  worker.postMessage(order);
  const [result] = (await once(worker, 'message')) as [JobResult];
  rest(worker);
  return result;
}
