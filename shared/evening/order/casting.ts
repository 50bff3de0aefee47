import { difference, once, uniq } from 'es-toolkit';
import { findGame } from '../../games';
import { plural } from '../../kit/money';
import { ranked } from '../../kit/results';
import { MOST_SEATS } from '../../kit/seats';
import type { GameItem } from '../../protocol/order';
import { bestOfCrowd } from '../crowd/leaders';
import type { Evening } from '../evening';
import { standingsOf } from '../tables/standings';
import { playsOf, titleOf } from './progress';

export interface Cast {
  /** The players' ids. If this is undefined, the seats are filled from the host's list. */
  people: string[] | undefined;
  /** Heats that have no winner yet. */
  awaited: GameItem[];
  problems: string[];
}

interface Finisher {
  person: string;
  score: number;
  isThrough: boolean;
}

const mostSeatsIn = ({ game, mode }: GameItem): number => findGame(game)?.modes[mode]?.seats[1] ?? MOST_SEATS;
const isFinal = ({ players }: GameItem): boolean => players.from === 'winners' && players.of.length > 0;
const namedIn = ({ players }: GameItem): string[] =>
  ({ names: players.people, winners: players.byes })[players.from as string] ?? [];

/** Works out who plays each game of the running order, from the evening's results so far. */
export class Caster {
  readonly evening: Evening;
  readonly games: GameItem[];
  /** The games whose winners an item takes, by its id. */
  readonly #heats = new Map<string, GameItem[]>();
  readonly #standings = once(() =>
    standingsOf(this.evening, this.evening.played, 'people').rows.filter(({ hasResult }) => hasResult),
  );
  readonly #crowd = once(() => bestOfCrowd(this.evening));

  constructor(evening: Evening) {
    this.evening = evening;
    this.games = evening.items.filter((item) => item.kind === 'game');
    // "So far" is every game whose winner has not gone on to another already.
    let open: GameItem[] = [];
    for (const item of this.games.filter(({ skipped }) => !skipped)) {
      const { from, of } = item.players;
      const heats = from === 'winners' ? open.filter(({ id }) => of.length === 0 || of.includes(id)) : [];
      this.#heats.set(item.id, heats);
      // A game with no seats has no winner to send on.
      if (mostSeatsIn(item) > 0) open = [...open.filter((each) => !heats.includes(each)), item];
    }
  }

  nameOf(person: string): string {
    return this.evening.people.nameOf(person) ?? '';
  }

  heatsOf(item: GameItem): GameItem[] {
    return this.#heats.get(item.id) ?? [];
  }

  /** The people of its latest finished show. The win of a computer, or of someone who has been removed, goes to the best of the rest. */
  resultOf(item: GameItem): Finisher[] | undefined {
    const seats = playsOf(this.evening, item)
      .findLast(({ isOver, isStruck }) => isOver && !isStruck)
      ?.seats.flatMap(({ person, score, place = 0 }) =>
        this.#sitting(person ? [person] : []).map((id) => ({ person: id, score, place })),
      );
    const best = Math.min(...(seats ?? []).map(({ place }) => place));
    return seats?.map(({ person, score, place }) => ({ person, score, isThrough: place === best }));
  }

  castOf(item: GameItem): Cast {
    const { from, people, count } = item.players;
    const most = mostSeatsIn(item);
    if (from === 'list' || most === 0) return { people: undefined, awaited: [], problems: [] };
    if (from === 'names') return { people: this.#sitting(people).slice(0, most), awaited: [], problems: [] };
    if (from === 'winners') return this.#winners(item, most);
    const wanted = Math.min(most, count);
    if (from === 'top') return this.#top(wanted);
    const best = this.#crowd().slice(0, wanted);
    return {
      people: best,
      awaited: [],
      problems: best.length < wanted ? [`The crowd has ${best.length} of the top ${wanted} so far.`] : [],
    };
  }

  /** How heats differ from the list of people, which may have changed since they were made. */
  straysOf(item: GameItem): string[] {
    const { contenders, season } = this.evening.people;
    const isHeat = this.games.some((each) => isFinal(each) && this.heatsOf(each).includes(item));
    if (contenders.length === 0 || playsOf(this.evening, item).length > 0 || !(isHeat || isFinal(item)))
      return [];

    const treeOf = (each: GameItem): string[] => [...namedIn(each), ...this.heatsOf(each).flatMap(treeOf)];
    const resolved = (people: string[]): string[] => people.map((person) => season.resolve(person));
    const gone = difference(resolved(namedIn(item)), contenders);
    const late = isHeat ? [] : difference(contenders, resolved(treeOf(item)));
    return [
      ...(gone.length > 0 ? [`Not on the list: ${this.#names(gone)}.`] : []),
      ...(late.length > 0
        ? [
            `In no heat: ${this.#names(late.slice(0, MOST_SEATS))}${late.length > MOST_SEATS ? ' and more' : ''}.`,
          ]
        : []),
    ];
  }

  #names(people: readonly string[]): string {
    return people.map((person) => this.nameOf(person)).join(', ');
  }

  #sitting(ids: readonly string[]): string[] {
    const { people, season } = this.evening;
    return uniq(ids.filter((person) => people.canSit(person)).map((person) => season.resolve(person)));
  }

  #top(count: number): Cast {
    const rows = this.#standings();
    const [last, first] = [rows[count - 1], rows[count]];
    const problems = [
      rows.length < count && `The standings have ${rows.length} of the top ${count} so far.`,
      last && first?.place === last.place && `${first.name} is level with ${last.name}, and has no seat.`,
    ];
    return {
      people: rows.slice(0, count).map(({ id }) => id),
      awaited: [],
      problems: problems.filter((text) => typeof text === 'string'),
    };
  }

  /** If there are too few seats, every heat's first winner is seated before any heat's second, and higher scores come first. */
  #winners(item: GameItem, most: number): Cast {
    const heats = this.heatsOf(item);
    const byes = this.#sitting(item.players.byes);
    const awaited = heats.filter((heat) => !this.resultOf(heat));
    const winners = heats.flatMap((heat) =>
      (this.resultOf(heat) ?? []).filter(({ isThrough }) => isThrough).map((each, tie) => ({ ...each, tie })),
    );
    const byMerit = ranked(
      winners,
      ({ tie }) => -tie,
      ({ score }) => score,
    );
    const left = uniq([...byes, ...byMerit.map(({ person }) => person)]).slice(most);
    const problems = [
      heats.length < item.players.of.length
        ? 'One of its heats is skipped or gone, and sends nobody.'
        : heats.length === 0 && 'No game before it has a winner to give.',
      ...awaited.map((heat) => `${titleOf(heat)} has no winner yet.`),
      left.length > 0 && `${this.#names(left)} also won, and there are only ${plural(most, 'seat')}.`,
    ];
    return {
      people: difference(uniq([...winners.map(({ person }) => person), ...byes]), left),
      awaited,
      problems: problems.filter((text) => typeof text === 'string'),
    };
  }
}
