import type { Game } from '../../engine/game';
import type { Show } from '../../engine/show';
import { isUnnamed, MOST_SEATS, type Sitter, unnamed } from '../../kit/seats';
import { at } from '../../lists';
import { edit } from '../edits';
import type { Evening } from '../evening';
import type { Season } from '../season';

/** The id that holds each seat of a show. A computer's seat is held as an unnamed one is. */
export function holdersOf({ state }: Show, season: Season): string[] {
  return state.players.map(({ person }, index) => (person ? season.resolve(person) : unnamed(index + 1)));
}

/** Whom a new game seats, unless it is told: the host's list, or else whoever last had each seat. */
export function rosterFor(game: Game, { people, left }: Evening, running: Show | undefined): Sitter[] {
  const { contenders } = people;
  if (contenders.length > 0)
    return contenders.slice(0, MOST_SEATS + 1).map((person) => people.sitter(person));
  // Another show of the same game has that game's players.
  if (running?.game === game) return [];

  const earlier = left
    .slice(-MOST_SEATS)
    .toReversed()
    .map(({ seats }) => seats);
  const roster: Sitter[] = [];
  for (const seats of [running?.state.players ?? [], ...earlier])
    for (const { person } of seats.slice(roster.length)) {
      const isFree = person && people.canSit(person) && !roster.some((each) => each.person === person);
      roster.push(people.sitter(isFree ? person : unnamed(roster.length + 1)));
    }
  return roster.slice(0, roster.findLastIndex((each) => !isUnnamed(each)) + 1);
}

/**
 * Gives each seat a code. Someone who has no phone takes over the unnamed seat's, so a phone that
 * joined before the names were typed keeps its seat. A guest who is seated is from then on known to the host.
 */
export function equipSeats(holders: readonly string[], { season, parts }: Evening): void {
  const tokens = season.tokensOf([...holders, ...holders.map((_, index) => unnamed(index + 1))]);
  const phones = holders.flatMap((holder, index) => {
    if (at(tokens, index).length > 0) return [];
    const inherited = at(tokens, holders.length + index);
    return (inherited.length > 0 ? inherited : [parts.outside.newToken()]).map(
      (token) => [token, holder] as const,
    );
  });
  season.book.change({ phones: Object.fromEntries(phones) });
  for (const holder of holders) if (season.get(holder)?.isGuest) season.update(holder, { isGuest: false });
}

/** Drops all of a holder's phones, and gives them a new code. */
export function revokePhones(holder: string, { season, parts }: Evening): void {
  const dropped = at(season.tokensOf([holder]), 0).map((token) => [token, null] as const);
  const phones = Object.fromEntries([...dropped, [parts.outside.newToken(), holder]]);
  season.book.change({ phones }, edit(`${season.nameOf(holder)}'s code was revoked`));
}
