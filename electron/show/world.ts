import { randomInt } from 'node:crypto';
import { QuestionPool, type QuestionStorage } from '@shared/kit/quiz';
import { seededRandom } from '@shared/random';
import type { World } from '@shared/engine/show';

export function realWorld(seed: number | undefined, questions: QuestionStorage): World {
  return {
    now: () => Math.round(performance.timeOrigin + performance.now()),
    questions: new QuestionPool(questions),
    date: () => Date.now(),
    random: seed === undefined ? (count) => randomInt(count) : seededRandom(seed),
  };
}
