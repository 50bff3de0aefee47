import { nameKey, Namer, withoutNumber } from '../../kit/names';
import { at, groupsOf } from '../../lists';
import { refuse } from '../../refusal';
import type { Evening, Person } from '../evening';

const COLORS = [
  '#ff2e7e',
  '#1e90ff',
  '#18c964',
  '#ff8a1e',
  '#a95cff',
  '#00b8c9',
  '#ffd23f',
  '#ff5a4d',
  '#8bd42a',
  '#ff8ad8',
  '#7d8cff',
  '#c9905a',
];

export function personIn({ people }: Evening, id: string): Person {
  return people.find((person) => person.id === id) ?? refuse('That person is not on the list.');
}

export function withPerson(evening: Evening, id: string, changes: Partial<Person>): Evening {
  return {
    ...evening,
    people: evening.people.map((person) => (person.id === id ? { ...person, ...changes } : person)),
  };
}

/** Adds them at the end. A name that someone has already gets a number. */
export function withNewPeople(
  evening: Evening,
  names: readonly string[],
  { listed = true, team = false } = {},
): Evening {
  const namer = new Namer(evening.people.map(({ name }) => name));
  const added = names.map((name, index): Person => {
    const number = evening.nextId + index;
    const color = at(COLORS, (number - 1) % COLORS.length);
    return { id: `p${number}`, name: namer.unused(name), color, team, listed, code: null, adjustment: 0 };
  });
  return { ...evening, people: [...evening.people, ...added], nextId: evening.nextId + names.length };
}

/** Finds people by name, each once: the first "Sam" is Sam, and the second is Sam (2). */
export function finderOf(people: readonly Person[]): (name: string) => Person | undefined {
  const exact = new Map(people.map((person) => [nameKey(person.name), person]));
  const namesakes = new Map(groupsOf(people, ({ name }) => nameKey(withoutNumber(name))));
  const found = new Set<Person>();
  return (name) => {
    const key = nameKey(name);
    const person = [exact.get(key), ...(namesakes.get(key) ?? [])].find((each) => each && !found.has(each));
    if (person) found.add(person);
    return person;
  };
}

/** Puts these on the list, in this order, and finds those who are there already by name. */
export function withListed(
  evening: Evening,
  names: readonly string[],
  among: readonly Person[],
  team = false,
): Evening {
  const find = finderOf(among);
  const known = names.map(find);
  const grown = withNewPeople(
    evening,
    names.filter((_, index) => !known[index]),
    { team },
  );
  const added = grown.people.slice(evening.people.length).values();
  const listed = known.flatMap((person) =>
    person ? { ...person, listed: true } : (added.next().value ?? []),
  );
  const ids = new Set(listed.map(({ id }) => id));
  return { ...grown, people: [...evening.people.filter(({ id }) => !ids.has(id)), ...listed] };
}

/** Makes these the whole list. Whoever has a phone, a seat or points stays known, but off it. */
export function withList(evening: Evening, names: readonly string[]): Evening {
  const people = evening.people.map((person) => ({ ...person, listed: false }));
  const next = withListed({ ...evening, people }, names, people);
  const sat = new Set(evening.sittings.map(({ person }) => person));
  return {
    ...next,
    people: next.people.filter(
      ({ id, listed, code, adjustment }) => listed || code !== null || adjustment !== 0 || sat.has(id),
    ),
  };
}
