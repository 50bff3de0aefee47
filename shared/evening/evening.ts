import { Show, type World } from '../engine/show';
import type { ShowData } from '../engine/show-data';
import { nameOfBank } from '../formats/questions';
import { AT_RANDOM, type Dealing, QuestionPool, type QuestionStorage } from '../kit/question-pool';
import type { BankRef } from '../kit/quiz';
import { unnamedSeatOf } from '../kit/seats';
import { Memo } from '../memo';
import type { Item } from '../protocol/order';
import { attempt, refuse } from '../refusal';
import type { Book, Edit } from './book';
import { ShowRoom } from './crowd/room';
import { type CrowdScores, scoredIn, scoresOf } from './crowd/scores';
import { People } from './people/people';
import type { Dressing } from './plan/dressing';
import type { PlanState } from './plan/plan';
import type { Played, PlayState, ShowResult, ShowRow } from './play/play';
import { isStale, resultOf, teamsIn } from './play/result';
import type { AskedState, Season } from './season';

/** The clock and chance, as the main process or a test supplies them. */
export interface Outside extends Pick<World, 'now' | 'date' | 'random'> {
  banks: Pick<QuestionStorage, 'questionsIn'>;
  /** A random id for a participant. */
  newId(): string;
  /** A secret for a phone. */
  newToken(): string;
}

/** A show whose journal follows it. */
export interface KeptShow {
  name: string;
  data: ShowData;
  isDamaged?: boolean;
  /** Stores the records that have been added since the last call. */
  save(): void;
  close(show: ShowData): void;
}

/** Where one evening's shows are kept. Each method refuses a show that can't be opened. */
export interface ShowShelf {
  /** If no name is given, the show gets an unused one. */
  begin(data: ShowData, name?: string): KeptShow;
  resume(name: string): KeptShow;
  /** Reads a show without resuming it. */
  read(name: string): ShowData;
}

export interface EveningParts {
  id: string;
  createdAt: number;
  season: Season;
  asked: Book<AskedState>;
  plan: Book<PlanState>;
  play: Book<PlayState>;
  shelf: ShowShelf;
  outside: Outside;
}

/** One evening: its plan, its play, and the shows that belong to it. */
export class Evening {
  readonly parts: EveningParts;
  readonly id: string;
  readonly season: Season;
  readonly plan: Book<PlanState>;
  readonly play: Book<PlayState>;
  readonly people: People;
  readonly world: World;
  #live: { name: string; show: Show } | undefined;
  readonly #items = new Memo<Item[]>();
  readonly #room = new Memo<ShowRoom>();
  readonly #scores = new Memo<CrowdScores>();
  readonly #result = new Memo<ShowResult>();
  readonly #left = new Memo<Played[]>();
  readonly #played = new Memo<Played[]>();

  constructor(parts: EveningParts) {
    const { season, plan, play, asked, outside } = (this.parts = parts);
    [this.id, this.season, this.plan, this.play] = [parts.id, season, plan, play];
    this.people = new People({
      season,
      plan,
      play,
      seated: () =>
        this.#live?.show.state.players.flatMap(({ person }) => (person ? season.resolve(person) : [])) ?? [],
      newId: () => outside.newId(),
    });
    const questions = new QuestionPool(
      { questionsIn: (bank) => outside.banks.questionsIn(bank), dealingOf: (bank) => this.dealingOf(bank) },
      {
        has: (id) => asked.value.asked.has(id),
        mark: (ids, isAsked) =>
          asked.change({ asked: Object.fromEntries(ids.map((id) => [id, isAsked || null])) }),
      },
    );
    const crowdLagMs = (): number => (plan.value.crowd.channel ? plan.value.crowd.chatDelay * 1000 : 0);
    this.world = {
      ...outside,
      questions,
      people: this.people,
      crowdLagMs,
      roomOf: (show) => this.#roomOf(show),
    };
  }

  /** The evening's look as the audience now sees it. */
  get dressing(): Dressing {
    return this.play.value.aired ?? this.plan.value;
  }

  /** The running order. */
  get items(): Item[] {
    const { order, items } = this.plan.value;
    return this.#items.of([order, this.plan.revisionOf('items')], () =>
      order.flatMap((id) => items.get(id) ?? []),
    );
  }

  /** Every show except the running one, oldest first. The array stays the same object while a show is played. */
  get left(): readonly Played[] {
    return this.#left.of([this.play.revisionOf('shows'), this.#live], () =>
      [...this.play.value.shows].flatMap(([name, row]) =>
        name === this.#live?.name ? [] : (playedOf(name, row) ?? []),
      ),
    );
  }

  /** Every show, oldest first, with the running one as it now stands. */
  get played(): readonly Played[] {
    const { liveResult } = this;
    return this.#played.of([this.left, liveResult], () => this.playedWith(liveResult));
  }

  /** The time for a show that starts now. It is after that of every other, whatever the computer's clock has done. */
  get nextStart(): number {
    return Math.max(this.world.date(), (this.played.at(-1)?.startedAt ?? 0) + 1);
  }

  /** The crowd's points in the running show, if that is one of this evening's. */
  get liveScores(): CrowdScores | undefined {
    if (!this.#live) return undefined;
    const { show } = this.#live;
    const room = this.#roomOf(show);
    const scored = scoredIn(show, room, show.isHeld);
    return this.#scores.of([scored, room], () => scoresOf(scored, room));
  }

  /** The result of the running show, if that is one of this evening's. */
  get liveResult(): ShowResult | undefined {
    const scores = this.liveScores;
    if (!this.#live || !scores) return undefined;
    const { show } = this.#live;
    return this.#result.of([scores, show.history.log.length, show.step.kind], () =>
      resultOf(show, scores, this.#roomOf(show).teamOf),
    );
  }

  /** The answers of one of this evening's shows. Without its name, the teams are as they are now. */
  roomIn({ history }: ShowData, name: string | undefined): ShowRoom {
    const { countFrom = 0, result = null } = this.play.value.shows.get(name ?? '') ?? {};
    return new ShowRoom(history.answers, this.people, teamsIn(result, this.people), countFrom);
  }

  /** Returns `played`, but with this as the running show's result. */
  playedWith(result: ShowResult | undefined): Played[] {
    if (!this.#live || !result) return [...this.left];
    const { name, show } = this.#live;
    const { result: _last, ...row } = this.rowOf(name);
    const later = this.left.findIndex(({ startedAt }) => startedAt > row.startedAt);
    return this.left.toSpliced(later < 0 ? Infinity : later, 0, {
      ...row,
      ...countsOf(show),
      ...result,
      name,
    });
  }

  dealingOf(bank: BankRef): Dealing {
    return this.plan.value.dealings.find(({ name }) => name === nameOfBank(bank)) ?? AT_RANDOM;
  }

  rowOf(name: string): ShowRow {
    return this.play.value.shows.get(name) ?? refuse(`There is no stored show called ${name}.`);
  }

  changeShow(name: string, changes: Partial<ShowRow>, by?: Edit): void {
    this.play.change({ shows: { [name]: { ...this.rowOf(name), ...changes } } }, by);
  }

  /** Makes one of this evening's shows the running one. Until it is left, only its journal has its current result. */
  enter(name: string, show: Show): void {
    this.#live = { name, show };
    this.changeShow(name, { isOpen: true });
  }

  /** Stores a summary of the running show, and marks its players as present. */
  leave(): void {
    const live = this.#live;
    if (!live) return;
    const result = this.#finalResultOf(live.show, this.#roomOf(live.show));
    const seated = live.show.history.depth > 0 ? result.seats.flatMap(({ person }) => person ?? []) : [];
    const unlisted = seated.filter(
      (person) => !unnamedSeatOf(person) && !this.people.came(person) && !this.people.listed.has(person),
    );
    this.play.change({
      came: Object.fromEntries(unlisted.map((person) => [person, 'named'])),
      shows: {
        [live.name]: {
          ...this.rowOf(live.name),
          ...countsOf(live.show),
          result,
          isOpen: false,
          leftAt: this.world.date(),
        },
      },
    });
    this.#live = undefined;
  }

  /** Works out again each stale summary of the `latest` shows. Only the journal knows which questions two people both answered. */
  refresh(latest = Infinity): void {
    for (const [name, row] of [...this.play.value.shows].slice(-latest))
      if (name !== this.#live?.name && isStale(row, this.season)) this.summarise(name);
  }

  /** Works a show's summary out again from its journal. One that can't be read keeps the summary that it has. */
  summarise(name: string): void {
    attempt(() => {
      const show = new Show(this.parts.shelf.read(name), this.world);
      const { isOpen, leftAt } = this.rowOf(name);
      const result = this.#finalResultOf(show, this.roomIn(show, name));
      const lastAt = show.history.log.at(-1)?.at ?? 0;
      this.changeShow(name, {
        ...countsOf(show),
        result,
        isOpen: false,
        leftAt: isOpen ? Math.max(leftAt, lastAt) : leftAt,
      });
    });
  }

  /** The show's result, including any points that a table had yet to reveal. */
  #finalResultOf(show: Show, room: ShowRoom): ShowResult {
    return resultOf(show, scoresOf(scoredIn(show, room), room), room.teamOf);
  }

  #roomOf(show: Show): ShowRoom {
    const name = this.#live?.name;
    const { countFrom } = this.play.value.shows.get(name ?? '') ?? {};
    return this.#room.of([show, name, countFrom, ...this.people.revision], () => this.roomIn(show, name));
  }
}

/** A cache keyed by row. A change replaces the row, so only the show that changed is built again. */
const playedByRow = new WeakMap<ShowRow, Played>();

function playedOf(name: string, row: ShowRow): Played | undefined {
  const known = playedByRow.get(row);
  if (known?.name === name || !row.result) return known;
  // Spreading is slow enough to delay the launch when there are thousands of rows.
  const played: Played = Object.assign({ name }, row, row.result, {
    countFrom: row.countFrom,
    result: undefined,
  });
  playedByRow.set(row, played);
  return played;
}

function countsOf({ history }: Show): Pick<ShowRow, 'actions' | 'lastAction'> {
  return { actions: history.depth, lastAction: history.log.at(-1)?.label ?? '' };
}
