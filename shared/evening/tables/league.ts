import { minBy, sum } from 'es-toolkit';
import { z } from 'zod';
import type { Game } from '../../engine/game';
import { common } from '../../kit/common-words';
import { nameKey } from '../../kit/names';
import { placingSchema } from '../../kit/results';
import { nameSchema, scoreSchema } from '../../kit/schemas';
import type { Returning } from '../../kit/seats';
import { at, groupsOf } from '../../lists';
import type { SeasonRecord, SeasonRow } from '../../protocol/season';
import type { Person } from '../evening';

const entrantSchema = placingSchema.extend({
  person: z.string().nullable(),
  /** Neither a computer nor an unnamed seat. */
  counts: z.boolean(),
  feats: z.record(z.string(), z.number()),
});

/** `show` names its journal, so that a correction replaces it. */
const entrySchema = z.object({
  show: z.string(),
  game: z.string(),
  title: z.string(),
  evening: z.int(),
  entrants: z.array(entrantSchema),
});

export const seasonRulesSchema = z.object({
  name: nameSchema,
  /** A champion retires after winning so many games, or so much. */
  mostDays: z.int().min(1).max(99),
  mostTotal: scoreSchema.min(1, 'Type a whole amount, such as 25000, or nothing.').nullable(),
  /** By game, where the host has said whether its winner comes back. */
  returns: z.record(z.string(), z.boolean()),
});

export const seasonSchema = seasonRulesSchema.extend({ evening: z.int(), entries: z.array(entrySchema) });

export type Season = z.infer<typeof seasonSchema>;
export type Entry = z.infer<typeof entrySchema>;
type Entrant = z.infer<typeof entrantSchema>;
type People = readonly Pick<Person, 'id' | 'name'>[];

export const NEW_SEASON: Season = {
  name: '',
  mostDays: 5,
  mostTotal: null,
  returns: {},
  evening: 1,
  entries: [],
};

export interface Champion {
  name: string;
  days: number;
  total: number;
  isRetired: boolean;
}

/** A season outlasts the evening's list, so someone who has left the list is known by their name. */
function nameIn(people: People, { person, name }: Entrant): string {
  return people.find(({ id }) => id === person)?.name ?? name;
}

export function winnerReturns({ returns }: Season, game: Pick<Game, 'id' | 'season'>): boolean {
  return game.season !== undefined && (returns[game.id] ?? game.season.winnerReturns);
}

/** The winners of a game's latest show, or of the one before the show that is named. */
export function championsOf(season: Season, game: string, people: People, before?: string): Champion[] {
  let champions: Champion[] = [];
  for (const entry of season.entries.filter((each) => each.game === game)) {
    if (entry.show === before) break;
    const reigning = champions.filter(({ isRetired }) => !isRetired);
    champions = entry.entrants
      .filter(({ place, counts }) => place === 1 && counts)
      .map((winner) => {
        const name = nameIn(people, winner);
        const old = reigning.find((each) => nameKey(each.name) === nameKey(name));
        const [days, total] = [(old?.days ?? 0) + 1, (old?.total ?? 0) + winner.score];
        return {
          name,
          days,
          total,
          isRetired: days >= season.mostDays || total >= (season.mostTotal ?? Infinity),
        };
      });
  }
  return champions;
}

/** Who gets a seat in the next show of a game without being asked for, and who gives theirs up. */
export function returningTo(season: Season, game: Pick<Game, 'id' | 'season'>, people: People): Returning {
  const champions = winnerReturns(season, game) ? championsOf(season, game.id, people) : [];
  const namesOf = (retired: boolean): string[] =>
    champions.flatMap(({ name, isRetired }) => (isRetired === retired ? name : []));
  return { champions: namesOf(false), retired: namesOf(true) };
}

export function entrantsOf({ entries }: Season, people: People): (Entrant & { entry: Entry })[] {
  return entries.flatMap((entry) =>
    entry.entrants.flatMap((entrant) =>
      entrant.counts ? { ...entrant, name: nameIn(people, entrant), entry } : [],
    ),
  );
}

/** Most wins first, and then most money. */
export function seasonTable(season: Season, people: People): SeasonRow[] {
  const rows = groupsOf(entrantsOf(season, people), ({ name }) => nameKey(name))
    .map(([, own]) => {
      const won = own.filter(({ place }) => place === 1);
      return {
        name: at(own, own.length - 1).name,
        games: own.length,
        wins: won.length,
        total: sum(won.map(({ score }) => score)),
      };
    })
    .toSorted((a, b) => b.wins - a.wins || b.total - a.total);
  return rows.map((row) => ({
    ...row,
    place: 1 + rows.findIndex(({ wins, total }) => wins === row.wins && total === row.total),
  }));
}

/** A record stays with whoever set it first. `titles` are those of the games' feats. */
export function seasonRecords(
  season: Season,
  people: People,
  titles: Record<string, string>,
): SeasonRecord[] {
  const entrants = entrantsOf(season, people);
  const best = (title: string, isMoney: boolean, figureOf: (entrant: Entrant) => number): SeasonRecord[] => {
    const holder = minBy(entrants, (entrant) => -figureOf(entrant));
    return holder && figureOf(holder) > 0
      ? [{ title, name: holder.name, figure: figureOf(holder), isMoney }]
      : [];
  };
  return [
    ...best(common('biggestWin'), true, ({ place, score }) => (place === 1 ? score : 0)),
    ...Object.entries(titles).flatMap(([feat, title]) => best(title, false, ({ feats }) => feats[feat] ?? 0)),
  ];
}
