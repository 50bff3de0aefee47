import type { Stage } from '@shared/evening/crowd/stage';
import type { CrowdOrder } from '@shared/desk/services';
import type { CrowdOnAir, CrowdReport, CrowdRules } from '@shared/protocol/crowd';
import type { Look } from '@shared/protocol/presentation';

// What the show's thread and the crowd's say to each other.

/** All that the crowd's thread needs to know of the rest. */
export interface Setting {
  rules: CrowdRules;
  look: Look;
  title: string;
  lan: boolean;
  /** What the host is looking for in the list of names, or null while it is not in view. */
  search: string | null;
}

export type CrowdRequest =
  | CrowdOrder
  | { type: 'summary' | 'csv' | 'port' }
  | { type: 'join'; name: string; team?: string | null }
  | { type: 'answer'; token: string; choice: number };

/** `status` is HTTP's. */
export type CrowdReply =
  { status: 200; value?: unknown } | { status: 400 | 401 | 409 | 429 | 503; error: string };

export type ToCrowd =
  /** A crowd that has been sent home has another `generation`, so that none of its lines is stored late. */
  | { type: 'load'; generation: number; lines: string[] }
  | { type: 'setting'; setting: Setting }
  /** `now` is on main's clock, which the stage's deadlines are on. */
  | { type: 'stage'; stage: Stage; now: number }
  | { type: 'saved' }
  | { type: 'ask'; serial: number; request: CrowdRequest };

export type FromCrowd =
  | { type: 'save'; generation: number; line: string }
  | { type: 'news'; onAir: CrowdOnAir; report: CrowdReport }
  | { type: 'reply'; serial: number; reply: CrowdReply };

export interface CrowdThread {
  postMessage(message: ToCrowd): void;
  on(event: 'message', listener: (message: FromCrowd) => void): unknown;
  on(event: 'error', listener: (fault: unknown) => void): unknown;
}
