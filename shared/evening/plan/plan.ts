import { z } from 'zod';
import { dealingSchema } from '../../kit/question-pool';
import { placePointsSchema } from '../../kit/schemas';
import { LIMITS } from '../../limits';
import { crowdRulesSchema } from '../../protocol/crowd';
import { fileRefSchema, itemSchema } from '../../protocol/order';
import { eveningPreferencesSchema } from '../../protocol/preferences';
import { automationsSchema } from '../../protocol/production';
import { COUNTINGS } from '../../protocol/tables';
import type { StateOf } from '../book';
import { dressingSchema } from './dressing';

/** What the host has prepared for an evening. It is copied to next week. */
export const PLAN = {
  fields: eveningPreferencesSchema.extend({
    ...dressingSchema.shape,
    /** The files of every game, in the order in which they are loaded. An item's own come after them. */
    files: z.array(fileRefSchema).max(LIMITS.eveningFiles).default([]),
    /** How each bank is asked, by its name. */
    dealings: z.array(dealingSchema.extend({ name: z.string() })).default([]),
    /** The host's list: the ids of the people and teams who are expected. */
    expected: z.array(z.string()).default([]),
    crowd: crowdRulesSchema.prefault({}),
    automations: automationsSchema.default([]),
    /** The ids of the items, in their order. */
    order: z.array(z.string()).default([]),
    /** The number in the next item's id. None is used twice. */
    nextItem: z.int().default(1),
    /** The stamp of the pack that the plan came from. */
    packStamp: z.string().nullable().default(null),
    /** For each place in a game. */
    points: placePointsSchema.default([3, 2, 1]),
    /** Which standings go on air. Null means the teams', once a team has a result through its members. */
    standingsOf: z.enum(['people', 'teams']).nullable().default(null),
  }),
  tables: {
    items: itemSchema,
    /** How each column of the standings counts, by its key, where the host has said. */
    counts: z.enum(COUNTINGS),
  },
};

export type PlanState = StateOf<typeof PLAN>;
