import { randomInt } from 'node:crypto';
import type { World } from '@shared/engine/show';
import { QuestionPool, type QuestionStorage } from '@shared/kit/question-pool';
import { seededRandom } from '@shared/random';

export function realWorld(seed: number | undefined, questions: QuestionStorage): World {
  return {
    now: () => Math.round(performance.timeOrigin + performance.now()),
    questions: new QuestionPool(questions),
    date: () => Date.now(),
    random: seed === undefined ? (count) => randomInt(count) : seededRandom(seed),
  };
}
