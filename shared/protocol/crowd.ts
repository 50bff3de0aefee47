import { z } from 'zod';
import type { PollKind } from '../kit/poll';
import { nameSchema } from '../kit/schemas';
import { LIMITS } from '../limits';
import type { LinkState } from './link-state';

const teamSchema = nameSchema.trim().min(1);

/** What the host decides about the crowd. */
export const crowdRulesSchema = z.object({
  /** People may join. */
  open: z.boolean(),
  /** A newcomer plays at once, but goes by a made-up name until the host has seen the name. */
  approval: z.boolean(),
  madeUp: z.boolean(),
  teams: z.array(teamSchema).max(LIMITS.teams),
  speedBonus: z.boolean(),
  calls: z.boolean(),
  votes: z.boolean(),
  /** The Twitch channel whose chat plays too. Empty for none. */
  channel: z.string().regex(/^\w{0,25}$/, "A channel's name has up to 25 letters, digits and underscores."),
  /** How many seconds the stream runs behind. */
  chatDelay: z.number().min(0).max(60),
  chatAddress: z.url({ protocol: /^wss?$/, error: "Chat's address begins with wss:// or ws://." }),
});

export type CrowdRules = z.infer<typeof crowdRulesSchema>;

export interface Leader {
  place: number;
  name: string;
  points: number;
}

/** How the room answered. It exists only once the poll is settled. */
export interface Tally {
  id: number;
  kind: PollKind;
  text: string;
  choices: { label: string; count: number; isRight: boolean }[];
}

/** What anyone may know of the crowd. */
export interface CrowdOnAir {
  count: number;
  /** How many have answered the open poll. Null while there is none. */
  answered: number | null;
  /** The open poll's. */
  asking: PollKind | null;
  /** What chat must type for each choice of an open call or vote, which no screen lists. */
  forChat: string;
  tally: Tally | null;
  leaders: Leader[];
  teams: Leader[];
  /** The names of the latest to join. */
  newest: string[];
}

export interface MemberRow {
  id: number;
  name: string;
  team: string;
  points: number;
  waits: boolean;
  isChat: boolean;
}

/** For the host. */
export interface CrowdReport {
  phones: number;
  waiting: number;
  /** The best who have phones, and so can take a seat. */
  top: string[];
  /** While the crowd's page is open: the first who match its search, and how many do. */
  rows: MemberRow[];
  matches: number;
  chat: LinkState;
}
