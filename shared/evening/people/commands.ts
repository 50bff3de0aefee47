import { without } from 'es-toolkit';
import { z } from 'zod';
import { formatNumber, plural } from '../../kit/money';
import { numberedTeams } from '../../kit/names';
import { nameSchema } from '../../kit/schemas';
import { MOST_SEATS } from '../../kit/seats';
import { lengthOf, LIMITS } from '../../limits';
import { at } from '../../lists';
import { refuse } from '../../refusal';
import { edit } from '../edits';
import type { Played } from '../play/play';
import { asking, command, type Controls, group, unlisted } from '../row';
import { participantSchema } from '../season';
import type { Tonight } from '../tonight';
import { addToList, clearList, joinInto, presentIn } from './list';
import { tidyName } from './names';
import { holdersOf, revokePhones } from './seating';

const MOST_NAMED = 3;

const id = z.string().max(20);
const names = z
  .array(z.string())
  .max(LIMITS.people, `The list holds at most ${formatNumber(LIMITS.people)} people.`);

/** Skips any name that can't be used, and keeps the rest. */
function usable(typed: readonly string[], { tell }: Pick<Controls, 'tell'>): string[] {
  const all = typed.map(tidyName).filter(Boolean);
  const long = all.filter((name) => lengthOf(name) > LIMITS.nameLength);
  const some = long.slice(0, MOST_NAMED).map((name) => `"${Array.from(name).slice(0, 20).join('')}…"`);
  if (long.length > 0)
    tell(
      `A name has at most ${LIMITS.nameLength} characters, so ${plural(long.length, 'name')} ${long.length === 1 ? 'was' : 'were'} left out: ${some.join(', ')}. The rest are in.`,
    );
  return all.filter((name) => lengthOf(name) <= LIMITS.nameLength);
}

const seat = z.int().min(1).max(MOST_SEATS);

function holderOf({ phoneHolders }: Tonight, number: number): string {
  return phoneHolders[number - 1] ?? refuse('This game has no such seat.');
}

export const PEOPLE_COMMANDS = [
  command({ id: 'people', title: "The evening's people", label: 'People', group, panel: 'people' }),
  command({
    ...unlisted,
    id: 'people.add',
    title: 'Add people or teams to the list',
    args: z.strictObject({ names, team: z.boolean().optional() }),
    run: ({ tonight }, args, controls) =>
      addToList(
        tonight.evening,
        usable(args.team ? args.names.flatMap(numberedTeams) : args.names, controls),
        args.team ? 'team' : 'person',
        edit(
          args.names.length === 1 ? `${args.names[0]} was added` : `${args.names.length} names were added`,
        ),
      ),
  }),
  command({
    id: 'people.clear',
    title: 'Clear your list of people',
    label: 'Clear the list…',
    group,
    ...asking(
      'Take everyone off your list?',
      'Those who have played keep their results, and the crowd stays.',
    ),
    run: ({ tonight }) => clearList(tonight.evening, edit('The list was cleared')),
  }),
  command({
    ...unlisted,
    id: 'person.change',
    title: "Change someone's name, colour or team",
    args: z.strictObject({
      id,
      name: nameSchema.transform(tidyName).pipe(z.string().min(1, 'Give them a name.')).optional(),
      color: participantSchema.shape.color.unwrap().optional(),
      team: id.nullable().optional(),
    }),
    run({ tonight: { evening } }, { id: given, ...changes }) {
      const { people, season } = evening;
      const person = presentIn(evening, given);
      const { name, team } = changes;
      if (
        name !== undefined &&
        season.namesakes(name).some((each) => each !== person && people.isPresent(each))
      )
        refuse(`Someone else is called ${name}. Add a surname or an initial.`);
      if (team && (!people.isTeam(presentIn(evening, team)) || people.isTeam(person)))
        refuse('Only a person can be put in a team.');
      const what = name === undefined ? (team === undefined ? 'given another colour' : 'moved') : 'renamed';
      // A name that the host has typed needs no approval.
      season.update(
        person,
        { ...changes, ...(name !== undefined && { alias: null }) },
        edit(`${season.get(person)?.name} was ${what}`),
      );
    },
  }),
  command({
    ...unlisted,
    id: 'person.approve',
    title: "Let someone's name go on air, or all that are waiting",
    args: z.strictObject({ id: id.optional() }),
    run({ tonight: { evening } }, args) {
      const { people, season } = evening;
      const approved = (args.id === undefined ? people.present : [presentIn(evening, args.id)]).flatMap(
        (person) => {
          const participant = season.get(person);
          return participant?.alias ? [[person, { ...participant, alias: null }] as const] : [];
        },
      );
      season.put(
        Object.fromEntries(approved),
        edit(approved.length === 1 ? 'A name was approved' : 'The names were approved'),
      );
    },
  }),
  command({
    ...unlisted,
    id: 'person.same',
    title: 'Say whether a newcomer is someone who is known already',
    args: z.strictObject({ id, same: z.boolean().default(true), as: id.optional() }),
    run({ tonight: { evening, show } }, args) {
      const { season } = evening;
      const person = presentIn(evening, args.id);
      if (!args.same)
        return season.update(person, { claims: null }, edit(`${season.nameOf(person)} was kept apart`));
      const other = args.as ?? season.get(person)?.claims ?? refuse('Say who they are the same as.');
      if (!season.get(other)) refuse('That person is not known.');
      joinInto(evening, person, season.resolve(other), holdersOf(show, season));
    },
  }),
  command({
    ...unlisted,
    id: 'person.remove',
    title: 'Take someone out of the evening',
    args: z.strictObject({ id }),
    run({ tonight: { evening, realEvening, show } }, args) {
      const { season, plan, play, people } = evening;
      const person = presentIn(evening, args.id);
      const name = season.get(person)?.name;
      if (holdersOf(show, season).includes(person))
        refuse(`${name} is in this game. Give their seat to someone else first.`);
      const hasPlayed = ({ seats, crowd }: Played): boolean =>
        [...seats.map((each) => each.person ?? ''), ...crowd.map(([each]) => each)].some(
          (each) => season.resolve(each) === person,
        );
      if (evening !== realEvening && realEvening.played.some(hasPlayed))
        refuse(`${name} has played in the real evening. Leave the rehearsal first.`);
      const by = edit(`${name} was removed`);
      plan.change({ expected: without([...people.listed], person) }, by);
      play.change({ came: { [person]: 'removed' } }, by);
    },
  }),
  command({
    ...unlisted,
    id: 'person.code',
    title: 'Give someone a code for their phone',
    args: z.strictObject({ id, renew: z.boolean().optional() }),
    run({ tonight: { evening } }, args) {
      const { season, parts } = evening;
      const person = presentIn(evening, args.id);
      if (args.renew) revokePhones(person, evening);
      else if (season.tokensOf([person]).flat().length === 0)
        season.book.change({ phones: { [parts.outside.newToken()]: person } });
    },
  }),
  command({
    ...unlisted,
    id: 'seat.revoke',
    title: "Renew a seat's code, which drops its phone",
    args: z.strictObject({ seat }),
    run: ({ tonight }, args) => revokePhones(holderOf(tonight, args.seat), tonight.evening),
  }),
  command({
    ...unlisted,
    id: 'seat.swap',
    title: "Swap two seats' phones",
    args: z.strictObject({ from: seat, to: seat }),
    run({ tonight }, { from, to }) {
      const { season } = tonight.evening;
      const holders = [holderOf(tonight, from), holderOf(tonight, to)];
      const moved = season
        .tokensOf(holders)
        .flatMap((tokens, index) => tokens.map((token) => [token, at(holders, 1 - index)]));
      if (from !== to)
        season.book.change(
          { phones: Object.fromEntries(moved) as Record<string, string> },
          edit('Two phones were swapped'),
        );
    },
  }),
];
