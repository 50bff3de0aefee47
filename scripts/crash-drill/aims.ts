import { existsSync, readFileSync, rmSync } from 'node:fs';
import path from 'node:path';
import { at } from '@shared/lists';
import type { Random } from '@shared/random';
import type { App } from '../driver';
import type { Aim } from './trap.cjs';

export const TRAP = path.join(import.meta.dirname, 'trap.cjs');

const SHOW = String.raw`shows/[^.][^/]*\.jsonl`;
/** Chromium's own files are in the data folder too, but Node doesn't write them. */
const ANY_FILE = String.raw`\.jsonl|\.json|\.summary`;

/**
 * The kinds of write to aim at. The kill hits one of the next `among` such writes.
 * A `step` write is aimed at only when its step begins.
 */
export const WRITES = {
  "a show's line": { file: SHOW, text: '^(?!.*"type":"crowd")', among: 20 },
  "the crowd's batch": { file: String.raw`\.jsonl$`, text: '"isGuest":true|:"phone"|"replies"', among: 3 },
  "the evening's journal": { file: String.raw`/evening\.jsonl$`, text: '', among: 20 },
  "the season's journal": { file: String.raw`seasons/\w+\.jsonl$`, text: '', among: 6 },
  'the settings': { file: String.raw`/\.?settings\.json`, text: '', among: 4 },
  'a summary': { file: String.raw`/\.+summary`, text: '', among: 2 },
  'a new evening': { file: ANY_FILE, text: '', among: 16, isStep: true },
  'the end of a game': { file: ANY_FILE, text: '', among: 8, isStep: true },
  'the upgrade, as it writes': { file: String.raw`/\.upgrading`, text: '', among: 40 },
  'the upgrade, as it moves files': { file: String.raw`/\.upgraded`, text: '', among: 16 },
} as const;

export type Write = keyof typeof WRITES;

const MOMENTS = ['before', 'during', 'after'] as const;

/** One kill, aimed at one kind of write. */
export class Trap {
  readonly write: Write;
  readonly aim: Aim;

  /** `note` must be on a disk that works. */
  constructor(write: Write, note: string, random: Random) {
    const { file, text, among } = WRITES[write];
    this.write = write;
    this.aim = { file, text, note, skip: random(among), moment: at(MOMENTS, random(MOMENTS.length)) };
    rmSync(note, { force: true });
  }

  get isStep(): boolean {
    return 'isStep' in WRITES[this.write];
  }

  /** The write that the app died in, as the app itself noted it. */
  get hit(): { path: string; isTorn: boolean } | undefined {
    const { note } = this.aim;
    return existsSync(note) ? (JSON.parse(readFileSync(note, 'utf8')) as Trap['hit']) : undefined;
  }

  async arm({ electron }: App): Promise<void> {
    await electron.evaluate(
      (_electron, { trap, aim }) => {
        const load = process.getBuiltinModule('node:module').createRequire(trap);
        (load(trap) as { arm(given: Aim): void }).arm(aim);
      },
      { trap: TRAP, aim: this.aim },
    );
  }
}
