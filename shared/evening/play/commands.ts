import { z } from 'zod';
import { unnamedSeatOf } from '../../kit/seats';
import { LIMITS } from '../../limits';
import type { Archive } from '../archive';
import type { Edit, Patch } from '../book';
import { edit } from '../edits';
import { Evening } from '../evening';
import { cue } from '../order/items';
import type { PlanState } from '../plan/plan';
import { asking, command, type EveningServices, group, unlisted } from '../row';
import type { AskedState, Participant, SeasonState } from '../season';
import { coversGame, held, lifted, THE_GAME } from './on-air';
import { carriedOver } from './play';

/** The plan, without the host's choices about one night's shows. */
function planToCopy({ plan, play }: Evening): Patch<PlanState> {
  const { counts = {}, ...rest } = plan.asPatch();
  return {
    ...rest,
    counts: Object.fromEntries(Object.entries(counts).filter(([column]) => !play.value.shows.has(column))),
  };
}

function openEvening(services: EveningServices, evening: Evening, by: Edit): void {
  services.rememberOpen(evening.id, by);
  services.tonight.open(evening);
}

/** The edit takes the evening out of the bin, so that undoing it leaves no stray evening in the list. */
function openNew(services: EveningServices, evening: Evening, label: string): void {
  const by = edit(label);
  services.archive.setBinned(evening.id, true);
  services.archive.setBinned(evening.id, false, by);
  openEvening(services, evening, by);
  cue(evening);
}

/** A new season that knows these participants of an old one, and nothing else of it. */
function seasonKnowing(from: Evening, ids: readonly string[]): Patch<SeasonState> {
  const { people } = from.season.book.value;
  const withKin = (id: string | null): [string, Participant][] => {
    const person = id && people.get(id);
    return person
      ? [[id, { ...person, claims: null }], ...withKin(person.team), ...withKin(person.sameAs)]
      : [];
  };
  return { people: Object.fromEntries(ids.flatMap(withKin)) };
}

/** The same rules and people, but for guests who are not here. So a season that is full has room again. */
function nextSeason(from: Evening): { book: Patch<SeasonState>; asked: Patch<AskedState> } {
  const { book, asked } = from.season;
  const known = [...book.value.people].flatMap(([id, { isGuest }]) => (isGuest ? [] : id));
  const { people = {} } = seasonKnowing(from, [...known, ...from.people.present]);
  const ofThose = (table: ReadonlyMap<string, string>): Record<string, string> =>
    Object.fromEntries(
      [...table]
        .map(([key, holder]) => [key, from.season.resolve(holder)] as const)
        .filter(([, holder]) => unnamedSeatOf(holder) ?? people[holder]),
    );
  return {
    book: {
      ...book.asPatch(),
      people,
      phones: ofThose(book.value.phones),
      viewers: ofThose(book.value.viewers),
    },
    asked: asked.asPatch(),
  };
}

/** An evening in a season of its own, with an empty plan or a copy of another's. */
export function createEvening(archive: Archive, title: string, from?: Evening): Evening {
  if (!from) return archive.create({ book: {}, asked: {} }, { title }, {});
  const inItems = from.items.flatMap((item) =>
    item.kind === 'game' ? [...item.players.people, ...item.players.byes] : [],
  );
  const book = seasonKnowing(from, [...from.plan.value.expected, ...inItems]);
  return archive.create(
    { book, asked: {} },
    { ...planToCopy(from), title },
    { ...carriedOver(from.play), isDoorOpen: false },
  );
}

/** The same plan with a new play. In a rehearsal it is only the rehearsal's play that starts again. */
function beginNext(
  services: EveningServices,
  seasonOf: (old: Evening) => Parameters<Archive['create']>[0],
  label: string,
): void {
  const { tonight, archive } = services;
  if (tonight.isRehearsal) return tonight.rehearse();
  const { evening, onAir } = tonight;
  // A guest who was thrown out doesn't get back in just because the evening has changed.
  const barred = [...evening.play.value.came].filter(
    ([person, how]) => how === 'removed' && evening.season.get(person)?.isGuest,
  );
  const play = {
    ...carriedOver(evening.play),
    came: Object.fromEntries(barred),
    onAir: coversGame(onAir) ? held(THE_GAME) : THE_GAME,
  };
  openNew(services, archive.create(seasonOf(evening), planToCopy(evening), play), label);
}

export const EVENING_COMMANDS = [
  command({ id: 'games', title: 'Choose a game', label: 'Games', group, panel: 'new-show' }),
  command({
    id: 'holding',
    title: 'Holding screen on every output',
    label: 'Holding',
    group,
    keys: ['Ctrl+O'],
    isOn: ({ tonight }) => tonight.onAir.kind === 'holding',
    run: ({ tonight }) =>
      tonight.putOnAir(tonight.onAir.kind === 'holding' ? lifted(tonight.onAir) : held(tonight.onAir)),
  }),
  command({
    id: 'evening.new',
    title: 'Start a new evening',
    label: 'New evening…',
    group,
    ...asking(
      'Start the next evening of this season?',
      'It has the same plan and no results. This one is kept.',
    ),
    run: (services) => beginNext(services, ({ season }) => season, 'A new evening was started'),
  }),
  command({
    id: 'season.new',
    title: 'Start a new season',
    label: 'New season…',
    group,
    ...asking(
      'Start a new season, with a new evening?',
      'It has the same people and plan, and no results. The old one is kept.',
    ),
    run: (services) => beginNext(services, nextSeason, 'A new season was started'),
  }),
  command({
    ...unlisted,
    id: 'evening.create',
    title: 'Make an evening in a season of its own, and open it',
    args: z.strictObject({
      title: z.string().trim().min(1, 'Give it a title.').max(LIMITS.titleLength),
      from: z.string().optional(),
    }),
    run(services, { title, from }) {
      const { archive, tonight } = services;
      const source = from === undefined ? undefined : archive.open(from);
      const evening = createEvening(archive, title, source);
      if (source && source !== tonight.realEvening && source !== tonight.home) archive.close(source);
      openNew(services, evening, `${title} was made`);
    },
  }),
  command({
    ...unlisted,
    id: 'evening.open',
    title: 'Open an evening as it was left',
    args: z.strictObject({ id: z.string() }),
    run(services, { id }) {
      const evening = services.archive.open(id);
      openEvening(services, evening, edit(`${evening.plan.value.title} was opened`));
    },
  }),
];
