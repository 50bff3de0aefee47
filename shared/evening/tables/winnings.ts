import { sumBy } from 'es-toolkit';
import type { Show } from '../../engine/show';
import { findGame } from '../../games';
import { inOrder } from '../../kit/common-words';
import { formatMoney } from '../../kit/money';
import { nameKey } from '../../kit/names';
import { groupsOf } from '../../lists';
import type { PrizeWon } from '../../protocol/order';
import type { Preferences } from '../../protocol/preferences';
import type { StockedPrize, Winning } from '../../protocol/tables';
import type { Evening } from '../evening';
import { upcomingIn } from '../order/progress';
import type { Supplier } from '../plan/supplier';
import type { Draw, Entrant, Played } from '../play/play';
import { withoutReplayed } from './contests';

type Keepers = Preferences['keepers'];

/** The seats whose players keep their winnings. Until a game is over, that is all of them. */
function keepersIn({ seats, isStruck }: Played, keepers: Keepers): Entrant[] {
  return seats.filter(
    ({ person, place = 1 }) => !isStruck && person !== null && (keepers === 'everyone' || place === 1),
  );
}

/** Whether a draw uses up a prize. An undone draw doesn't, nor does a rolling one whose item has been removed. */
export function holdsPrize({ plan }: Evening, { state, item }: Draw): boolean {
  return state === 'shown' || (state === 'rolling' && plan.value.items.has(item));
}

export function winnerOf({ name, isTicket }: Draw): string {
  return isTicket ? inOrder('ticket', { number: name }) : name;
}

/** What a game can't offer: the prizes that have gone home, and those that the draws to come will need. */
export function spokenFor(evening: Evening): Map<string, number> {
  const out = givenOut(evening, evening.left);
  const drawn = [...evening.play.value.draws.values()].filter((draw) => holdsPrize(evening, draw));
  for (const item of upcomingIn(evening))
    for (const [key, listed] of groupsOf(item.kind === 'draw' ? item.prizes : [], nameKey)) {
      const done = drawn.filter((draw) => draw.item === item.id && nameKey(draw.prize) === key);
      out.set(key, (out.get(key) ?? 0) + Math.max(0, listed.length - done.length));
    }
  return out;
}

/** How many of each prize have gone home from these shows and from the draws. What a loser had is back in stock. */
export function givenOut(evening: Evening, played: readonly Played[]): Map<string, number> {
  const { plan, play, season } = evening;
  const kept = withoutReplayed(played, season).flatMap((show) =>
    keepersIn(show, plan.value.keepers).flatMap(({ prizes = [] }) => prizes),
  );
  const drawn = [...play.value.draws.values()].flatMap((draw) =>
    draw.prize && holdsPrize(evening, draw) ? draw.prize : [],
  );
  return new Map(
    groupsOf([...kept.map(({ name }) => name), ...drawn], nameKey).map(([key, all]) => [key, all.length]),
  );
}

/** The draws that the audience has seen won, with their keys. */
function drawsWon({ play, people }: Evening): (Draw & { key: string })[] {
  return [...play.value.draws].flatMap(([key, draw]) =>
    draw.state === 'shown'
      ? { ...draw, key, name: (draw.person && people.nameOf(draw.person)) || winnerOf(draw) }
      : [],
  );
}

/** Who takes what home, game by game, and then from the draws. */
export function winningsOf(evening: Evening): Winning[] {
  const { played, plan, people, season } = evening;
  const ofGames = withoutReplayed(played, season).flatMap((show) =>
    keepersIn(show, plan.value.keepers).flatMap(({ person, name, score, prizes = [] }) => {
      const total = show.money && show.isOver ? Math.max(0, score) : undefined;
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
  const ofDraws = drawsWon(evening).map(({ key, name, title, prize }) => ({
    name,
    game: title,
    prizes: prize ? [prize] : [],
    draw: key,
  }));
  return [...ofGames, ...ofDraws];
}

/** The things that really go home with someone: prizes from the host's own lists, and from the draws. */
export function realPrizesOf(evening: Evening, supplier: Supplier): (PrizeWon & { person: string | null })[] {
  const { played, plan, people, season } = evening;
  const ofGames = withoutReplayed(played, season)
    .flatMap((show) => keepersIn(show, plan.value.keepers))
    .flatMap(({ person, name, prizes = [] }) =>
      prizes.flatMap((prize) =>
        prize.isPlay || supplier.isOurs(prize) ? [] : { person, name, prize: prize.name },
      ),
    );
  return [...ofGames, ...drawsWon(evening).filter(({ prize }) => prize)].map(({ person, name, prize }) => ({
    prize,
    person: person && season.resolve(person),
    winner: (person && people.nameOf(person)) || name,
  }));
}

/** The host's own prizes, with how many of each can still be won. */
export function stockIn({
  evening,
  supplier,
}: {
  evening: Evening;
  supplier: Supplier;
}): (StockedPrize & { left?: number })[] {
  const out = givenOut(evening, evening.played);
  return supplier
    .stockOf(evening)
    .map((prize) =>
      prize.quantity === undefined
        ? prize
        : { ...prize, left: prize.quantity - (out.get(nameKey(prize.name)) ?? 0) },
    );
}

/** The running game's prizes of which more have gone home than there are, as after a correction of an earlier game. */
export function overdrawn(show: Show, home: Evening): string[] {
  const counted = (show.game.prizes?.stock?.(show.state) ?? []).filter(({ left = 0 }) => left < 0);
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
