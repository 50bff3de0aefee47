import { mapValues } from 'es-toolkit';
import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { z } from 'zod';
import { LIBRARY_NOTES, SETTINGS } from '@shared/desk/settings';
import { PLAN } from '@shared/evening/plan/plan';
import { loadedFileSchema, PLAY } from '@shared/evening/play/play';
import { participantSchema, seasonRulesSchema } from '@shared/evening/season';
import { crowdRulesSchema } from '@shared/protocol/crowd';
import { itemSchema } from '@shared/protocol/order';
import { eveningPreferencesSchema } from '@shared/protocol/preferences';
import { automationsSchema, equipmentSchema } from '@shared/protocol/production';
import { salvaged } from '@shared/salvage';
import { describeLoss, readLeniently } from '../storage/stored-json';

// The shapes of the files that earlier releases kept at the top of the data folder. Nothing outside this folder knows them.

export const OLD_NAMES = [
  'evening.json',
  'order.json',
  'season.json',
  'crowd.jsonl',
  'records.json',
  'kept.json',
  'asked.json',
  'links.json',
  'shows',
  '.lengths',
];

const list = <Item extends z.ZodType>(item: Item) => z.array(item).default([]);
const person = z.string().nullable().default(null);
const placing = z.object({
  name: z.string().default(''),
  score: z.number().default(0),
  place: z.int().default(0),
  person,
  computer: z.boolean().default(false),
});

const evening = z.object({
  /** Version 1 had only this list of names, and `played`. */
  players: list(z.string()),
  people: list(
    z.object({
      id: z.string(),
      name: z.string().default('?'),
      color: participantSchema.shape.color,
      team: z.boolean().default(false),
      listed: z.boolean().default(true),
      code: z.string().nullable().default(null),
      adjustment: z.int().default(0),
    }),
  ),
  sittings: list(z.object({ show: z.string(), seat: z.int(), name: z.string(), person: z.string() })),
  played: list(
    z.object({
      show: z.string(),
      title: z.string().default(''),
      placings: list(placing),
      money: z.boolean().default(false),
      prizes: list(z.object({ seat: z.int(), name: z.string(), value: z.number().default(0) })),
    }),
  ),
  points: PLAN.fields.shape.points,
});

const season = seasonRulesSchema.extend({
  evening: z.int().default(1),
  entries: list(
    z.object({
      show: z.string(),
      game: z.string().default(''),
      evening: z.int().default(1),
      entrants: list(
        placing.extend({
          counts: z.boolean().default(true),
          feats: z.record(z.string(), z.number()).default({}),
        }),
      ),
    }),
  ),
});

const visit = PLAY.tables.visits;
const order = z.object({
  items: list(itemSchema),
  nextId: z.int().default(1),
  source: z.string().nullable().default(null),
  progress: z
    .object({
      visits: list(visit),
      plays: z.record(z.string(), z.array(z.string())).default({}),
      started: visit.nullable().default(null),
      beganIn: z.string().nullable().default(null),
      plannedEnd: z.number().nullable().default(null),
      cuedIn: z.string().nullable().default(null),
    })
    .prefault({}),
});

/** One that is `lent` was loaded by another game. */
const loadedFile = loadedFileSchema.extend({ game: z.string().optional(), lent: z.boolean().optional() });
const settings = SETTINGS.fields.extend({
  ...eveningPreferencesSchema.shape,
  ...LIBRARY_NOTES.fields.shape,
  rewordings: PLAN.fields.shape.rewordings,
  seatTokens: list(z.string()),
  /** Version 1's way of saying whose each of those was. */
  seatNames: list(z.string()),
  crowd: crowdRulesSchema.extend({ open: z.boolean().default(false), teams: list(z.string()) }).prefault({}),
  holding: z.boolean().default(false),
  currentShow: z.string().nullable().default(null),
  fileWarnings: list(z.object({ name: z.string(), text: z.string() })),
  fileTimes: list(loadedFile),
  dealings: PLAN.fields.shape.dealings,
  lastQuestions: z.object({ source: loadedFile }).nullable().default(null),
  loadedAtStart: list(z.string()),
});

const JSON_FILES = {
  settings,
  evening,
  season,
  order,
  links: equipmentSchema.extend({ automations: automationsSchema.default([]) }),
  asked: z.object({ asked: list(z.string()) }),
  kept: z.object({ games: z.record(z.string(), z.array(z.unknown())).default({}) }),
  records: z.object({
    records: list(
      z.object({
        game: z.string(),
        show: z.string(),
        table: z.string(),
        name: z.string().default('?'),
        merit: z.number(),
        text: z.string().default(''),
      }),
    ),
  }),
  warnings: z.object({ damage: list(z.string()) }),
};

export type OldFiles = { [Name in keyof typeof JSON_FILES]: z.infer<(typeof JSON_FILES)[Name]> };

/** Reads whatever is sound in each file. What is not goes into `damage`, in words for the host. */
export function readOldFiles(folder: string, damage: string[]): OldFiles {
  return mapValues(JSON_FILES, (schema: z.ZodType, name) => {
    const file = path.join(folder, `${name}.json`);
    if (!existsSync(file)) return schema.parse({});
    const { fields, isWhole } = readLeniently(readFileSync(file, 'utf8'));
    const lost: string[] = [];
    const value = salvaged(schema, fields, lost) ?? schema.parse({});
    if (!isWhole || lost.length > 0) damage.push(describeLoss(`${name}.json`, lost));
    return value;
  }) as OldFiles;
}

/** How many lines a show had when it was last written. 0 where that isn't known. */
export function oldLengthOf(folder: string, show: string): number {
  const note = path.join(folder, '.lengths', show);
  return (existsSync(note) && Number(readFileSync(note, 'utf8'))) || 0;
}
