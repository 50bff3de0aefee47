import { range } from 'es-toolkit';
import type { Settings } from '../../desk/settings';
import { nameKey } from '../../kit/names';
import { isStandIn, MOST_SEATS, type Seat } from '../../kit/seats';
import { at } from '../../lists';
import type { Evening, Person } from '../evening';
import { finderOf, personIn, withNewPeople, withPerson } from './people';

type Sitter = Pick<Seat, 'name' | 'human'>;
type Sitting = Evening['sittings'][number];

const isAs = (sitting: Pick<Sitting, 'name'> | undefined, name: string): boolean =>
  sitting !== undefined && nameKey(sitting.name) === nameKey(name);

/**
 * Says which person is in each seat of a show, and adds those who are new. Another name in a seat is another person.
 * A computer or an unnamed player is nobody. In a new show, a seat that has the same name as in `lastShow` has the same person.
 */
export function seatPeople(
  before: Evening,
  show: string,
  seats: readonly Sitter[],
  lastShow?: string,
): { evening: Evening; seated: (string | null)[] } {
  let evening = before;
  const sittingsOf = (name: string | undefined, index: number): Sitting[] =>
    before.sittings.filter((each) => each.show === name && each.seat === index + 1);
  const isNew = !before.sittings.some((each) => each.show === show);
  const current = seats.map(({ name }, index) => {
    const latest = sittingsOf(isNew ? lastShow : show, index).at(-1);
    return isAs(latest, name) ? latest : undefined;
  });
  const exists = (id: string): boolean => before.people.some((person) => person.id === id);
  const seated = current.map((sitting) => (sitting && exists(sitting.person) ? sitting.person : null));

  for (const [index, { name, human }] of seats.entries()) {
    // Two seats can come to name one person, as when a change of name is undone after they have moved.
    const isTwice = seated[index] !== null && seated.indexOf(seated[index] ?? null) < index;
    if (isTwice) seated[index] = null;
    // That includes the seat of someone who has been removed, which stays nobody's.
    else if (current[index] && !isNew) continue;
    if (!human || isStandIn(name) || name.trim() === '') {
      seated[index] = null;
      continue;
    }

    const free = evening.people.filter(({ id }) => !seated.includes(id));
    const earlier = sittingsOf(show, index).findLast((each) => isAs(each, name));
    const known =
      seated[index] ??
      (
        free.find((person) => isAs(person, name)) ??
        free.find(({ id }) => id === earlier?.person) ??
        finderOf(free)(name)
      )?.id;
    if (known === undefined) evening = withNewPeople(evening, [name], { listed: false });
    const person = known ?? at(evening.people, evening.people.length - 1).id;
    seated[index] = person;
    evening = {
      ...evening,
      sittings: [
        ...evening.sittings.filter((each) => each !== earlier),
        { show, seat: index + 1, name, person },
      ],
    };
  }
  return { evening, seated };
}

/**
 * Gives each seat the code of the person in it. Someone who has none takes the seat's own, so a phone that joined
 * an unnamed seat stays with whoever is named there first. That waits while the seating is provisional,
 * as behind the set-up page. `seatNames` are how version 1 said whose each code was.
 */
export function followCodes(
  before: Evening,
  seated: readonly (string | null)[],
  { seatTokens, seatNames }: Pick<Settings, 'seatTokens' | 'seatNames'>,
  newCode: () => string,
  isProvisional: boolean,
): { evening: Evening; seatTokens: string[] } {
  let evening = before;
  const isFree = (code: string): boolean => !evening.people.some((person) => person.code === code);
  const give = ({ id, code }: Person, seatCode: string): void => {
    if (code === null) evening = withPerson(evening, id, { code: isFree(seatCode) ? seatCode : newCode() });
  };

  for (const [index, id] of seated.entries())
    if (id !== null && !isProvisional) give(personIn(evening, id), at(seatTokens, index));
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
export function rosterOf({ people, sittings }: Evening, seated: readonly (string | null)[]): string[] {
  const listed = people.filter((person) => person.listed);
  if (listed.length > 0) return listed.slice(0, MOST_SEATS).map(({ name }) => name);

  const nameOf = (person: string | null | undefined): string =>
    people.find(({ id }) => id === person)?.name ?? '';
  const names = range(MOST_SEATS).map((index) => nameOf(seated[index]));
  for (const { seat, person } of sittings.toReversed())
    if (seat > seated.length && names[seat - 1] === '' && !names.includes(nameOf(person)))
      names[seat - 1] = nameOf(person);
  return names.slice(0, names.findLastIndex(Boolean) + 1);
}
