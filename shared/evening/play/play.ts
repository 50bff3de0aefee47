import { z } from 'zod';
import type { Book, StateOf } from '../book';
import { dressingSchema } from '../plan/dressing';
import { onAirSchema } from './on-air';

const id = z.string();

/** One seat of a show. */
const entrantSchema = z.object({
  /** Null for a computer. */
  person: id.nullable(),
  /** As it was on the podium. */
  name: z.string(),
  team: id.optional(),
  score: z.number(),
  /** Missing until the game is over. */
  place: z.int().optional(),
  feats: z.record(z.string(), z.number()).optional(),
  prizes: z
    .array(z.object({ name: z.string(), value: z.number(), isPlay: z.literal(true).optional() }))
    .optional(),
  records: z.array(z.object({ table: z.string(), merit: z.number(), text: z.string() })).optional(),
});

/** All that the tables need of a show, so that its journal need not be read again. */
const resultSchema = z.object({
  isOver: z.boolean(),
  /** Its scores are money. */
  money: z.boolean().default(false),
  seats: z.array(entrantSchema).default([]),
  /** Each participant who answered, with their points and the team that they answered for. The quicker come first. */
  crowd: z.array(z.tuple([id, z.number(), id.optional()])).default([]),
  /** Each team's points for its own answers. */
  teams: z.array(z.tuple([id, z.number()])).default([]),
  /** Those who shared first place in a quiz, and won its tie-break. */
  tieWinners: z.array(id).optional(),
  /** What the crowd's points were worked out from, besides the journal. If either changes, they are worked out again. */
  countFrom: z.number().optional(),
  joined: z.array(z.tuple([id, id])).optional(),
});

/** A file that a game has loaded. */
export const loadedFileSchema = z.object({
  /** Where it came from, and where the library keeps it, as `storedPath` writes them. */
  file: z.string(),
  kept: z.string().optional(),
  /** When it had last been changed, as it was loaded. */
  modified: z.number().default(0),
  /** The checksum of the file's bytes. It is needed because copying a folder can change a file's time. */
  checksum: z.number().optional(),
  /** What was said of it, for the pre-show check. */
  warning: z.string().optional(),
});

/** Where a show's boards, questions and so on came from. */
const materialSchema = z.object({
  /** Identifies the files that the show began with. It is empty once the host has loaded another file into the show. */
  key: z.string(),
  loaded: z.array(loadedFileSchema).optional(),
  /** Why it plays without some of its files. */
  problems: z.array(z.string()).optional(),
});

const showSchema = z.object({
  game: z.string(),
  startedAt: z.number(),
  /** When it last stopped being the running show. */
  leftAt: z.number().default(0),
  /** The item that the show was played in. This never changes. */
  item: id.nullable().default(null),
  /** That item's title at the time, or the game's. */
  title: z.string(),
  material: materialSchema.optional(),
  /** How many of its first actions only loaded files, and how many actions there are. */
  readyAt: z.int().default(0),
  actions: z.int().default(0),
  lastAction: z.string().default(''),
  /** The host has struck it out of every table. */
  isStruck: z.boolean().default(false),
  /** False for a game that the host cleared from the season, but not from its evening. */
  inLeague: z.boolean().default(true),
  /** The crowd's points for what was settled before this time were set to zero. */
  countFrom: z.number().default(0),
  /** The show's result when it was last left. */
  result: resultSchema.nullable().default(null),
  /** The show has run since `result` was stored, so only its journal has its current result. */
  isOpen: z.boolean().default(true),
});

/** One occasion on which an item went on air. A null item marks the end of the evening. */
const visitSchema = z.object({
  item: id.nullable(),
  at: z.number(),
  show: z.string(),
  /** How many actions that show had by then, which tells whether anything has been done since. */
  depth: z.int(),
  /** How many steps of its own the item has taken, as a prize-giving does. */
  steps: z.int().optional(),
});

/** A result is stored as its roll begins, and is `shown` when that ends. One that the host has undone is `waiting` to be shown again. */
const drawSchema = z.object({
  item: id,
  title: z.string(),
  prize: z.string(),
  /** Null for a ticket, or a name from a list. */
  person: id.nullable(),
  name: z.string(),
  isTicket: z.boolean().default(false),
  state: z.enum(['rolling', 'shown', 'waiting', 'absent']),
  rolledAt: z.number(),
  /** The key of the draw whose winner was not there. */
  replaces: z.string().optional(),
});

/** What has happened in an evening. It is never cleared. */
export const PLAY = {
  fields: z.object({
    /** The show on the screens. It may be an earlier evening's, which the host has reopened. */
    running: z.object({ evening: id, show: z.string() }).nullable().default(null),
    onAir: onAirSchema.default({ kind: 'game' }),
    /** The running show's result as the audience last saw it, while Holding is up. */
    resultBeforeHolding: resultSchema.nullable().default(null),
    /** How many lines that show's journal had by then. */
    linesBeforeHolding: z.int().nullable().default(null),
    /** Guests may join. */
    isDoorOpen: z.boolean().default(false),
    /** Playing along counts in the shows that have begun since this time, and in the one that was running then. */
    alongFrom: z.number().default(0),
    /** The show that was running when the order was last worked on. In any other show, GO drives the game. */
    cuedIn: z.string().nullable().default(null),
    /** The order's present run: when it began, the show that was running before, and the end as it was planned then. */
    run: z
      .object({ beganAt: z.number(), after: z.string(), plannedEnd: z.number().nullable() })
      .nullable()
      .default(null),
    /** What the audience is still seeing, while the host's changes to the plan wait off air. */
    aired: dressingSchema.nullable().default(null),
    /** Digests of the files that flags have loaded into the running show. */
    loadedAtStart: z.array(z.string()).default([]),
  }),
  tables: {
    /**
     * How each participant came (by phone, in chat or by being named in a game), or that they were sent home
     * or removed.
     */
    came: z.enum(['phone', 'chat', 'named', 'home', 'removed']),
    /** By the name of each one's journal, oldest first. */
    shows: showSchema,
    /** The order's present run, numbered from 0. */
    visits: visitSchema,
    /** Oldest first. */
    draws: drawSchema,
    /** Points that the host has given. The key is the participant's id, and then that of any team that they were in. */
    byHand: z.object({ points: z.int() }),
  },
};

export type PlayState = StateOf<typeof PLAY>;
export type Arrival = z.infer<typeof PLAY.tables.came>;
export type ShowRow = z.infer<typeof showSchema>;
export type ShowResult = z.infer<typeof resultSchema>;
export type Entrant = z.infer<typeof entrantSchema>;
export type Visit = z.infer<typeof visitSchema>;
export type Draw = z.infer<typeof drawSchema>;
export type Material = z.infer<typeof materialSchema>;
export type LoadedFile = z.infer<typeof loadedFileSchema>;

/** A show with its latest result. */
export interface Played extends Omit<ShowRow, 'result'>, Omit<ShowResult, 'countFrom'> {
  name: string;
}

export function givenByHand({ value }: Book<PlayState>): { person: string; team?: string; points: number }[] {
  return [...value.byHand].map(([key, { points }]) => {
    const [person = '', team] = key.split(' ');
    return { person, team, points };
  });
}

export function newShowRow(row: z.input<typeof showSchema>): ShowRow {
  return showSchema.parse(row);
}
