import { z } from 'zod';

/** The host's own preferences, which outlast any show. */
export const settingsSchema = z.object({
  token: z.string().min(16),
  soundOn: z.boolean().default(true),
});

export type Settings = z.infer<typeof settingsSchema>;
