import { countBy, pick, sumBy } from 'es-toolkit';
import { groupsOf } from '../../lists';
import type { PeopleView, PersonView } from '../../protocol/views';
import type { Evening } from '../evening';
import { givenByHand } from '../play/play';
import { standingsOf } from '../tables/standings';

const CLAIMS_SHOWN = 20;

/** Everyone who is here, in an order that a newcomer doesn't disturb. */
export function presentViewOf(evening: Evening): PersonView[] {
  const { people, season, played } = evening;
  const codes = new Map(
    [...season.book.value.phones].map(([token, holder]) => [season.resolve(holder), token]),
  );
  const [own, ofTeams] = (['people', 'teams'] as const).map(
    (of) => new Map(standingsOf(evening, played, of).rows.map((row) => [row.id, row])),
  );
  const games = countBy(
    played.flatMap(({ seats, isOver }) => (isOver ? seats : [])),
    ({ person }) => season.resolve(person ?? ''),
  );
  const byHand = new Map(groupsOf(givenByHand(evening.play), ({ person }) => season.resolve(person)));
  return people.present.flatMap((id) => {
    const who = season.get(id);
    if (!who) return [];
    return {
      id,
      ...pick(who, ['name', 'color', 'kind']),
      team: who.team && season.resolve(who.team),
      isListed: people.listed.has(id),
      isChat: people.came(id) === 'chat',
      isHeld: who.alias !== null,
      code: codes.get(id) ?? null,
      points: (who.kind === 'team' ? ofTeams : own)?.get(id)?.points ?? 0,
      byHand: sumBy(byHand.get(id) ?? [], ({ points }) => points),
      games: games[id] ?? 0,
    };
  });
}

/** What the host has yet to decide about the guests. */
export function doubtsIn({ people, season }: Evening): Pick<PeopleView, 'held' | 'claims'> {
  const present = people.present.flatMap((id) => {
    const who = season.get(id);
    return who ? { id, ...who } : [];
  });
  const claims = present.flatMap(({ id, name, claims: other }) => {
    const known = other && season.resolve(other) !== id && season.get(other);
    return known ? { id, name, known: known.name, isHere: people.isPresent(season.resolve(other)) } : [];
  });
  return {
    held: present.filter(({ alias }) => alias !== null).length,
    claims: claims.slice(0, CLAIMS_SHOWN),
  };
}

export function namesInOrder({ items, people }: Evening): Record<string, string> {
  const named = items.flatMap((item) => (item.kind === 'game' ? item.players.people : []));
  return Object.fromEntries(named.map((person) => [person, people.nameOf(person) ?? '']));
}
