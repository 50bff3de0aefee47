import type { ChatLine } from '@shared/evening/crowd/chat';
import type { CrowdRules } from '@shared/protocol/crowd';
import type { ConnectionState } from '@shared/protocol/connection-state';
import type { Lookout } from '@shared/protocol/lookout';
import type { FromPhone, PhoneView } from '@shared/protocol/phone';
import type { Look } from '@shared/protocol/presentation';
import type { Outcome } from '@shared/refusal';

// What the show's thread and the crowd's say to each other. The crowd's thread knows tokens, and nothing of whose they are.

/** Something that a phone or a viewer in chat has done. `at` is the time of day at which it arrived. */
export type Heard = { at: number } & (
  | { token: string; serial?: number; message: Exclude<FromPhone, { type: 'pong' }> | { type: 'bye' } }
  | { chat: Extract<ChatLine, { type: 'answer' | 'ban' }> }
);

export interface Setting {
  look: Look;
  lan: boolean;
  lookout: Lookout | undefined;
  chat: Pick<CrowdRules, 'chatAddress' | 'channel'>;
}

/** The network delay of a seated phone. */
export interface Trip {
  token: string;
  roundTrip: number;
  /** The longest that its press can take to arrive. */
  mostCorrection: number;
}

export type ToCrowd =
  | { type: 'setting'; setting: Setting }
  | { type: 'views'; views: [token: string, PhoneView][] }
  | { type: 'outcomes'; outcomes: [serial: number, Outcome][] };

export type FromCrowd =
  | { type: 'heard'; heard: Heard[] }
  | { type: 'port'; port: number }
  | { type: 'status'; chat: ConnectionState; trips: Trip[] };

export interface CrowdThread {
  postMessage(message: ToCrowd): void;
  on(event: 'message', listener: (message: FromCrowd) => void): unknown;
  on(event: 'error', listener: (fault: unknown) => void): unknown;
}

/** Answers that come within this time share one write to the disk. */
export const BATCH_MS = 60;
/** This header marks a socket that the main server has passed on from the public address. */
export const REMOTE_HEADER = 'x-big-board-remote';
