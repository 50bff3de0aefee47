import { z } from 'zod';
import { nameKey } from '../kit/names';
import { nameSchema, placePointsSchema, scoreSchema } from '../kit/schemas';
import { standIn, unnamedSeatOf } from '../kit/seats';
import { refuse } from '../refusal';
import type { Book } from './book';
import { type Edit, type StateOf } from './book';

const id = z.string();

/** A person or a team, however they came. */
export const participantSchema = z.object({
  name: z.string(),
  kind: z.enum(['person', 'team']).default('person'),
  team: id.nullable().default(null),
  color: z
    .string()
    .regex(/^#[\da-f]{6}$/i)
    .default('#7d8cff'),
  /** They chose the name themselves, and the host has never listed or seated them. */
  isGuest: z.boolean().default(false),
  /** What the screens call them until the host has approved their name. */
  alias: z.string().nullable().default(null),
  /** They came in under this participant's name, and the host has yet to say whether they are the same. */
  claims: id.nullable().default(null),
  /** The host has said that they are this participant, who now has their results. */
  sameAs: id.nullable().default(null),
});

export type Participant = z.infer<typeof participantSchema>;

export const seasonRulesSchema = z.object({
  name: nameSchema.default(''),
  /** A champion retires after winning so many games, or so much. */
  mostDays: z.int().min(1).max(99).default(5),
  mostTotal: scoreSchema.min(1, 'Type a whole amount, such as 25000, or nothing.').nullable().default(null),
  /** By game, where the host has said whether its winner comes back. */
  returns: z.record(z.string(), z.boolean()).default({}),
  /** The league gives points for each evening's places, or adds up the evenings' own points. */
  leagueBy: z.enum(['place', 'points']).default('place'),
  leaguePoints: placePointsSchema.default([3, 2, 1]),
  /** Only each entrant's best evenings count. Null for all. */
  bestEvenings: z.int().min(1).max(999).nullable().default(null),
});

export const SEASON = {
  fields: seasonRulesSchema,
  tables: {
    people: participantSchema,
    /** Whose each phone's token is. An unnamed seat can have one too. */
    phones: id,
    /** Who each viewer in chat is, by their id there. */
    viewers: id,
  },
};

/** The fingerprints of the questions that have been asked, oldest first. */
export const ASKED = { fields: z.object({}), tables: { asked: z.literal(true) } };

export type SeasonState = StateOf<typeof SEASON>;
export type AskedState = StateOf<typeof ASKED>;

/** What lasts from one evening to the next: the people and their phones, the league's rules, and the questions asked. */
export class Season {
  readonly id: string;
  readonly book: Book<SeasonState>;
  readonly asked: Book<AskedState>;
  /** Everyone who has, or once had, each name. It is made when it is first needed. */
  #byName: Map<string, string[]> | undefined;

  constructor(seasonId: string, book: Book<SeasonState>, asked: Book<AskedState>) {
    this.id = seasonId;
    this.book = book;
    this.asked = asked;
    book.listeners.push(({ patch }) => Object.keys(patch.people ?? {}).forEach((each) => this.#index(each)));
  }

  /** Returns a participant's current id, following any merges that the host has made. */
  resolve(person: string): string {
    const sameAs = this.book.value.people.get(person)?.sameAs;
    return sameAs ? this.resolve(sameAs) : person;
  }

  get(person: string): Participant | undefined {
    return this.book.value.people.get(this.resolve(person));
  }

  /** The participant's name as the audience reads it. */
  nameOf(person: string): string | undefined {
    const [seat, participant] = [unnamedSeatOf(person), this.get(person)];
    return seat === undefined ? (participant?.alias ?? participant?.name) : standIn(seat);
  }

  /** Those whose name or alias this is, oldest first. */
  namesakes(name: string): string[] {
    const { people } = this.book.value;
    if (!this.#byName) {
      this.#byName = new Map();
      for (const each of people.keys()) this.#index(each);
    }
    const key = nameKey(name);
    return (this.#byName.get(key) ?? []).filter((each) => keysOf(people.get(each)).includes(key));
  }

  put(people: Record<string, Participant>, by?: Edit): void {
    this.book.change({ people }, by);
    // Within a batch the listeners hear nothing until its end.
    for (const each of Object.keys(people)) this.#index(each);
  }

  update(person: string, changes: Partial<Participant>, by?: Edit): void {
    this.put({ [person]: { ...(this.get(person) ?? refuse('That person is not known.')), ...changes } }, by);
  }

  /** The participant or unnamed seat that a phone's token belongs to. */
  holderOf(token: string): string | undefined {
    const holder = this.book.value.phones.get(token);
    return holder && this.resolve(holder);
  }

  /** The tokens of each of these holders' phones, oldest first. */
  tokensOf(holders: readonly string[]): string[][] {
    const found = holders.map((): string[] => []);
    for (const [token, holder] of this.book.value.phones)
      found[holders.indexOf(this.resolve(holder))]?.push(token);
    return found;
  }

  #index(person: string): void {
    if (!this.#byName) return;
    for (const key of keysOf(this.book.value.people.get(person))) {
      const known = this.#byName.get(key) ?? [];
      if (!known.includes(person)) this.#byName.set(key, [...known, person]);
    }
  }
}

function keysOf(participant: Participant | undefined): string[] {
  if (!participant || participant.sameAs) return [];
  return [participant.name, participant.alias].flatMap((name) => (name === null ? [] : nameKey(name)));
}
