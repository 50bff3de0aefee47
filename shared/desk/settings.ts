import { z } from 'zod';
import { Book, type Edit, type Patch, type StateOf } from '../evening/book';
import { ENCODING_LABELS } from '../formats/encodings';
import { mappingSchema } from '../formats/questions/columns';
import { keymapSchema } from '../input/keymap';
import {
  assignmentsSchema,
  byWindow,
  fittingSchema,
  rectangleSchema,
  windowNameSchema,
} from '../protocol/displays';
import { computerPreferencesSchema, presetSchema } from '../protocol/preferences';
import { equipmentSchema } from '../protocol/production';
import { readPublicUrl } from '../protocol/public-url';
import { TOKEN_HOLDERS } from '../protocol/roles';
import { pairingSchema } from '../protocol/standby';

/** What belongs to this computer. None of it goes into a pack. */
export const SETTINGS = {
  fields: computerPreferencesSchema.extend({
    /** The host's token. If it is missing, one is made at launch. */
    token: z.string().min(16).or(z.literal('')).default(''),
    /** The tokens of the crew and the standby. Missing ones are made at launch. */
    roleTokens: z.partialRecord(z.enum(TOKEN_HOLDERS), z.string().min(16)).default({}),
    /** The id of the evening that is open. */
    evening: z.string().nullable().default(null),
    standby: pairingSchema.prefault({}),
    lan: z.boolean().default(false),
    /** The network adapter whose address the host has chosen for the codes. */
    adapter: z.string().nullable().default(null),
    publicUrl: z
      .string()
      .refine((text) => readPublicUrl(text) === text)
      .nullable()
      .default(null),
    /** The keys and gamepad buttons that are contestants' buzzers. */
    buzzers: z.array(z.object({ input: z.string(), seat: z.int().min(1) })).default([]),
    soundOn: z.boolean().default(true),
    keys: keymapSchema.default({}),
    assignments: assignmentsSchema.default({}),
    openOutputs: z.array(windowNameSchema).default(['board', 'scoreboard', 'monitor']),
    /** Where the user last put each ordinary window. */
    windowBounds: byWindow(rectangleSchema).default({}),
    fittings: byWindow(fittingSchema).default({}),
    /** The console's window shows the Program, and no secret. */
    oneScreen: z.boolean().default(false),
    ...equipmentSchema.shape,
  }),
  tables: {},
};

/** What the host has said about the library's files, for every evening. */
export const LIBRARY_NOTES = {
  fields: z.object({
    /** The evenings that have been deleted. */
    binned: z.record(z.string(), z.literal(true)).default({}),
    presets: z.array(presetSchema).default([]),
    /** The files that the host has taken off the list. They stay on the disk, for the evenings that use them. */
    removed: z.array(z.string()).default([]),
    /** For a file that the editor can't write, such as a workbook: the copy that it saved instead. */
    mended: z.record(z.string(), z.object({ copy: z.string(), checksum: z.number() })).default({}),
    /**
     * For each file copied into the library, the evenings that have loaded it. An evening's value is null if
     * it follows the original, or else the earlier copy that it keeps.
     */
    loaders: z.record(z.string(), z.record(z.string(), z.string().nullable())).default({}),
    /** How the host said that a file is to be read, and what its heading was then. The file is as `storedPath` writes it. */
    readings: z
      .array(
        z.object({
          file: z.string(),
          heading: z.string(),
          mapping: mappingSchema.optional(),
          encoding: z.enum(ENCODING_LABELS).optional(),
        }),
      )
      .default([]),
  }),
  tables: {},
};

export type Settings = StateOf<typeof SETTINGS>;
export type LibraryNotes = StateOf<typeof LIBRARY_NOTES>;

/** This computer's settings, and whether its sound is on just now. */
export class Computer {
  readonly book: Book<Settings>;
  #isMuted = false;

  constructor(book = new Book<Settings>(SETTINGS)) {
    this.book = book;
  }

  get value(): Settings {
    return this.book.value;
  }

  /** False while another computer runs the show. */
  get leads(): boolean {
    return this.value.standby.role === 'leads';
  }

  get soundOn(): boolean {
    return this.value.soundOn && !this.#isMuted;
  }

  /** Mutes the sound until the program is next started. */
  mute(): void {
    this.#isMuted = true;
  }

  setSound(soundOn: boolean): void {
    this.#isMuted = false;
    this.update({ soundOn });
  }

  update(changes: Patch<Settings>, by?: Edit): void {
    this.book.change(changes, by);
  }
}
