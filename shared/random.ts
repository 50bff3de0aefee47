import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { mersenne } from 'pure-rand/generator/mersenne';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { at } from './lists';

/** Draws a whole number from 0 to `count - 1`, each equally likely. */
export type Random = (count: number) => number;

export function seededRandom(seed: number): Random {
  const generator = mersenne(seed);
  return (count) => uniformInt(generator, 0, count - 1);
}

/** Several times as fast, and a few parts in a hundred million from even. For estimates, and never for a game. */
export function roughRandom(seed: number): Random {
  const generator = xoroshiro128plus(seed);
  return (count) => Math.floor(((generator.next() >>> 0) / 2 ** 32) * count);
}

export function pick<T>(random: Random, choices: readonly T[]): T {
  return at(choices, random(choices.length));
}

export function shuffled<T>(random: Random, items: readonly T[]): T[] {
  const left = [...items];
  return items.map(() => left.splice(random(left.length), 1)[0] as T);
}

export function chance(random: Random, percent: number): boolean {
  return random(100) < percent;
}

/** Gives each of some things once, in any order, before any comes again, and none twice running. */
export class ShuffleBag<T> {
  #used: T[] = [];

  draw(all: readonly T[], random: Random): T | undefined {
    if (all.every((each) => this.#used.includes(each)))
      this.#used = all.length > 1 ? this.#used.slice(-1) : [];
    const left = all.filter((each) => !this.#used.includes(each));
    if (left.length === 0) return undefined;
    const drawn = pick(random, left);
    this.#used.push(drawn);
    return drawn;
  }
}
