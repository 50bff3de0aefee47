import { z } from 'zod';
import { readCurrency, readLanguage } from '../kit/locale';
import { THEME_NAMES } from '../kit/themes';
import { LIMITS } from '../limits';

const volume = z.number().min(0).max(1);

const color = z.string().regex(/^#[\da-f]{6}$/i);

/** What makes the show the host's own, and travels in a pack. */
export const ownShowSchema = z.object({
  language: z
    .string()
    .refine((tag) => readLanguage(tag) === tag, 'A language is a tag such as en, fr or pt-BR.'),
  currency: z
    .string()
    .refine((code) => readCurrency(code) === code, 'A currency is a code such as GBP, or points.'),
  theme: z.enum(THEME_NAMES),
  brand: z.object({ main: color, accent: color }).nullable(),
  /** Who takes home what they have when a game ends. */
  keepers: z.enum(['winners', 'everyone']),
});

/** What the host sets on the console's pages. */
export const preferencesSchema = z.strictObject({
  ...ownShowSchema.shape,
  title: z.string().max(LIMITS.titleLength),
  holdingText: z.string().max(LIMITS.titleLength),
  reducedFlashing: z.boolean(),
  explainOnAir: z.boolean(),
  /** For a host who plays too. */
  hideAnswers: z.boolean(),
  /** Manual mode shows every button, and not only the usual ones. */
  allActions: z.boolean(),
  /** A presenter's clicker works while another program has the keyboard. */
  globalClicker: z.boolean(),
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
