import { partition, uniq } from 'es-toolkit';
import type { Directory } from '../../engine/people';
import { formatNumber } from '../../kit/money';
import { Namer, numbered } from '../../kit/names';
import type { Sitter } from '../../kit/seats';
import { LIMITS } from '../../limits';
import { at } from '../../lists';
import { Memo } from '../../memo';
import { refuse } from '../../refusal';
import type { Book } from '../book';
import type { PlanState } from '../plan/plan';
import type { Arrival, PlayState } from '../play/play';
import type { Season } from '../season';
import { type Participant, participantSchema } from '../season';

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

export interface PeopleNeeds {
  season: Season;
  plan: Book<PlanState>;
  play: Book<PlayState>;
  /** The ids in the seats of the show that is running. */
  seated(): readonly string[];
  newId(): string;
}

/** One evening's view of the season's participants: who is expected, who is here, and who is meant by a name. */
export class People implements Directory {
  readonly season: Season;
  readonly #needs: PeopleNeeds;
  readonly #listed = new Memo<Set<string>>();
  readonly #present = new Memo<string[]>();

  constructor(needs: PeopleNeeds) {
    this.#needs = needs;
    this.season = needs.season;
  }

  /** Changes whenever anybody's name, team or presence does. Spread it into a memo's inputs. */
  get revision(): unknown[] {
    const { plan, play } = this.#needs;
    return [
      this.season.book.revisionOf('people'),
      play.revisionOf('came'),
      plan.value.expected,
      this.#needs.seated().join(),
    ];
  }

  /** The host's list, in its order. */
  get listed(): ReadonlySet<string> {
    const { expected } = this.#needs.plan.value;
    return this.#listed.of(
      [expected, this.season.book.revisionOf('people')],
      () =>
        new Set(expected.flatMap((person) => (this.season.get(person) ? this.season.resolve(person) : []))),
    );
  }

  /** Those whom games and heats take from the list. Teams play only where no people are listed. */
  get contenders(): string[] {
    const [teams, people] = partition([...this.listed], (person) => this.isTeam(person));
    return people.length > 0 ? people : teams;
  }

  /** The list, and then the others in the order in which they came. */
  get present(): readonly string[] {
    return this.#present.of(this.revision, () => {
      const all = [...this.listed, ...this.#needs.play.value.came.keys(), ...this.#needs.seated()];
      return uniq(all.map((person) => this.season.resolve(person))).filter(
        (person) => this.season.get(person) && this.isPresent(person),
      );
    });
  }

  /** Those who are here by phone or in chat. */
  get crowd(): string[] {
    return this.present.filter((person) => this.isInCrowd(person));
  }

  isPresent(person: string): boolean {
    const came = this.came(person);
    return (
      this.listed.has(person) ||
      (came !== undefined && came !== 'home' && came !== 'removed') ||
      this.#needs.seated().includes(person)
    );
  }

  isInCrowd(person: string): boolean {
    return this.came(person) === 'phone' || this.came(person) === 'chat';
  }

  isRemoved(person: string): boolean {
    const resolved = this.season.resolve(person);
    return this.came(resolved) === 'removed' && !this.listed.has(resolved);
  }

  canSit(person: string): boolean {
    return this.nameOf(person) !== undefined && !this.isRemoved(person);
  }

  isTeam(person: string): boolean {
    return this.season.get(person)?.kind === 'team';
  }

  came(person: string): Arrival | undefined {
    return this.#needs.play.value.came.get(person);
  }

  /** The team that someone's results count for. A team's own results count for that team. */
  teamOf(person: string): string | undefined {
    const team = this.isTeam(person) ? person : this.season.get(person)?.team;
    return team ? this.season.resolve(team) : undefined;
  }

  nameOf(person: string): string | undefined {
    return this.season.nameOf(person);
  }

  sitter(person: string): Sitter {
    return { person: this.season.resolve(person), name: this.nameOf(person) ?? '' };
  }

  /** Who has this name tonight. Those who are absent hold no name. */
  called(name: string): string | undefined {
    return this.season.namesakes(name).find((person) => this.isPresent(person));
  }

  /** The first "Sam" is Sam, and the second is Sam (2). A guest from another evening is not meant, since anyone can type any name. */
  find(name: string, seated: readonly string[]): string | undefined {
    const taken = new Set(seated);
    for (let number = 1; ; number++) {
      const namesakes = this.season.namesakes(number === 1 ? name : numbered(name, number));
      const free = namesakes.filter((person) => !taken.has(person));
      const meant =
        free.find((person) => this.isPresent(person)) ??
        free.findLast((person) => !this.season.get(person)?.isGuest);
      if (meant || free.length === namesakes.length) return meant;
    }
  }

  findOrAdd(name: string, seated: readonly string[]): string {
    const known = this.find(name, seated);
    if (known && this.isRemoved(known)) this.#needs.play.change({ came: { [known]: 'named' } });
    const isTaken = (each: string): boolean =>
      this.season.namesakes(each).some((person) => seated.includes(person) || this.isPresent(person));
    return known ?? this.add({ name: new Namer(isTaken).unused(name) });
  }

  /** Makes a participant of the season, who is not yet present, and returns their id. */
  add(who: Partial<Participant> & { name: string }): string {
    const { size } = this.season.book.value.people;
    if (size >= LIMITS.peopleInSeason)
      refuse(`A season knows at most ${formatNumber(LIMITS.peopleInSeason)} people. Start a new one.`);
    const person = this.#needs.newId();
    this.season.put({
      [person]: participantSchema.parse({ color: at(COLORS, size % COLORS.length), ...who }),
    });
    return person;
  }

  /** Notes that someone is here. If another has taken their name while they were away, they get a number. */
  arrive(person: string, how: Arrival): void {
    const name = this.season.get(person)?.name ?? '';
    if (!this.isPresent(person) && this.called(name))
      this.season.update(person, { name: new Namer((each) => this.called(each) !== undefined).unused(name) });
    this.#needs.play.change({ came: { [person]: how } });
  }
}
