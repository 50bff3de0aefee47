import { inCrowd } from '../../kit/common-words';
import { Namer } from '../../kit/names';
import { unnamedSeatOf } from '../../kit/seats';
import { lengthOf, LIMITS } from '../../limits';
import { refuse } from '../../refusal';
import type { Evening } from '../evening';
import { checkName, madeUpName, tidyName } from '../people/names';
import type { Participant } from '../season';
import { isFoul } from '../../kit/foul';

export interface Joiner {
  name: string;
  team?: string | null;
}

function checkRoom({ people }: Evening): void {
  if (people.present.length >= LIMITS.people) refuse(inCrowd('full', { count: LIMITS.people }));
}

function checkDoor(evening: Evening): void {
  if (!evening.play.value.isDoorOpen) refuse(inCrowd('closed'));
  checkRoom(evening);
}

function unusedMadeUpName({ season }: Evening): string {
  let number = season.book.value.people.size;
  while (season.namesakes(madeUpName(number)).length > 0) number++;
  return madeUpName(number);
}

/** A guest plays at once, whatever they typed. A name that the filter doubts stays off the screens until the host has seen it. */
function addGuest(evening: Evening, typed: string, who: Partial<Participant>): string {
  const { people, plan } = evening;
  const name =
    typed === ''
      ? unusedMadeUpName(evening)
      : new Namer((each) => people.called(each) !== undefined).unused(typed);
  const isHeld = typed !== '' && (plan.value.crowd.approval || isFoul(typed));
  return people.add({ ...who, name, isGuest: true, alias: isHeld ? unusedMadeUpName(evening) : null });
}

/** The teams of the host's list, which a guest picks from. */
export function listedTeams({ people }: Evening): string[] {
  return [...people.listed].filter((person) => people.isTeam(person));
}

/** With no teams on the list, a guest may name any. Returns a function that finds or makes it, once the guest is sure to get in. */
function teamFor(evening: Evening, wanted: Joiner): () => string | null {
  const { season, people, plan } = evening;
  const { joinAs, teamSize } = plan.value.crowd;
  if (joinAs === 'alone' || joinAs === 'teams') return () => null;
  const listed = listedTeams(evening);
  const name = tidyName(wanted.team ?? '');
  if (name === '' && joinAs === 'members' && (listed.length > 0 || !plan.value.crowd.madeUp))
    refuse(inCrowd('noSuchTeam'));
  // Made-up names are for keeping a guest's own words off the screens.
  if (name === '' || (listed.length === 0 && plan.value.crowd.madeUp)) return () => null;
  const known = season
    .namesakes(name)
    .findLast((each) =>
      listed.length > 0 ? listed.includes(each) : people.isTeam(each) && !people.isRemoved(each),
    );
  if (!known && listed.length > 0) refuse(inCrowd('noSuchTeam'));
  checkName(name);
  if (
    known &&
    teamSize > 0 &&
    people.crowd.filter((each) => people.teamOf(each) === known).length >= teamSize
  )
    refuse(inCrowd('teamFull', { count: teamSize }));
  return () => known ?? addGuest(evening, name, { kind: 'team' });
}

/** Marks someone as present whose phone or chat account is known, unless they were sent home or removed. */
export function welcome(evening: Evening, person: string, how: 'phone' | 'chat'): boolean {
  const { people } = evening;
  if (people.came(person) === 'home' || people.isRemoved(person)) return false;
  if (!people.isInCrowd(person)) enter(evening, person, how);
  return true;
}

function enter(evening: Evening, person: string, how: 'phone' | 'chat'): void {
  const { people } = evening;
  if (!people.isPresent(person)) checkRoom(evening);
  people.arrive(person, how);
  const team = people.teamOf(person);
  if (team && !people.came(team) && !people.isPresent(team)) people.arrive(team, 'named');
}

/**
 * Lets a phone in, and returns its participant. A known name still makes a new participant, and the host is
 * asked whether the two are the same. `admits` is called last, so that a refused join doesn't count against
 * the rate limit.
 */
export function join(evening: Evening, token: string, wanted: Joiner, admits: () => void = () => {}): string {
  const { season, people, plan } = evening;
  const holder = season.holderOf(token);
  if (holder && (unnamedSeatOf(holder) || welcome(evening, holder, 'phone'))) return holder;

  checkDoor(evening);
  const { madeUp, joinAs } = plan.value.crowd;
  const name = madeUp ? '' : tidyName(wanted.name);
  if (!madeUp) checkName(name);
  const team = teamFor(evening, wanted);
  admits();

  const namesakes = name === '' ? [] : season.namesakes(name);
  const isBack = holder !== undefined && (madeUp || namesakes.includes(holder));
  const claims =
    namesakes.find((each) => people.isPresent(each)) ??
    namesakes.findLast((each) => !people.isRemoved(each)) ??
    null;
  const person = isBack
    ? holder
    : addGuest(evening, name, { claims, ...(joinAs === 'teams' && { kind: 'team' }) });
  if (!people.isTeam(person)) season.update(person, { team: team() });
  season.book.change({ phones: { [token]: person } });
  enter(evening, person, 'phone');
  return person;
}

/** A viewer joins with their first answer. One whom the host has removed stays out. */
export function viewer(evening: Evening, id: string, shownAs: string): string {
  const { season, people, plan } = evening;
  const stored = season.book.value.viewers.get(id);
  const known = stored && season.resolve(stored);
  if (known && welcome(evening, known, 'chat')) return known;
  if (known && people.isRemoved(known)) refuse(inCrowd('removed'));
  checkDoor(evening);
  const name = tidyName(shownAs);
  const person =
    known ?? addGuest(evening, plan.value.crowd.madeUp || lengthOf(name) > LIMITS.nameLength ? '' : name, {});
  season.book.change({ viewers: { [id]: person } });
  enter(evening, person, 'chat');
  return person;
}

/** Chat's moderators can lift a ban, and the viewer then starts afresh. */
export function ban({ season, play }: Evening, id: string): void {
  const person = season.book.value.viewers.get(id);
  if (!person) return;
  season.book.change({ viewers: { [id]: null } });
  play.change({ came: { [season.resolve(person)]: 'removed' } });
}
