import { z } from 'zod';
import { LIMITS } from '../limits';

const volume = z.number().min(0).max(1);

/** What the host sets on the Settings page. */
export const preferencesSchema = z.strictObject({
  title: z.string().max(LIMITS.titleLength),
  holdingText: z.string().max(LIMITS.titleLength),
  reducedFlashing: z.boolean(),
  explainOnAir: z.boolean(),
  /** For a host who plays too. */
  hideAnswers: z.boolean(),
  /** What a buzz that comes too early costs. */
  lockoutMs: z.int().min(0).max(10_000),
  musicVolume: volume,
  effectsVolume: volume,
  /** Off, the app's own speakers are silent and browser sources still play. */
  soundHere: z.boolean(),
  /** The label finds the device again when its id has changed. Null is the system's default. */
  audioDevice: z.object({ id: z.string(), label: z.string() }).nullable(),
});

/** A game's options, saved under a name. The game checks them when they are used. */
export const presetSchema = z.object({
  game: z.string(),
  name: z.string(),
  options: z.record(z.string(), z.unknown()),
});

export type Preferences = z.infer<typeof preferencesSchema>;
export type Preset = z.infer<typeof presetSchema>;
