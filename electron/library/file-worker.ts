import { parentPort } from 'node:worker_threads';
import { doJob, type JobOrder } from './jobs';

// A fault ends the worker, which is how the main thread hears of it.
parentPort?.on(
  'message',
  (order: JobOrder) => void doJob(order).then((result) => parentPort?.postMessage(result)),
);
