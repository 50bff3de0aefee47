import { z } from 'zod';
import { isWindowName, LECTERNS, MOST_MARGIN, SCREENS, type ScreenName, type WindowName } from './outputs';

export const rectangleSchema = z.object({
  x: z.number(),
  y: z.number(),
  width: z.number(),
  height: z.number(),
});

export const sizeSchema = z.object({ width: z.int().min(320).max(7680), height: z.int().min(180).max(4320) });

/** Enough to recognise a display again, since its id can change between runs. */
const displaySchema = z.object({ id: z.number(), label: z.string(), bounds: rectangleSchema });

/** Full screen on a display, or a borderless window of a set size there. */
const assignmentSchema = z.object({ display: displaySchema, size: sizeSchema.nullable() });

export const windowNameSchema = z.custom<WindowName>(
  isWindowName,
  `A window is one of ${SCREENS.join(', ')}, or a second such as board#2.`,
);

/** A record with a value for some of the windows. */
export function byWindow<Value extends z.ZodType>(
  value: Value,
): z.ZodType<Partial<Record<ScreenName, z.infer<Value>>>> {
  return z.record(
    z.string().refine((name) => name === 'console' || isWindowName(name)),
    value,
  );
}

/** Null means an ordinary window. An output with no entry has not been assigned yet. */
export const assignmentsSchema = byWindow(assignmentSchema.nullable());

/** How a window's picture is fitted to its display. A browser gets the same settings from its URL. */
export const fittingSchema = z.object({
  /** The margin on each side, in per cent, for a projector that crops. */
  margin: z.number().min(0).max(MOST_MARGIN).default(0),
  /** Mirrors the picture, for a prompter's glass. */
  mirror: z.boolean().default(false),
  /** How many lecterns stand in the row. 0 is as many as the game has seats. */
  seats: z.int().min(0).max(LECTERNS.length).default(0),
});

export type Fitting = z.infer<typeof fittingSchema>;
export type Rectangle = z.infer<typeof rectangleSchema>;
export type Size = z.infer<typeof sizeSchema>;
export type DisplayFacts = z.infer<typeof displaySchema>;
export type Assignments = z.infer<typeof assignmentsSchema>;

export interface DisplaysView {
  /** The displays from left to right. The map numbers them from 1. */
  connected: (DisplayFacts & { hasConsole: boolean })[];
  /** The four outputs, and any other window that the host has added. */
  outputs: Record<string, WindowView>;
}

export interface WindowView {
  name: WindowName;
  open: boolean;
  assigned: boolean;
  displayId: number | null;
  size: Size | null;
  fitting: Fitting;
}
