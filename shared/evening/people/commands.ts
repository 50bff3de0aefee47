import { z } from 'zod';
import { formatNumber, plural } from '../../kit/money';
import { nameKey, Namer } from '../../kit/names';
import { nameSchema } from '../../kit/schemas';
import { lengthOf, LIMITS } from '../../limits';
import { refuse } from '../../refusal';
import { type Evening, type Person, personSchema } from '../evening';
import { finderOf, personIn, withList, withListed, withPerson } from './people';
import { command, type DispatcherControls, group } from '../../desk/commands/row';

const MOST_ADJUSTMENT = 1_000_000;
const MOST_NAMED = 3;
const unlisted = { group, unlisted: true };
const id = z.string().max(20);
const names = z
  .array(z.string())
  .max(LIMITS.people, `The list holds at most ${formatNumber(LIMITS.people)} people.`);

/** One name that can't be used costs only itself. */
function usable(typed: readonly string[], { tell }: Pick<DispatcherControls, 'tell'>): string[] {
  const all = typed.map((name) => name.trim()).filter(Boolean);
  const long = all.filter((name) => lengthOf(name) > LIMITS.nameLength);
  const some = long.slice(0, MOST_NAMED).map((name) => `"${Array.from(name).slice(0, 20).join('')}…"`);
  if (long.length > 0)
    tell(
      `A name has at most ${LIMITS.nameLength} characters, so ${plural(long.length, 'name')} ${long.length === 1 ? 'was' : 'were'} left out: ${some.join(', ')}. The rest are in.`,
    );
  return all.filter((name) => lengthOf(name) <= LIMITS.nameLength);
}

/** Brings them back as they were, where they were. */
function restored(now: Evening, old: Evening, person: Person): Evening {
  const others = now.people.filter((each) => each.id !== person.id);
  const name = new Namer(others.map((each) => each.name)).unused(person.name);
  return { ...now, people: others.toSpliced(old.people.indexOf(person), 0, { ...person, name }) };
}

export const PEOPLE_COMMANDS = [
  command({
    id: 'people',
    title: "The evening's people and standings",
    label: 'People',
    group,
    panel: 'people',
  }),
  command({
    ...unlisted,
    id: 'evening.players',
    title: "Replace the evening's list",
    args: z.strictObject({ players: names }),
    run({ evening, bin }, { players }, dispatcher) {
      const old = evening.value.people.filter(({ listed }) => listed);
      evening.set(withList(evening.value, usable(players, dispatcher)));
      if (old.length === 0) return;
      bin.add('The list of people was replaced', () => {
        const { people } = evening.value;
        const find = finderOf(people);
        const gone = old.filter(({ name }) => !find(name));
        evening.set(
          withList(
            { ...evening.value, people: [...people, ...gone] },
            old.map(({ name }) => name),
          ),
        );
      });
    },
  }),
  command({
    ...unlisted,
    id: 'people.add',
    title: 'Add people or teams to the list',
    args: z.strictObject({ names, team: z.boolean().optional() }),
    run({ evening }, args, dispatcher) {
      const { value } = evening;
      const next = withListed(
        value,
        usable(args.names, dispatcher),
        value.people.filter(({ listed }) => !listed),
        args.team,
      );
      const count = next.people.filter(({ listed }) => listed).length;
      if (count > LIMITS.people)
        refuse(
          `The list holds at most ${formatNumber(LIMITS.people)} people, and that would make ${formatNumber(count)}.`,
        );
      evening.set(next);
    },
  }),
  command({
    ...unlisted,
    id: 'person.change',
    title: "Change someone's name, colour or points",
    args: z.strictObject({
      id,
      name: nameSchema.trim().min(1, 'Give them a name.').optional(),
      color: personSchema.shape.color.optional(),
      team: z.boolean().optional(),
      adjustment: z.int().min(-MOST_ADJUSTMENT).max(MOST_ADJUSTMENT).optional(),
    }),
    run({ evening, order }, { id: person, ...changes }, dispatcher) {
      const { name } = changes;
      const old = personIn(evening.value, person);
      if (
        name !== undefined &&
        evening.value.people.some((each) => each.id !== person && nameKey(each.name) === nameKey(name))
      )
        refuse(`Someone else is called ${name}. Add a surname or an initial.`);
      evening.set(withPerson(evening.value, person, changes));
      if (name !== undefined) order.rename(old.name, name);
      // The seat finds them again under the new name.
      const seat = evening.seated.indexOf(person) + 1;
      if (name !== undefined && seat > 0)
        dispatcher.run({ id: 'players.name', args: { [`name${seat}`]: name } });
    },
  }),
  command({
    ...unlisted,
    id: 'person.remove',
    title: 'Take someone off the list',
    args: z.strictObject({ id }),
    run({ evening, bin }, args) {
      const old = evening.value;
      const person = personIn(old, args.id);
      if (evening.seated.includes(person.id))
        refuse(`${person.name} is in this game. Give their seat to someone else first.`);
      evening.set({ ...old, people: old.people.filter((each) => each !== person) });
      bin.add(`${person.name} was removed`, () => evening.set(restored(evening.value, old, person)));
    },
  }),
  command({
    ...unlisted,
    id: 'person.code',
    title: 'Give someone a code for their phone',
    args: z.strictObject({ id, renew: z.boolean().optional() }),
    run({ evening, bin, settings }, args) {
      const { code: old, name } = personIn(evening.value, args.id);
      if (old !== null && !args.renew) return;
      const give = (from: string | null, code: string): void => {
        evening.set(withPerson(evening.value, args.id, { code }));
        settings.update({
          seatTokens: settings.value.seatTokens.map((each) => (each === from ? code : each)),
        });
      };
      const code = evening.newCode();
      give(old, code);
      if (old !== null) bin.add(`${name}'s code was revoked`, () => give(code, old));
    },
  }),
];
