import { z } from 'zod';
import type { LibraryNotes, Settings } from '@shared/desk/settings';
import type { ToScreen } from '@shared/protocol/messages';
import type { Role } from '@shared/protocol/roles';
import { pairingSchema, partnerSchema } from '@shared/protocol/standby';

// What the computer that leads and its standby say to each other.

export const FEED_PATH = '/standby/feed';
/** A batch is sent at least this often, even if it is empty. */
export const PULSE_MS = 1000;

/** This computer's preferences that the audience would notice, and which therefore go with the show. */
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
  /** The standby fetches those that it lacks. */
  files: Listed[];
  /** The journals that are being written. They come in batches instead. */
  open: string[];
}

/** All that has changed since the last batch. It is cut between two actions, so each one leaves a whole evening. */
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

/** What a computer that leads tells a partner that is not following it. The answer has the same shape. */
export const claimSchema = pairingSchema.pick({ role: true, term: true }).extend({ from: partnerSchema });
export type Claim = z.infer<typeof claimSchema>;
