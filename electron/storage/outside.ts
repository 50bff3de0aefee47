import { randomBytes, randomInt } from 'node:crypto';
import type { Outside } from '@shared/evening/evening';
import { seededRandom } from '@shared/random';

export function newToken(): string {
  return randomBytes(24).toString('base64url');
}

/** Ten letters and digits, from 48 random bits. */
export function newId(): string {
  return randomBytes(6).readUIntBE(0, 6).toString(36).padStart(10, '0');
}

/** Main's clock, in whole milliseconds. It never runs backwards, and every thread reads the same time from it. */
export function mainTime(): number {
  return Math.round(performance.timeOrigin + performance.now());
}

export function realOutside(seed: number | undefined, banks: Outside['banks']): Outside {
  return {
    banks,
    newId,
    newToken,
    now: mainTime,
    date: () => Date.now(),
    random: seed === undefined ? (count) => randomInt(count) : seededRandom(seed),
  };
}
