import { parentPort } from 'node:worker_threads';
import { forecastFor } from './forecast-job';
import type { ForecastJob } from './forecaster';

parentPort?.on('message', (job: ForecastJob) => parentPort?.postMessage(forecastFor(job)));
