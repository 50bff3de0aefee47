import { uniqBy } from 'es-toolkit';
import { formatNumber } from '../../kit/money';
import { nameKey, Namer } from '../../kit/names';
import { LIMITS } from '../../limits';
import { refuse } from '../../refusal';
import type { Edit } from '../book';
import { edit } from '../edits';
import type { Evening } from '../evening';
import type { Participant } from '../season';
import { standingsOf } from '../tables/standings';

/** The participant's present id. It refuses one who is not here tonight. */
export function presentIn({ season, people }: Evening, id: string): string {
  const person = season.resolve(id);
  return season.get(person) && people.isPresent(person) ? person : refuse('That person is not here tonight.');
}

/** Adds these to the host's list. A name that the host has used before in this season is the same participant again. */
export function addToList(
  { season, people, plan, play }: Evening,
  names: readonly string[],
  kind: Participant['kind'],
  by: Edit,
): void {
  const taken = new Set(people.listed);
  const namer = new Namer((name) =>
    season.namesakes(name).some((person) => taken.has(person) || people.isPresent(person)),
  );
  const known = names.map((name) => {
    // Anyone can type any name on a phone, so a guest is not taken for the one whom the host means.
    const person = season
      .namesakes(name)
      .findLast(
        (each) => !taken.has(each) && !season.get(each)?.isGuest && people.isTeam(each) === (kind === 'team'),
      );
    if (person) taken.add(person);
    return person;
  });
  const count = people.present.length + known.filter((person) => !person || !people.isPresent(person)).length;
  if (count > LIMITS.people)
    refuse(
      `An evening holds at most ${formatNumber(LIMITS.people)} people, and that would make ${formatNumber(count)}.`,
    );

  const added = season.book.batch(() =>
    names.map((name, index) => {
      const person = known[index] ?? people.add({ name: namer.unused(name), kind });
      taken.add(person);
      return person;
    }),
  );
  play.change(
    {
      came: Object.fromEntries(
        added.flatMap((person) => (people.came(person) === 'removed' ? [[person, null]] : [])),
      ),
    },
    by,
  );
  plan.change({ expected: [...people.listed, ...added] }, by);
}

/** Whoever has a result tonight stays present, so that it can still be seen and corrected. */
export function clearList(evening: Evening, by: Edit): void {
  const { people, plan, play, played } = evening;
  const scorers = (['people', 'teams'] as const)
    .flatMap((of) => standingsOf(evening, played, of).rows)
    .filter(({ id, hasResult }) => hasResult && people.listed.has(id) && !people.came(id));
  play.change({ came: Object.fromEntries(scorers.map(({ id }) => [id, 'named'])) }, by);
  plan.change({ expected: [] }, by);
}

/** Makes these the teams of the list, which guests pick from. */
export function setTeams(evening: Evening, names: readonly string[], by: Edit): void {
  const { people, plan } = evening;
  const keyOf = (team: string): string => nameKey(people.nameOf(team) ?? '');
  const wanted = new Set(names.map(nameKey));
  const kept = [...people.listed].filter((person) => !people.isTeam(person) || wanted.has(keyOf(person)));
  const have = new Set(kept.filter((person) => people.isTeam(person)).map(keyOf));
  plan.change({ expected: kept }, by);
  addToList(
    evening,
    uniqBy(names, nameKey).filter((name) => !have.has(nameKey(name))),
    'team',
    by,
  );
}

/** Merges two participants. The one who remains gets the phones and the results of both. */
export function joinInto(evening: Evening, person: string, other: string, seated: readonly string[]): void {
  const { season, people, play } = evening;
  if (person === other) refuse('That is the same person already.');
  if (seated.includes(person) && seated.includes(other)) refuse('Both of them are playing this game.');
  const by = edit(`${people.nameOf(person)} and ${people.nameOf(other)} were made one`);
  const { team = null } = season.get(person) ?? {};
  const came = people.came(person);

  if (team && team !== other && !people.teamOf(other)) season.update(other, { team }, by);
  season.update(person, { claims: null, sameAs: other }, by);
  if (came && !people.isInCrowd(other)) play.change({ came: { [other]: came } }, by);
  evening.refresh();
}
