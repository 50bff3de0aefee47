import { range } from 'es-toolkit';
import { once } from 'node:events';
import path from 'node:path';
import { Worker } from 'node:worker_threads';
import type { GameState } from '@shared/engine/game';
import { type Sample, type SimulationView, spreadsOf } from '@shared/engine/simulation';
import type { Question } from '@shared/kit/quiz';
import { seededRandom } from '@shared/random';

const BATCH_GAMES = 250;
/** Each worker gets a copy of only this many questions, since the choice of questions doesn't affect the result. */
const QUESTIONS_NEEDED = 500;
/** A simulated game leaves only garbage, so a larger young generation just means fewer collections. */
const resourceLimits = { maxYoungGenerationSizeMb: 96 };
const ENDLESS = 'A game on this board may never end, so the simulation stopped.';

export interface Job {
  game: string;
  state: GameState;
  questions: readonly Question[];
}

export interface GameBatch {
  games: number;
  seed: number;
}

export interface SimulationRun extends GameBatch {
  threads: number;
  onProgress(view: SimulationView): void;
  signal?: AbortSignal;
}

/** Plays games on other threads. Each batch has its own seed, so the result doesn't depend on how many threads there are. */
export async function simulate(job: Job, run: SimulationRun): Promise<SimulationView> {
  const { games, threads, signal } = run;
  const seeds = seededRandom(run.seed);
  const batches = range(Math.ceil(games / BATCH_GAMES)).map((index) => ({
    games: Math.min(BATCH_GAMES, games - index * BATCH_GAMES),
    seed: seeds(2 ** 31),
  }));
  const samples: Sample[] = [];
  let problem: string | null = null;

  const work = async (): Promise<void> => {
    const workerData = { ...job, questions: job.questions.slice(0, QUESTIONS_NEEDED) };
    const worker = new Worker(path.join(__dirname, 'simulation-worker.cjs'), { workerData, resourceLimits });
    try {
      for (let batch = batches.shift(); batch && problem === null; batch = batches.shift()) {
        worker.postMessage(batch);
        const [played] = (await once(worker, 'message', { signal })) as [Sample[]];
        samples.push(...played);
        if (played.length < batch.games) problem = ENDLESS;
        run.onProgress({ done: samples.length, games, problem: null, spreads: null });
      }
    } finally {
      await worker.terminate();
    }
  };
  await Promise.all(range(Math.min(threads, batches.length)).map(work));
  return { done: samples.length, games, problem, spreads: problem === null ? spreadsOf(samples) : null };
}
