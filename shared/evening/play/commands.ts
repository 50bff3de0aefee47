import { z } from 'zod';
import { LIMITS } from '../../limits';
import type { Archive } from '../archive';
import type { Patch } from '../book';
import { edit } from '../edits';
import { Evening } from '../evening';
import { cue } from '../order/items';
import type { PlanState } from '../plan/plan';
import { asking, command, type EveningServices, group, unlisted } from '../row';
import { type Participant, Season, type SeasonState } from '../season';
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

function openEvening(services: EveningServices, evening: Evening, label: string): void {
  services.rememberOpen(evening.id, edit(label));
  services.tonight.open(evening);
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
  seasonOf: (old: Season) => Parameters<Archive['create']>[0],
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
  openEvening(services, archive.create(seasonOf(evening.season), planToCopy(evening), play), label);
  cue(tonight.evening);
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
    run: (services) => beginNext(services, (season) => season, 'A new evening was started'),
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
    run: (services) =>
      beginNext(
        services,
        ({ book, asked }) => ({ book: book.asPatch(), asked: asked.asPatch() }),
        'A new season was started',
      ),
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
      openEvening(services, evening, `${title} was made`);
      cue(evening);
    },
  }),
  command({
    ...unlisted,
    id: 'evening.open',
    title: 'Open an evening as it was left',
    args: z.strictObject({ id: z.string() }),
    run(services, { id }) {
      const evening = services.archive.open(id);
      openEvening(services, evening, `${evening.plan.value.title} was opened`);
    },
  }),
];
