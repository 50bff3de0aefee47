import { parentPort, workerData } from 'node:worker_threads';
import type { Sample } from '@shared/engine/simulation';
import { findGame } from '@shared/games';
import { passingPool } from '@shared/kit/question-pool';
import { roughRandom } from '@shared/random';
import type { GameBatch, Job } from './simulator';

const { game, state, questions } = workerData as Job;
const simulation = findGame(game)?.simulation;

// Replies to each batch with a sample for each game. The list is short if a game never ended.
parentPort?.on('message', ({ games, seed }: GameBatch) => {
  const random = roughRandom(seed);
  const pool = passingPool(() => questions);
  const samples: Sample[] = [];
  while (samples.length < games) {
    const sample = simulation?.play(state, random, pool);
    if (!sample) break;
    samples.push(sample);
  }
  parentPort?.postMessage(samples);
});
