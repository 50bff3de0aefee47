import { z } from 'zod';
import { OUTPUTS, type Output } from './outputs';

export const rectangleSchema = z.object({
  x: z.number(),
  y: z.number(),
  width: z.number(),
  height: z.number(),
});

export const sizeSchema = z.object({ width: z.int().min(320).max(7680), height: z.int().min(180).max(4320) });

/** Enough to know a display again: its id can change between runs. */
const displaySchema = z.object({ id: z.number(), label: z.string(), bounds: rectangleSchema });

/** Full screen on a display, or a borderless window of a set size there. */
const assignmentSchema = z.object({ display: displaySchema, size: sizeSchema.nullable() });

/** Null is an ordinary window. An output that is missing has not been decided on yet. */
export const assignmentsSchema = z.partialRecord(z.enum(OUTPUTS), assignmentSchema.nullable());

export type Rectangle = z.infer<typeof rectangleSchema>;
export type Size = z.infer<typeof sizeSchema>;
export type DisplayFacts = z.infer<typeof displaySchema>;
export type Assignments = z.infer<typeof assignmentsSchema>;

export interface DisplaysView {
  /** Left to right. Their numbers on the map count from 1. */
  connected: (DisplayFacts & { hasConsole: boolean })[];
  outputs: Record<Output, { open: boolean; assigned: boolean; displayId: number | null; size: Size | null }>;
}
