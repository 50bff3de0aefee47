import { sumBy } from 'es-toolkit';
import { findGame } from '../../games';
import { formatMoney } from '../../kit/money';
import { nameKey } from '../../kit/names';
import { groupsOf } from '../../lists';
import type { Preferences } from '../../protocol/preferences';
import type { Winning } from '../../protocol/tables';
import type { Evening } from '../evening';
import type { Entrant, Played } from '../play/play';
import type { Show } from '../../engine/show';

import { withoutReplayed } from './contests';

type Keepers = Preferences['keepers'];

/** The seats whose people keep what they have. Until a game is over, that is all of them. */
function keepersIn({ seats, isStruck }: Played, keepers: Keepers): Entrant[] {
  return seats.filter(
    ({ person, place = 1 }) => !isStruck && person !== null && (keepers === 'everyone' || place === 1),
  );
}

/** How many of each prize have gone home from these shows. What a loser had is back in stock. */
export function givenOut({ plan, season }: Evening, played: readonly Played[]): Map<string, number> {
  const kept = withoutReplayed(played, season).flatMap((show) =>
    keepersIn(show, plan.value.keepers).flatMap(({ prizes = [] }) => prizes),
  );
  return new Map(groupsOf(kept, ({ name }) => nameKey(name)).map(([key, all]) => [key, all.length]));
}

/** Who takes what home, game by game. */
export function winningsOf({ played, plan, people, season }: Evening): Winning[] {
  return withoutReplayed(played, season).flatMap((show) =>
    keepersIn(show, plan.value.keepers).flatMap(({ person, name, score, prizes = [] }) => {
      const total = show.money && show.isOver ? score : undefined;
      if (!total && prizes.length === 0) return [];
      return {
        name: (person && people.nameOf(person)) || name,
        game: findGame(show.game)?.title ?? show.title,
        prizes: prizes.map((prize) => prize.name),
        // A prize's value is part of the score.
        cash: total === undefined ? undefined : Math.max(0, total - sumBy(prizes, ({ value }) => value)),
        total,
      };
    }),
  );
}

/** The running game's prizes of which more have gone home than there are, as after a correction of an earlier game. */
export function overdrawn(show: Show, home: Evening): string[] {
  const counted = (show.game.prizes?.stock(show.state) ?? []).filter(({ left = 0 }) => left < 0);
  const out = counted.length > 0 ? givenOut(home, home.played) : undefined;
  return counted.flatMap(({ name, quantity = 0 }) => {
    const won = out?.get(nameKey(name)) ?? 0;
    return won > quantity
      ? `${won} of ${name} have been won tonight, and there ${quantity === 1 ? 'is' : 'are'} only ${quantity}. See Prizes and winnings.`
      : [];
  });
}

export function winningInWords({ cash, prizes }: Winning): string {
  return [...(cash ? [formatMoney(cash)] : []), ...prizes].join(' · ');
}
