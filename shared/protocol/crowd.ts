import { z } from 'zod';
import type { PollKind } from '../kit/poll';
import type { ConnectionState } from './connection-state';

/** What the host decides about the crowd. */
export const crowdRulesSchema = z.object({
  /** A newcomer plays at once, but goes by a made-up name until the host has seen the name. */
  approval: z.boolean().default(false),
  madeUp: z.boolean().default(false),
  /**
   * Who a phone plays for. With `any`, a guest picks a team if the host has listed some.
   * With `teams`, each phone is a team.
   */
  joinAs: z.enum(['any', 'alone', 'teams', 'members']).default('any'),
  /** The most members that a team can have. 0 for any number. */
  teamSize: z.int().min(0).max(2000).default(0),
  watchPhones: z.boolean().default(false),
  speedBonus: z.boolean().default(false),
  calls: z.boolean().default(true),
  votes: z.boolean().default(true),
  /** The Twitch channel whose chat plays too. Empty for none. */
  channel: z
    .string()
    .regex(/^\w{0,25}$/, "A channel's name has up to 25 letters, digits and underscores.")
    .default(''),
  /** How many seconds the stream runs behind. */
  chatDelay: z.number().min(0).max(60).default(5),
  chatAddress: z
    .url({ protocol: /^wss?$/, error: "Chat's address begins with wss:// or ws://." })
    .default('wss://irc-ws.chat.twitch.tv:443'),
});

export type CrowdRules = z.infer<typeof crowdRulesSchema>;

export interface Leader {
  place: number;
  name: string;
  points: number;
}

/** How the room answered. It exists only once the poll is settled. */
export interface Tally {
  /** The id increases with each poll. */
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
  /** The kind of poll that is open, if any. */
  asking: PollKind | null;
  /** The phones have questions for a game that is still to come, such as a survey's. */
  isAskedAhead: boolean;
  /** What chat must type for the open poll. */
  forChat: string;
  tally: Tally | null;
  /** The leaders of the running quiz, or else of those who are playing along. */
  leaders: Leader[];
  teams: Leader[];
  /** The names of the people who joined most recently. */
  newest: string[];
}

/** What the host sees of the crowd. */
export interface CrowdView {
  rules: CrowdRules;
  isDoorOpen: boolean;
  /** The teams that a guest picks from. */
  teams: string[];
  /** How many phones of participants are connected. */
  phones: number;
  chat: ConnectionState;
  /** People whose phones recently left the page, and the number of the question at the time. */
  away: { name: string; number: number | undefined }[];
}
