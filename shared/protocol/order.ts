import { z } from 'zod';
import { ENCODING_LABELS } from '../formats/encodings';
import { mappingSchema } from '../formats/questions/columns';
import { mediaKindOf } from '../formats/questions/question-media';
import { nameSchema } from '../kit/schemas';
import { MOST_SEATS } from '../kit/seats';
import { LIMITS } from '../limits';
import { readTickets, TICKETS_FORM } from './draws';
import type { TableOnAir } from './tables';

export const loadOptionsSchema = z.strictObject({
  as: z.string().optional(),
  round: z.int().optional(),
  mapping: mappingSchema.optional(),
  encoding: z.enum(ENCODING_LABELS).optional(),
});

/** From the user's folder, so that it holds if the folder moves, and can't lead out of it. */
export const ownPath = z
  .string()
  .max(1000)
  .refine(
    (file) =>
      file
        .replace(/^shipped:(?!.*\/)/, '')
        .split('/')
        .every((part) => !/^\.*$|[\\:]/.test(part)),
    'A file of an item must be in your folder.',
  );

/** A file that games are to load: one of an item's, or one of the whole evening's. */
export const fileRefSchema = z.object({
  path: ownPath,
  options: loadOptionsSchema.default({}),
  /** What it holds, and for which part of the game. A later file for the same takes its place. */
  kind: z.string().optional(),
  part: z.string().optional(),
  /** Among the evening's files: the one game that it is for. Without it, it is for every game that reads its kind. */
  game: z.string().optional(),
  /** The evening in which the host loaded it. */
  loadedIn: z.string().optional(),
});
export type FileRef = z.infer<typeof fileRefSchema>;

const media = ownPath
  .refine((file) => mediaKindOf(file) !== undefined, 'That is not a picture or a video.')
  .nullable()
  .default(null);

const ids = z.array(z.string()).max(MOST_SEATS).default([]);

/** Who plays a game. Each way of choosing keeps its fields while another is in use, so that going back to it loses nothing. */
const castingSchema = z.object({
  /** `list` is the first on the evening's list, or else whoever played last. `top` is the best of the standings. */
  from: z.enum(['list', 'names', 'top', 'crowd', 'winners']).default('list'),
  /** For `names`: the participants. */
  people: ids,
  /** For `names`: a returning champion joins them, if the game usually has a seat to spare. */
  champion: z.boolean().default(true),
  /** For `top` and `crowd`. */
  count: z.int().min(1).max(MOST_SEATS).default(3),
  /** For `winners`: the ids of its heats. Without them, the games so far. */
  of: ids,
  /** For `winners`: the participants who go through without a heat. */
  byes: ids,
  /** How a script or a pack gives `people` or `byes`. It is turned into those as the item enters a plan. */
  names: z.array(nameSchema.trim()).max(MOST_SEATS).optional(),
});

export const playSchema = z.object({
  game: z.string(),
  mode: z.string(),
  /** Whatever is missing is as in the standard rules. */
  options: z.record(z.string(), z.unknown()).default({}),
  files: z.array(fileRefSchema).max(LIMITS.itemFiles).default([]),
});

const line = z.string().trim().max(LIMITS.itemText).default('');

const planned = z.object({
  id: z.string().max(20),
  title: z.string().trim().max(LIMITS.titleLength).default(''),
  minutes: z.number().min(0).max(LIMITS.itemMinutes).default(1),
  /** For the presenter. */
  notes: z.string().max(LIMITS.itemNotes).default(''),
  skipped: z.boolean().default(false),
  /** The scene that OBS cuts to. */
  scene: z.string().max(200).optional(),
});

/** One thing in the running order. */
export const itemSchema = z.discriminatedUnion('kind', [
  planned.extend({
    kind: z.literal('game'),
    ...playSchema.shape,
    players: castingSchema.prefault({}),
  }),
  planned.extend({ kind: z.literal('slide'), text: line, media }),
  planned.extend({ kind: z.literal('video'), media }),
  planned.extend({ kind: z.literal('break'), text: line, music: z.boolean().default(true) }),
  planned.extend({
    kind: z.literal('draw'),
    among: z.enum(['people', 'teams', 'list', 'tickets']).default('people'),
    /** For `list`. A name that is there twice has two chances. */
    names: z.array(nameSchema.trim().min(1)).max(LIMITS.drawNames).default([]),
    /** For `tickets`, as the host typed them. */
    tickets: z
      .string()
      .max(200)
      .refine((text) => readTickets(text) !== undefined, TICKETS_FORM)
      .default('1-100'),
    /** In the order in which they are drawn for. With none, it draws for as long as the host likes. */
    prizes: z.array(z.string().trim().min(1).max(LIMITS.itemText)).max(LIMITS.drawPrizes).default([]),
    /** Someone who has won a draw tonight can win again. */
    repeats: z.boolean().default(false),
  }),
  planned.extend({ kind: z.enum(['standings', 'league', 'bracket', 'winnings']) }),
]);

export const itemsSchema = z
  .array(itemSchema)
  .max(LIMITS.items, `A running order has at most ${LIMITS.items} items.`)
  .refine((items) => new Set(items.map(({ id }) => id)).size === items.length, 'Two items have the same id.');

export type Item = z.infer<typeof itemSchema>;
export type GameItem = Extract<Item, { kind: 'game' }>;
export type DrawItem = Extract<Item, { kind: 'draw' }>;
export type Play = z.infer<typeof playSchema>;
export type Casting = GameItem['players'];

export interface ItemRow extends Pick<Item, 'id' | 'kind' | 'title' | 'minutes' | 'skipped'> {
  state: 'done' | 'now' | 'next' | 'later';
  /** Who plays, as far as that is known. */
  players: string[];
  problems: string[];
}

export interface OrderView {
  rows: ItemRow[];
  /** Sent only while their page is open. */
  items: readonly Item[];
  /** Those of the item that is on air. */
  notes: string;
  /** While it is under way. Times are on main's clock, and `restMs` is for the items to come. */
  timing: { itemEndsAt: number; restMs: number; plannedEnd: number } | null;
  hasBegun: boolean;
  /** The item that covers the game, even while Holding covers that. */
  covering: ItemOnAir | null;
  /** What the presenter is to announce in that item, with what the audience has yet to see. */
  announcements: Announcement[];
  templates: { id: string; title: string; blurb: string }[];
}

/** An item that is no game, and so has every output to itself. */
export interface ItemOnAir {
  kind: Exclude<Item['kind'], 'game'>;
  title: string;
  text: string;
  /** When a break is over, on main's clock. */
  endsAt: number | null;
  /** Null unless it is a table, and there is something in that. */
  table: TableOnAir | null;
  /** Null unless it is a draw or a prize-giving that has something to show. */
  ceremony: Ceremony | null;
}

export interface Announcement {
  what: string;
  who: string;
  isShown: boolean;
  /** It is the one to read out now. */
  isDue: boolean;
}

export interface PrizeWon {
  prize: string;
  winner: string;
}

/** What the audience has been shown so far. */
export type Ceremony =
  | {
      kind: 'draw';
      /** Another for each roll. */
      id: string;
      /** Empty in a draw for no prize. */
      prize: string;
      /** How many it is among, and some of their names to roll through. */
      count: number;
      reel: string[];
      /** While it rolls: when it will stop, on main's clock. */
      stopsAt: number | null;
      winner: string | null;
      earlier: PrizeWon[];
    }
  /** Best first. A place has no `winners` until it is revealed. */
  | {
      kind: 'podium';
      title: string;
      places: { place: number; winners: { names: string[]; points: number } | null }[];
    }
  | { kind: 'prizes'; prizes: PrizeWon[] };
