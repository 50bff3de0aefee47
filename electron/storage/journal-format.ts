import { pickBy } from 'es-toolkit';
import { z } from 'zod';
import { applyChanges, copyOf } from '@shared/engine/changes';
import type { Game, GameState } from '@shared/engine/game';
import { History, logEntryOf, recordSchema, type ShowRecord } from '@shared/engine/history';
import { migrateRecords } from '@shared/engine/migrate-records';
import { type StoredState, upgraded } from '@shared/engine/migration';
import type { ShowData } from '@shared/engine/show-data';
import { parseAs } from './json';
import { unframe } from './line-frame';

export class LaterVersion extends Error {}

const headerSchema = z.object({ state: z.record(z.string(), z.unknown()) });

/** Each game's shows have a version of their own, which goes up with each of its migrations. */
function versionOf({ migrations = [] }: Game): number {
  return 1 + migrations.length;
}

/** Looked for in the raw text, since a later version may frame its lines differently. */
export function versionIn(firstLine: string): number | undefined {
  return Number(/"version":\s*(\d+)/.exec(firstLine.slice(0, 200))?.[1]) || undefined;
}

export function isLaterVersion(firstLine: string, game: Game): boolean {
  return (versionIn(firstLine) ?? 0) > versionOf(game);
}

export function headerOf({ game, first }: ShowData): string {
  return JSON.stringify({ version: versionOf(game), game: game.id, state: first });
}

export interface Recovered {
  show: ShowData;
  /** The last line was cut short, as by a kill in the middle of a write. */
  torn: boolean;
  /** Line numbers. */
  damaged: number[];
  undoKept: boolean;
}

function tryChanges(state: object, { changes }: ShowRecord): boolean {
  try {
    applyChanges(state, changes);
    return true;
  } catch {
    return false;
  }
}

/** A show that begins at this state, with the records before it kept for the log only. */
function restartAt(game: Game, state: GameState, old: History): ShowData {
  const history = new History();
  const stands = ({ at }: ShowRecord, key: string): boolean => old.answers.verdicts.get(key)?.at === at;
  for (const record of recordsIn(old)) {
    const settles = pickBy(record.settles ?? {}, (_right, key) => stands(record, key)) as Record<
      string,
      number[]
    >;
    if (record.type === 'crowd') history.add(record);
    else if (record.type !== 'time')
      history.add({ type: 'note', ...logEntryOf(record), changes: [], settles });
  }
  return { game, first: state, state, history };
}

function replay(first: StoredState, records: ShowRecord[]): StoredState {
  const state = copyOf(first);
  for (const record of records) tryChanges(state, record);
  return state;
}

function recordsIn(history: History): ShowRecord[] {
  return history.lines.map((_, index) => history.recordAt(index));
}

/** Plays the lines after the first onto a state, passing over any that is damaged. */
function readRecords(lines: readonly string[], first: StoredState) {
  const history = new History();
  const state = copyOf(first);
  const damaged: number[] = [];
  let beforeGap = Infinity;

  for (let index = 1; index < lines.length; index++) {
    const json = unframe(lines[index] ?? '');
    const record = parseAs(recordSchema, json);
    if (record && tryChanges(state, record)) {
      history.add(record, json);
    } else if (lines[index]?.trim()) {
      damaged.push(index + 1);
      beforeGap = Math.min(beforeGap, history.lines.length);
    }
  }
  return { history, state, damaged, beforeGap };
}

/**
 * Records hold results, so those after a damaged line still give the latest scores. Undo can't cross such a gap,
 * and is given up. `freshState` stands in for a damaged first line.
 */
export function readJournal(text: string, game: Game, freshState: () => GameState): Recovered {
  const lines = text.split('\n');
  if (isLaterVersion(lines[0] ?? '', game)) throw new LaterVersion();
  const version = versionIn(lines[0] ?? '') ?? versionOf(game);
  const migrations = game.migrations?.slice(version - 1) ?? [];
  const current = (state: StoredState): GameState | undefined =>
    game.schema.safeParse(upgraded(migrations, state)).data;

  const tail = lines.pop() ?? '';
  // A last line that lacks only its line end is whole.
  if (unframe(tail) !== undefined) lines.push(tail);

  const header = parseAs(headerSchema, unframe(lines[0] ?? ''))?.state;
  const stored = header && (migrations[0]?.complete?.(header) ?? header);
  const first = stored && current(stored);
  const start = stored && first ? stored : { ...freshState() };
  const read = readRecords(lines, start);
  const [damaged, beforeGap] = first ? [read.damaged, read.beforeGap] : [[1, ...read.damaged], 0];

  const state = current(read.state);
  const found = { torn: tail !== '' };
  if (state && beforeGap >= read.history.lines.length) {
    let { history } = read;
    if (migrations.length > 0) {
      history = new History();
      for (const record of migrateRecords(migrations, start, recordsIn(read.history))) history.add(record);
    }
    return { ...found, show: { game, first: first ?? state, state, history }, damaged, undoKept: true };
  }

  const records = recordsIn(read.history);
  const best = state ?? current(replay(start, records.slice(0, beforeGap))) ?? first ?? freshState();
  return {
    ...found,
    show: restartAt(game, best, read.history),
    damaged: damaged.length > 0 ? damaged : [lines.length],
    undoKept: false,
  };
}
