import { pickBy } from 'es-toolkit';
import { z } from 'zod';
import { readCurrency, readLanguage, USUAL_LOCALE } from '../kit/locale';
import { THEME_NAMES } from '../kit/themes';
import { LIMITS } from '../limits';

const volume = z.number().min(0).max(1);
const color = z.string().regex(/^#[\da-f]{6}$/i);

/** The host's own branding and rules for the show. These are included in a pack. */
export const ownShowSchema = z.object({
  language: z
    .string()
    .refine((tag) => readLanguage(tag) === tag, 'A language is a tag such as en, fr or pt-BR.')
    .default(USUAL_LOCALE.language),
  currency: z
    .string()
    .refine((code) => readCurrency(code) === code, 'A currency is a code such as GBP, or points.')
    .default(USUAL_LOCALE.currency),
  theme: z.enum(THEME_NAMES).default('studio'),
  brand: z.object({ main: color, accent: color }).nullable().default(null),
  /** Who keeps their winnings when a game ends. */
  keepers: z.enum(['winners', 'everyone']).default('winners'),
});

/** The preferences that are part of an evening's plan. */
export const eveningPreferencesSchema = ownShowSchema.extend({
  title: z.string().max(LIMITS.titleLength).default('BIG BOARD'),
  holdingText: z.string().max(LIMITS.titleLength).default('STAY TUNED'),
  explainOnAir: z.boolean().default(false),
});

/** The preferences that belong to this computer. */
export const computerPreferencesSchema = z.object({
  reducedFlashing: z.boolean().default(false),
  /** Hides the answers, for a host who plays too. */
  hideAnswers: z.boolean().default(false),
  /** Manual mode shows every button, and not only the usual ones. */
  allActions: z.boolean().default(false),
  /** A presenter's clicker works while another program has the keyboard. */
  globalClicker: z.boolean().default(false),
  /** How long a player is locked out after buzzing too early. */
  lockoutMs: z.int().min(0).max(10_000).default(500),
  musicVolume: volume.default(0.8),
  effectsVolume: volume.default(1),
  /** If false, this computer's speakers are silent, but browser sources still play. */
  soundHere: z.boolean().default(true),
  /** The label finds the device again when its id has changed. Null is the system's default. */
  audioDevice: z.object({ id: z.string(), label: z.string() }).nullable().default(null),
});

/** What the host sets on the console's pages. */
export const preferencesSchema = eveningPreferencesSchema.extend(computerPreferencesSchema.shape);

/** A game's options, saved under a name. The game checks them when they are used. */
export const presetSchema = z.object({
  game: z.string(),
  name: z.string(),
  options: z.record(z.string(), z.unknown()),
});

export type Preferences = z.infer<typeof preferencesSchema>;
export type Preset = z.infer<typeof presetSchema>;

/** Returns only those fields of `value` that the schema names. */
export function fieldsIn<Schema extends z.ZodObject, Value extends object>(schema: Schema, value: Value) {
  return pickBy(value, (_field, name) => name in schema.shape) as Pick<
    Value,
    keyof Value & keyof z.infer<Schema>
  >;
}
