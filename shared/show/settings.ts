import { z } from 'zod';
import { LONGEST_TITLE } from './presentation';

const volume = z.number().min(0).max(1);

/** What the host sets on the Settings page. */
export const preferencesSchema = z.strictObject({
  title: z.string().max(LONGEST_TITLE),
  holdingText: z.string().max(LONGEST_TITLE),
  reducedFlashing: z.boolean(),
  musicVolume: volume,
  effectsVolume: volume,
  /** The label finds the device again when its id has changed. Null is the system's default. */
  audioDevice: z.object({ id: z.string(), label: z.string() }).nullable(),
});

/** The host's own choices, which outlast any show. */
export const settingsSchema = z.object({
  ...preferencesSchema.shape,
  token: z.string().min(16),
  soundOn: z.boolean(),
  holding: z.boolean(),
});

export type Preferences = z.infer<typeof preferencesSchema>;
export type Settings = z.infer<typeof settingsSchema>;

export const DEFAULT_SETTINGS: Omit<Settings, 'token'> = {
  title: 'BIG BOARD',
  holdingText: 'STAY TUNED',
  reducedFlashing: false,
  musicVolume: 0.8,
  effectsVolume: 1,
  audioDevice: null,
  soundOn: true,
  holding: false,
};
