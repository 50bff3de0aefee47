import { nameKey } from '../../kit/names';
import { at, groupsOf, mean } from '../../lists';
import type { Leader } from '../../protocol/crowd';
import type { Asked, Ledger, Member, Reply } from './ledger';
import { nameOnAir } from '../people/names';

/** A right answer at once is worth double, where speed counts. */
export function pointsFor(
  { choices, bonusMs }: Asked,
  reply: Reply | undefined,
  right: readonly number[],
): number {
  if (!reply || !right.includes(reply.choice)) return 0;
  const bonus = bonusMs > 0 ? Math.max(0, 1 - reply.ms / bonusMs) : 0;
  return Math.round((choices[reply.choice - 1]?.worth ?? 0) * (1 + bonus));
}

/** The settled polls that count: one show's, or else all. */
export function countingIn(ledger: Ledger, show: string | undefined): { poll: Asked; right: number[] }[] {
  return [...ledger.polls.values()].flatMap((poll) => {
    const right = poll.id > ledger.since && (show ?? poll.show) === poll.show && ledger.rightOf(poll);
    return right ? { poll, right } : [];
  });
}

/** Equals share a place. */
function placed<T extends { points: number }>(sorted: readonly T[]): (T & { place: number })[] {
  let place = 0;
  return sorted.map((each, index) => {
    if (each.points !== sorted[index - 1]?.points) place = index + 1;
    return { ...each, place };
  });
}

/** Everyone's points at one moment. A newcomer has none, and so changes nobody's place. */
export class Scores {
  readonly #ledger: Ledger;
  /** With the time that their right answers took, which orders equals. */
  readonly #totals = new Map<number, { points: number; ms: number }>();
  readonly #places = new Map<number, number>();

  constructor(ledger: Ledger, show: string | undefined) {
    this.#ledger = ledger;
    for (const { poll, right } of countingIn(ledger, show))
      for (const [member, reply] of poll.replies) {
        const won = pointsFor(poll, reply, right);
        const { points = 0, ms = 0 } = this.#totals.get(member) ?? {};
        if (won > 0) this.#totals.set(member, { points: points + won, ms: ms + reply.ms });
      }
    for (const { points, place } of this.ranking()) this.#places.set(points, place);
  }

  pointsOf({ id }: Member): number {
    return this.#totals.get(id)?.points ?? 0;
  }

  placeOf(member: Member): number {
    const points = this.pointsOf(member);
    const place =
      this.#places.get(points) ??
      1 + this.#ledger.present.filter((other) => this.pointsOf(other) > points).length;
    this.#places.set(points, place);
    return place;
  }

  ranking(): (Leader & { member: Member })[] {
    const msOf = ({ id }: Member): number => this.#totals.get(id)?.ms ?? 0;
    return placed(
      this.#ledger.present
        .map((member) => ({ member, name: nameOnAir(member), points: this.pointsOf(member) }))
        .sort((a, b) => b.points - a.points || msOf(a.member) - msOf(b.member)),
    );
  }

  /** By average, so that a big table has no edge. A team that a guest typed waits with their name. */
  teams(listed: readonly string[]): Leader[] {
    const teams = groupsOf(
      this.#ledger.present.filter(({ team, waits }) => team !== '' && (!waits || listed.includes(team))),
      ({ team }) => nameKey(team),
    );
    return placed(
      teams
        .map(([, members]) => ({
          name: at(members, 0).team,
          points: Math.round(mean(members.map((member) => this.pointsOf(member)))),
        }))
        .sort((a, b) => b.points - a.points),
    );
  }
}
