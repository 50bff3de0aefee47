import { z } from 'zod';
import { bankRefSchema } from '../../../kit/quiz';
import { nameSchema, scoreSchema } from '../../../kit/schemas';
import { MOST_SEATS } from '../../../kit/seats';
import { MOST_INCREMENT, TOURNAMENT_SLOTS, USUAL_PLAYERS } from './counts';
import { SLIDE_COUNT } from './ring';
import { MOST_CASH, SLIDE_KINDS } from './slides';

export const colorSchema = z.string().regex(/^#[\da-f]{6}$/);
export const playerNumberSchema = z.int().min(1).max(MOST_SEATS);
const incrementSchema = z.int().min(1).max(MOST_INCREMENT);

export const slideSchema = z.object({
  caption: z.string(),
  kind: z.enum(SLIDE_KINDS),
  value: z.int().min(0).max(MOST_CASH),
  color: colorSchema,
});
const boardSchema = z.array(slideSchema).length(SLIDE_COUNT);
export const prizeSchema = z.object({
  lines: z.array(z.string()).min(1),
  value: scoreSchema,
  color: colorSchema,
  quantity: z.int().min(0).optional(),
});
export const slotSchema = z.object({ name: nameSchema, score: scoreSchema }).nullable();

const fileOf = <T extends z.ZodType>(items: T) => z.object({ name: z.string(), items });
export const boardFileSchema = fileOf(boardSchema);
export const prizeFileSchema = fileOf(z.array(prizeSchema).min(1));

/** What WHAMMY.INI can set, apart from files, names and sound. */
export const settingsSchema = z.object({
  bigBank: scoreSchema,
  startingMoney: scoreSchema,
  car: scoreSchema,
  increment: incrementSchema,
  smartWhammy: z.boolean(),
  smartWholeBoard: z.boolean(),
  fairPlay: z.boolean(),
});

/** Everything that loading one file can bring into a show. */
export const materialSchema = z.strictObject({
  boards: z.object({ 1: boardFileSchema, 2: boardFileSchema, 3: boardFileSchema }).partial().optional(),
  prizes: z.object({ 1: prizeFileSchema, 3: prizeFileSchema }).optional(),
  questions: bankRefSchema.optional(),
  settings: settingsSchema.partial().optional(),
  names: z.array(nameSchema.nullable()).max(USUAL_PLAYERS.length).optional(),
  tournament: z.array(slotSchema).max(TOURNAMENT_SLOTS).optional(),
});

export type Settings = z.infer<typeof settingsSchema>;
export type Material = z.infer<typeof materialSchema>;
export type Slot = z.infer<typeof slotSchema>;
