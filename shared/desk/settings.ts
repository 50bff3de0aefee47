import { z } from 'zod';
import { ENCODING_LABELS } from '../formats/encodings';
import { mappingSchema } from '../formats/questions/columns';
import { keymapSchema } from '../input/keymap';
import { USUAL_LOCALE } from '../kit/locale';
import { dealingSchema } from '../kit/question-pool';
import { bankRefSchema } from '../kit/quiz';
import { MOST_SEATS } from '../kit/seats';
import { crowdRulesSchema } from '../protocol/crowd';
import { assignmentsSchema, rectangleSchema } from '../protocol/displays';
import { OUTPUTS } from '../protocol/outputs';
import { type Preferences, preferencesSchema, presetSchema } from '../protocol/preferences';
import { readPublicUrl } from '../protocol/public-url';

const loadedFileSchema = z.object({
  file: z.string(),
  /** When it had last been changed, as it was loaded. */
  modified: z.number(),
  /** Where it is in the library, if that is elsewhere. */
  kept: z.string().optional(),
  game: z.string().optional(),
  /** Another game had loaded it. */
  lent: z.boolean().optional(),
});

export type LoadedFile = z.infer<typeof loadedFileSchema>;

/** The host's own choices, which outlast any show. */
export const settingsSchema = z.object({
  ...preferencesSchema.shape,
  token: z.string().min(16),
  /** The code that plays each seat just now: that of the person in it, or the seat's own. */
  seatTokens: z.array(z.string().min(16)).length(MOST_SEATS),
  /** Whose each of those was, in version 1. It is emptied once they have gone to the evening's people. */
  seatNames: z.array(z.string()).length(MOST_SEATS),
  lan: z.boolean(),
  publicUrl: z
    .string()
    .refine((text) => readPublicUrl(text) === text)
    .nullable(),
  crowd: crowdRulesSchema,
  /** The keys and gamepad buttons that are contestants' buzzers. */
  buzzers: z.array(z.object({ input: z.string(), seat: z.int().min(1) })),
  soundOn: z.boolean(),
  holding: z.boolean(),
  keys: keymapSchema,
  /** The host's own words: by language, and then by the catalogue's key. */
  rewordings: z.record(z.string(), z.record(z.string(), z.string())),
  presets: z.array(presetSchema),
  assignments: assignmentsSchema,
  openOutputs: z.array(z.enum(OUTPUTS)),
  /** Where the user last put each ordinary window. */
  windowBounds: z.partialRecord(z.enum(['console', ...OUTPUTS]), rectangleSchema),
  /** The console's window shows the Program, and no secret. */
  oneScreen: z.boolean(),
  /** The file of the show to resume. */
  currentShow: z.string().nullable(),
  /** What was said of each file when it was last loaded, for the pre-show check. */
  fileWarnings: z.array(z.object({ name: z.string(), text: z.string() })),
  /** The files that were loaded, the latest last. */
  fileTimes: z.array(loadedFileSchema),
  /** The questions that were loaded last, which any game that has none of the host's gets. */
  lastQuestions: z.object({ bank: bankRefSchema.unwrap(), source: loadedFileSchema }).nullable(),
  /** How each bank is asked, by its name. */
  dealings: z.array(dealingSchema.extend({ name: z.string() })),
  /** How the host said that a file is to be read, and what its heading was then. */
  readings: z.array(
    z.object({
      file: z.string(),
      heading: z.string(),
      mapping: mappingSchema.optional(),
      encoding: z.enum(ENCODING_LABELS).optional(),
    }),
  ),
  /** Digests of the files that flags have loaded into that show. */
  loadedAtStart: z.array(z.string()),
});

export type Settings = z.infer<typeof settingsSchema>;

export const DEFAULT_SETTINGS: Omit<Settings, 'token' | 'seatTokens'> = {
  title: 'BIG BOARD',
  holdingText: 'STAY TUNED',
  language: USUAL_LOCALE.language,
  currency: USUAL_LOCALE.currency,
  theme: 'studio',
  brand: null,
  keepers: 'winners',
  rewordings: {},
  reducedFlashing: false,
  explainOnAir: false,
  hideAnswers: false,
  allActions: false,
  globalClicker: false,
  windowBounds: {},
  oneScreen: false,
  musicVolume: 0.8,
  effectsVolume: 1,
  soundHere: true,
  audioDevice: null,
  lockoutMs: 500,
  seatNames: Array.from({ length: MOST_SEATS }, () => ''),
  lan: false,
  publicUrl: null,
  crowd: {
    open: false,
    approval: false,
    madeUp: false,
    teams: [],
    speedBonus: false,
    calls: true,
    votes: true,
    channel: '',
    chatDelay: 5,
    chatAddress: 'wss://irc-ws.chat.twitch.tv:443',
  },
  buzzers: [],
  soundOn: true,
  holding: false,
  keys: {},
  presets: [],
  assignments: {},
  openOutputs: ['board', 'scoreboard', 'monitor'],
  currentShow: null,
  fileWarnings: [],
  fileTimes: [],
  lastQuestions: null,
  dealings: [],
  readings: [],
  loadedAtStart: [],
};

export function preferencesIn(settings: Settings): Preferences {
  const names = Object.keys(preferencesSchema.shape) as (keyof Preferences)[];
  return Object.fromEntries(names.map((name) => [name, settings[name]])) as Preferences;
}
