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

/** A path relative to the user's folder, so that it survives a move of the folder. It can't lead outside the folder. */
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

/** A file for games to load. It belongs either to one item or to the whole evening. */
export const fileRefSchema = z.object({
  path: ownPath,
  options: loadOptionsSchema.default({}),
  /** What the file holds, and for which part of the game. A later file of the same kind and part replaces it. */
  kind: z.string().optional(),
  part: z.string().optional(),
  /** For an evening's file: the one game that uses it. If this is missing, every game that reads its kind uses it. */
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
  /**
   * `list` takes the first people on the evening's list, or else the last players.
   * `top` takes the leaders of the standings.
   */
  from: z.enum(['list', 'names', 'top', 'crowd', 'winners']).default('list'),
  /** For `names`: the participants. */
  people: ids,
  /** For `names`: a returning champion joins them, if the game usually has a seat to spare. */
  champion: z.boolean().default(true),
  /** For `top` and `crowd`. */
  count: z.int().min(1).max(MOST_SEATS).default(3),
  /** For `winners`: the ids of the heats. If empty, all the games so far count. */
  of: ids,
  /** For `winners`: the participants who go through without a heat. */
  byes: ids,
  /** Scripts and packs give names instead of ids. They become `people` or `byes` when the item is added to a plan. */
  names: z.array(nameSchema.trim()).max(MOST_SEATS).optional(),
});

export const playSchema = z.object({
  game: z.string(),
  mode: z.string(),
  /** Any missing option takes its standard value. */
  options: z.record(z.string(), z.unknown()).default({}),
  files: z.array(fileRefSchema).max(LIMITS.itemFiles).default([]),
});

const line = z.string().trim().max(LIMITS.itemText).default('');

const planned = z.object({
  id: z.string().max(20),
  title: z.string().trim().max(LIMITS.titleLength).default(''),
  minutes: z.number().min(0).max(LIMITS.itemMinutes).default(1),
  /** Notes for the presenter. */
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
    /** The prizes, in the order in which they are drawn. With none, the host can draw as often as they like. */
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
  /** The items in full, sent only while their page is open. */
  items: readonly Item[];
  /** The notes of the item that is on air. */
  notes: string;
  /** Null unless the order is under way. Times are on main's clock, and `restMs` is the length of the remaining items. */
  timing: { itemEndsAt: number; restMs: number; plannedEnd: number } | null;
  hasBegun: boolean;
  /** The item that is covering the game. It stays set while the holding screen covers the item. */
  covering: ItemOnAir | null;
  /** What the presenter announces during that item, including results that the audience hasn't seen yet. */
  announcements: Announcement[];
  templates: { id: string; title: string; blurb: string }[];
}

/** An item other than a game, which takes over every output. */
export interface ItemOnAir {
  kind: Exclude<Item['kind'], 'game'>;
  title: string;
  text: string;
  /** When a break is over, on main's clock. */
  endsAt: number | null;
  /** Null unless the item is a table that isn't empty. */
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
      /** A new id for each roll. */
      id: string;
      /** Empty in a draw for no prize. */
      prize: string;
      /** `count` is the number of entrants, and `reel` is a sample of their names to roll through. */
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
