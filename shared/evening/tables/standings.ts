import { placed, type Standing } from '../../kit/results';
import { at, groupsOf } from '../../lists';
import type { Evening, Played } from '../evening';

type Result = Played['placings'][number];

export interface Contest {
  title: string;
  results: Result[];
}

/** An unnamed player is known only by their seat's name. */
export const keyOf = ({ person, name }: Result): string => person ?? name;

/** Each finished game is one. Those who played a game alone, each in turn, are ranked together by their best. */
export function contestsOf(played: readonly Played[]): Contest[] {
  const finished = played.filter(({ placings }) => placings.length > 0);
  return groupsOf(finished, ({ show, title, placings }) =>
    placings.length === 1 ? `alone ${title}` : `show ${show}`,
  ).map(([, games]) => {
    const { title, placings } = at(games, 0);
    if (placings.length > 1) return { title, results: placings };
    const best = groupsOf(
      games.flatMap((game) => game.placings),
      keyOf,
    ).map(([, tries]) =>
      at(
        tries.toSorted((a, b) => b.score - a.score),
        0,
      ),
    );
    return { title, results: placed(best).map((placing, index) => ({ ...at(best, index), ...placing })) };
  });
}

/** A score of nothing earns nothing, unless it wins outright. A draw between everyone is no win. */
function worthOf({ place, score }: Result, { results }: Contest, points: readonly number[]) {
  const sharing = results.filter((other) => other.place === place).length;
  const isAlone = results.length === 1;
  const earns = score > 0 || (place === 1 && sharing === 1 && !isAlone);
  return {
    points: earns ? (points[place - 1] ?? 0) : 0,
    wins: Number(earns && place === 1 && (isAlone || sharing < results.length)),
  };
}

/** Best first, and wins break a tie. Computers take places in a game, but have no standing. */
export function standingsOf({ people, played, points }: Evening): Standing[] {
  const rows = new Map(
    people.map(({ id, name, color, adjustment }) => [
      id,
      { key: id, name, color: color as string | null, points: adjustment, wins: 0, games: 0 },
    ]),
  );
  for (const contest of contestsOf(played)) {
    for (const result of contest.results.filter(({ computer }) => !computer)) {
      const key = keyOf(result);
      if (result.person === null && !rows.has(key))
        rows.set(key, { key, name: result.name, color: null, points: 0, wins: 0, games: 0 });
      const row = rows.get(key);
      const worth = worthOf(result, contest, points);
      if (row)
        rows.set(key, {
          ...row,
          points: row.points + worth.points,
          wins: row.wins + worth.wins,
          games: row.games + 1,
        });
    }
  }

  const unlisted = new Set(people.flatMap(({ id, listed }) => (listed ? [] : id)));
  const ranked = [...rows.values()]
    .filter((row) => row.games > 0 || row.points !== 0 || !unlisted.has(row.key))
    .toSorted((a, b) => b.points - a.points || b.wins - a.wins || b.games - a.games);
  let place = 0;
  return ranked.map((row, index) => {
    const above = ranked[index - 1];
    if (above?.points !== row.points || above.wins !== row.wins) place = index + 1;
    return { ...row, place };
  });
}
