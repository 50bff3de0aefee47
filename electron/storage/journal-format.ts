import { crc32 } from 'node:zlib';
import { z } from 'zod';
import { applyChanges } from '@shared/engine/changes';
import type { Game, GameState } from '@shared/engine/game';
import { History, logEntryOf, recordSchema, type ShowRecord } from '@shared/engine/history';
import type { ShowData } from '@shared/engine/show';
import { parseAs } from './json';

const JOURNAL_VERSION = 1;

export class LaterVersion extends Error {}

const headerSchema = z.object({ version: z.literal(JOURNAL_VERSION), game: z.string(), state: z.unknown() });

const checksum = (json: string): string => crc32(json).toString(16).padStart(8, '0');
const JSON_STARTS = '["00000000",'.length;

/** A line is `["checksum",record]`: still JSON, and a changed digit can't pass for a score. */
export function frame(json: string): string {
  return `["${checksum(json)}",${json}]\n`;
}

export function unframe(line: string): string | undefined {
  const json = line.trimEnd().slice(JSON_STARTS, -1);
  return json !== '' && line.slice(2, 10) === checksum(json) ? json : undefined;
}

export function writeJournal({ game, first, history }: ShowData): string {
  const header = JSON.stringify({ version: JOURNAL_VERSION, game: game.id, state: first });
  return [header, ...history.lines].map(frame).join('');
}

/** Looked for in the raw text, since a later version may frame its lines differently. */
export function isLaterVersion(firstLine: string): boolean {
  return Number(/"version":\s*(\d+)/.exec(firstLine.slice(0, 200))?.[1]) > JOURNAL_VERSION;
}

export interface Recovered {
  show: ShowData;
  /** A write was cut short. That action was never shown, so nothing is lost. */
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

const copyOf = (state: GameState): GameState => JSON.parse(JSON.stringify(state)) as GameState;

/** A show that begins at this state, with the records before it kept for the log only. */
function restartAt(game: Game, state: GameState, records: ShowRecord[]): ShowData {
  const history = new History();
  for (const record of records)
    if (record.type !== 'time') history.add({ type: 'note', ...logEntryOf(record), changes: [] });
  return { game, first: state, state, history };
}

function replay(first: GameState, records: ShowRecord[]): GameState {
  const state = copyOf(first);
  for (const record of records) tryChanges(state, record);
  return state;
}

/**
 * Records hold results, so those after a damaged line still give the latest scores. Undo can't cross such a gap,
 * and is given up. `freshState` stands in for a damaged first line.
 */
export function readJournal(text: string, game: Game, freshState: () => GameState): Recovered {
  const lines = text.split('\n');
  if (isLaterVersion(lines[0] ?? '')) throw new LaterVersion();
  const tail = lines.pop() ?? '';
  // A last line that lacks only its line end is whole.
  if (unframe(tail) !== undefined) lines.push(tail);

  const stored = game.stateSchema.safeParse(parseAs(headerSchema, unframe(lines[0] ?? ''))?.state).data;
  const first = stored ?? freshState();
  const damaged = stored ? [] : [1];
  const history = new History();
  const state = copyOf(first);
  let beforeGap = stored ? Infinity : 0;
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

  const torn = tail !== '';
  const whole = game.stateSchema.safeParse(state).data;
  if (whole && beforeGap >= history.lines.length)
    return { show: { game, first, state: whole, history }, torn, damaged, undoKept: true };

  const records = history.lines.map((_, index) => history.recordAt(index));
  const best = whole ?? game.stateSchema.safeParse(replay(first, records.slice(0, beforeGap))).data ?? first;
  return {
    show: restartAt(game, best, records),
    torn,
    damaged: damaged.length > 0 ? damaged : [lines.length],
    undoKept: false,
  };
}
