import { sum } from 'es-toolkit';
import { formatMoney } from '../../kit/money';
import { nameKey } from '../../kit/names';
import { groupsOf } from '../../lists';
import type { Preferences } from '../../protocol/preferences';
import type { Winning } from '../../protocol/views';
import type { Evening, Played } from '../evening';

type Keepers = Preferences['keepers'];

/** Until a game is over, everyone has what they hold. */
function keeps({ placings }: Played, seat: number, keepers: Keepers): boolean {
  const placing = placings[seat - 1];
  return !placing || (!placing.computer && (keepers === 'everyone' || placing.place === 1));
}

const keptIn = (game: Played, keepers: Keepers) =>
  (game.prizes ?? []).filter(({ seat }) => keeps(game, seat, keepers));

/** How many of each prize have gone home from other shows than this one. What a loser had is back in stock. */
export function givenOut({ played }: Evening, keepers: Keepers, show: string): Map<string, number> {
  const kept = played.flatMap((game) => (game.show === show ? [] : keptIn(game, keepers)));
  return new Map(groupsOf(kept, ({ name }) => nameKey(name)).map(([key, all]) => [key, all.length]));
}

/** Who takes what home, game by game. */
export function winningsOf({ played, people }: Evening, keepers: Keepers): Winning[] {
  const names = new Map(people.map(({ id, name }) => [id, name]));
  return played.flatMap((game) => {
    const kept = keptIn(game, keepers);
    const seats = new Set([...game.placings.map((_, index) => index + 1), ...kept.map(({ seat }) => seat)]);
    return [...seats].flatMap((seat) => {
      const [placing, own] = [game.placings[seat - 1], kept.filter((prize) => prize.seat === seat)];
      const total = game.money && keeps(game, seat, keepers) ? placing?.score : undefined;
      if (!total && own.length === 0) return [];
      return {
        name: names.get((placing ?? own[0])?.person ?? '') ?? placing?.name ?? own[0]?.player ?? '',
        game: game.title,
        prizes: own.map(({ name }) => name),
        // A prize's value is part of the score.
        cash: total === undefined ? undefined : Math.max(0, total - sum(own.map(({ value }) => value))),
        total,
      };
    });
  });
}

export function winningInWords({ cash, prizes }: Winning): string {
  return [...(cash ? [formatMoney(cash)] : []), ...prizes].join(' · ');
}
