import { z } from 'zod';
import type { LibraryNotes, Settings } from '@shared/desk/settings';
import type { ToScreen } from '@shared/protocol/messages';
import type { Role } from '@shared/protocol/roles';
import { pairingSchema, partnerSchema } from '@shared/protocol/standby';

// What the computer that leads and its standby say to each other.

export const FEED_PATH = '/standby/feed';
/** A batch is sent at least this often, even if it is empty. */
export const PULSE_MS = 1000;

/** The computer's preferences that the audience would notice, which are therefore copied to the standby. */
export const SHOWS_PREFERENCES = [
  'reducedFlashing',
  'hideAnswers',
  'lockoutMs',
  'musicVolume',
  'effectsVolume',
] as const;

/** What a take-over needs besides the files. */
export interface Facts {
  term: number;
  name: string;
  evening: string;
  title: string;
  lan: boolean;
  publicUrl: string | null;
  roleTokens: Record<Role, string>;
  notes: LibraryNotes;
  preferences: Pick<Settings, (typeof SHOWS_PREFERENCES)[number]>;
}

/** Every `file` is a path in the data folder, with forward slashes. */
export interface Listed {
  file: string;
  size: number;
  mtimeMs: number;
}

export interface Listing {
  /** The standby fetches any of these files that it lacks. */
  files: Listed[];
  /** The journals that are being written. These arrive in batches instead of being fetched. */
  open: string[];
}

/** Everything that has changed since the last batch. Batches end between actions, so each leaves a valid evening. */
export interface Batch {
  type: 'batch';
  /** Each `text` goes at byte `from` of its journal. */
  lines: { file: string; from: number; text: string }[];
  facts?: Facts;
  listing?: Listing;
}

export type PictureRole = 'audience' | Role;
export type ToStandby = Batch | { type: 'picture'; role: PictureRole; message: ToScreen };

/** The standby's answer to a batch, once that is on its disk. */
export const receiptSchema = z.object({ from: partnerSchema, missingFiles: z.int().min(0) });
export type Receipt = z.infer<typeof receiptSchema>;

/** A leading computer's claim to lead, sent to a partner that isn't following it. The reply has the same shape. */
export const claimSchema = pairingSchema.pick({ role: true, term: true }).extend({ from: partnerSchema });
export type Claim = z.infer<typeof claimSchema>;
