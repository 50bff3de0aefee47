import { randomInt } from 'node:crypto';
import { seededRandom } from '@shared/show/random';
import type { World } from '@shared/show/show';

export function realWorld(seed: number | undefined): World {
  return {
    now: () => Math.round(performance.timeOrigin + performance.now()),
    date: () => Date.now(),
    random: seed === undefined ? (count) => randomInt(count) : seededRandom(seed),
  };
}
