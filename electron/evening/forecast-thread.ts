import type { Forecast } from '@shared/kit/results';
import { once } from 'node:events';
import path from 'node:path';
import { Worker } from 'node:worker_threads';
import type { ForecastJob } from './forecaster';

let worker: Worker | undefined;

/** Runs one job at a time. The thread starts with the first job, and restarts after a fault. */
export async function forecastInWorker(job: ForecastJob): Promise<Forecast> {
  worker ??= new Worker(path.join(__dirname, 'forecast-worker.cjs'));
  worker.postMessage(job);
  try {
    return (await once(worker, 'message'))[0] as Forecast;
  } catch (fault) {
    worker = undefined;
    throw fault;
  }
}
