import { unnamedSeatOf } from '../../kit/seats';
import type { Archive } from '../archive';
import type { Patch } from '../book';
import type { Evening } from '../evening';
import type { PlanState } from '../plan/plan';
import type { AskedState, Participant, SeasonState } from '../season';

/** The plan, without the host's choices about one night's shows. */
export function planToCopy({ plan, play }: Evening): Patch<PlanState> {
  const { counts = {}, ...rest } = plan.asPatch();
  return {
    ...rest,
    counts: Object.fromEntries(Object.entries(counts).filter(([column]) => !play.value.shows.has(column))),
  };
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

/** A new season's data, holding only the people whom the plan names on its list or in an item. */
export function peopleOfPlan(from: Evening): Patch<SeasonState> {
  const inItems = from.items.flatMap((item) =>
    item.kind === 'game' ? [...item.players.people, ...item.players.byes] : [],
  );
  return seasonKnowing(from, [...from.plan.value.expected, ...inItems]);
}

/** Copies the rules and the people, except guests who are not here, so that a full season has room again. */
export function nextSeason(from: Evening): { book: Patch<SeasonState>; asked: Patch<AskedState> } {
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
  const book = peopleOfPlan(from);
  return archive.create({ book, asked: {} }, { ...planToCopy(from), title }, {});
}

/** The same plan with a new play. A guest who was thrown out doesn't get back in just because the evening has changed. */
export function createNext(
  archive: Archive,
  from: Evening,
  season: Parameters<Archive['create']>[0],
): Evening {
  const barred = [...from.play.value.came].filter(
    ([person, how]) => how === 'removed' && from.season.get(person)?.isGuest,
  );
  return archive.create(season, planToCopy(from), {
    isDoorOpen: from.play.value.isDoorOpen,
    came: Object.fromEntries(barred),
  });
}
