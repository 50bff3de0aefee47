import { nameKey } from '../kit/names';
import { isStandIn, MOST_SEATS, type Seat } from '../kit/seats';
import { at, range } from '../lists';
import type { Evening, Person } from './evening';
import { finderOf, personIn, withNewPeople, withPerson } from './people';
import type { Settings } from './settings';

type Sitter = Pick<Seat, 'name' | 'human'>;

/**
 * Says which person is in each seat of a show, and adds those who are new. Another name in a seat is another person.
 * A computer or an unnamed player is nobody.
 */
export function seatPeople(
  before: Evening,
  show: string,
  seats: readonly Sitter[],
): { evening: Evening; seated: (string | null)[] } {
  let evening = before;
  const sittings = before.sittings.filter(
    (each) => each.show === show && before.people.some(({ id }) => id === each.person),
  );
  const seated = seats.map(
    ({ name }, index) =>
      sittings.findLast((each) => each.seat === index + 1 && nameKey(each.name) === nameKey(name))?.person ??
      null,
  );

  for (const [index, { name, human }] of seats.entries()) {
    // Two seats can come to name one person, as when a change of name is undone after they have moved.
    if (seated.indexOf(seated[index] ?? null) < index) seated[index] = null;
    if (seated[index] !== null || !human || isStandIn(name) || name.trim() === '') continue;
    const known = finderOf(evening.people.filter(({ id }) => !seated.includes(id)))(name);
    if (!known) evening = withNewPeople(evening, [name], { listed: false });
    const { id } = known ?? at(evening.people, evening.people.length - 1);
    seated[index] = id;
    evening = { ...evening, sittings: [...evening.sittings, { show, seat: index + 1, name, person: id }] };
  }
  return { evening, seated };
}

/**
 * Gives each seat the code of the person in it. Someone who has none takes the seat's own, so a phone that joined
 * an unnamed seat stays with whoever is named there first. `seatNames` are how version 1 said whose each code was.
 */
export function followCodes(
  before: Evening,
  seated: readonly (string | null)[],
  { seatTokens, seatNames }: Pick<Settings, 'seatTokens' | 'seatNames'>,
  newCode: () => string,
): { evening: Evening; seatTokens: string[] } {
  let evening = before;
  const isFree = (code: string): boolean => !evening.people.some((person) => person.code === code);
  const give = ({ id, code }: Person, seatCode: string): void => {
    if (code === null) evening = withPerson(evening, id, { code: isFree(seatCode) ? seatCode : newCode() });
  };

  for (const [index, id] of seated.entries())
    if (id !== null) give(personIn(evening, id), at(seatTokens, index));
  for (const [index, name] of seatNames.entries()) {
    if (name === '' || !isFree(at(seatTokens, index))) continue;
    if (!finderOf(evening.people)(name)) evening = withNewPeople(evening, [name], { listed: false });
    const person = finderOf(evening.people)(name);
    if (person) give(person, at(seatTokens, index));
  }

  const own = seatTokens.map((_, index) => {
    const id = seated[index];
    return id ? personIn(evening, id).code : null;
  });
  const displaced = seatTokens.filter((code, index) => own[index] && isFree(code));
  return {
    evening,
    seatTokens: seatTokens.map(
      (code, index) => own[index] ?? (isFree(code) ? code : (displaced.shift() ?? newCode())),
    ),
  };
}

/** Whom a new game seats, unless it is told: the host's list, or else whoever last had each seat. */
export function rosterOf({ people, sittings }: Evening): string[] {
  const listed = people.filter((person) => person.listed);
  if (listed.length > 0) return listed.slice(0, MOST_SEATS).map(({ name }) => name);

  const names = range(MOST_SEATS).map(() => '');
  for (const { seat, person } of sittings.toReversed()) {
    const name = people.find(({ id }) => id === person)?.name ?? '';
    if (!names.includes(name)) names[seat - 1] ||= name;
  }
  return names.slice(0, names.findLastIndex(Boolean) + 1);
}
