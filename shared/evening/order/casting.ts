import type { Game } from '../../engine/game';
import { plural } from '../../kit/money';
import { nameKey } from '../../kit/names';
import type { Standing } from '../../kit/results';
import { MOST_SEATS } from '../../kit/seats';
import type { GameItem } from '../../protocol/order';
import type { Evening } from '../evening';
import { type Order, titleOf } from './order';

export interface Cast {
  /** Undefined leaves the seats to the evening's list. */
  names: string[] | undefined;
  /** Heats that have no winner yet. */
  awaited: GameItem[];
  problems: string[];
}

interface Entrant {
  name: string;
  score: number;
  isThrough: boolean;
}

/** Works out who plays each game of the running order, from the evening's results so far. */
export class Caster {
  readonly #games: readonly Game[];
  readonly #crowd: readonly string[];
  readonly #order: Order;
  readonly #evening: Evening;
  readonly #standings: readonly Standing[];
  readonly #names: Map<string | null, string>;
  /** The games whose winners an item takes, by its id. */
  readonly #heats = new Map<string, GameItem[]>();

  /** `crowd` has the names of the crowd's best. */
  constructor(
    order: Order,
    evening: Evening,
    standings: readonly Standing[],
    games: readonly Game[],
    crowd: readonly string[] = [],
  ) {
    this.#crowd = crowd;
    this.#games = games;
    this.#order = order;
    this.#evening = evening;
    this.#standings = standings;
    this.#names = new Map(evening.people.map(({ id, name }) => [id, name]));

    // "So far" is every game whose winner has not gone on to another already.
    let open: GameItem[] = [];
    for (const item of order.items) {
      if (item.kind !== 'game' || item.skipped) continue;
      const { players } = item;
      const heats =
        players.from === 'winners'
          ? open.filter(({ id }) => players.of.length === 0 || players.of.includes(id))
          : [];
      this.#heats.set(item.id, heats);
      // A game with no seats has no winner to send on.
      if (this.#mostSeatsIn(item) > 0) open = [...open.filter((each) => !heats.includes(each)), item];
    }
  }

  heatsOf(item: GameItem): GameItem[] {
    return this.#heats.get(item.id) ?? [];
  }

  /** The people of its latest finished show. A computer's win goes to the best of them. */
  resultOf(item: GameItem): Entrant[] | undefined {
    const placings = (this.#order.progress.plays[item.id] ?? [])
      .map((show) => this.#evening.played.find((each) => each.show === show)?.placings ?? [])
      .findLast(({ length }) => length > 0)
      ?.filter(({ computer }) => !computer);
    const best = Math.min(...(placings ?? []).map(({ place }) => place));
    return placings?.map(({ person, name, score, place }) => ({
      name: this.#names.get(person) ?? name,
      score,
      isThrough: place === best,
    }));
  }

  castOf(item: GameItem): Cast {
    const { players } = item;
    const most = this.#mostSeatsIn(item);
    if (players.from === 'list' || most === 0) return { names: undefined, awaited: [], problems: [] };
    if (players.from === 'names') return { names: players.names.slice(0, most), awaited: [], problems: [] };
    if (players.from === 'winners') return this.#winners(item, players.names, players.of.length, most);
    const count = Math.min(most, players.count);
    if (players.from === 'top') return this.#top(count);
    const names = this.#crowd.slice(0, count);
    return {
      names,
      awaited: [],
      problems: names.length < count ? [`The crowd has ${names.length} of the top ${count} so far.`] : [],
    };
  }

  /** How heats differ from the list of people, which may have changed since they were made. */
  straysOf(item: GameItem): string[] {
    const listed = new Map(
      this.#evening.people.flatMap(({ name, listed: isListed }) => (isListed ? [[nameKey(name), name]] : [])),
    );
    const namesIn = ({ players }: GameItem): string[] => ('names' in players ? players.names : []);
    const isFinal = ({ players }: GameItem): boolean => players.from === 'winners' && players.of.length > 0;
    const finals = this.#order.items.filter((each) => each.kind === 'game').filter(isFinal);
    const isHeat = finals.some((each) => this.heatsOf(each).includes(item));
    if (listed.size === 0 || this.#order.progress.plays[item.id] || !(isHeat || isFinal(item))) return [];

    const gone = namesIn(item).filter((name) => !listed.has(nameKey(name)));
    const treeOf = (each: GameItem): string[] => [...namesIn(each), ...this.heatsOf(each).flatMap(treeOf)];
    const entered = new Set(treeOf(item).map(nameKey));
    const late = isHeat ? [] : [...listed].flatMap(([key, name]) => (entered.has(key) ? [] : name));
    return [
      ...(gone.length > 0 ? [`Not on the list: ${gone.join(', ')}.`] : []),
      ...(late.length > 0
        ? [
            `In no heat: ${late.slice(0, MOST_SEATS).join(', ')}${late.length > MOST_SEATS ? ' and more' : ''}.`,
          ]
        : []),
    ];
  }

  #mostSeatsIn({ game, mode }: GameItem): number {
    return this.#games.find(({ id }) => id === game)?.modes[mode]?.seats[1] ?? MOST_SEATS;
  }

  #top(count: number): Cast {
    const ranked = this.#standings.filter(({ games, points }) => games > 0 || points !== 0);
    const [last, first] = [ranked[count - 1], ranked[count]];
    const problems = [
      ranked.length < count && `The standings have ${ranked.length} of the top ${count} so far.`,
      last && first?.place === last.place && `${first.name} is level with ${last.name}, and has no seat.`,
    ];
    return {
      names: ranked.slice(0, count).map(({ name }) => name),
      awaited: [],
      problems: problems.filter((text) => typeof text === 'string'),
    };
  }

  /** With too few seats, each heat sends one before any sends two, and the higher scores go first. */
  #winners(item: GameItem, byes: readonly string[], heatsNamed: number, most: number): Cast {
    const heats = this.heatsOf(item);
    const awaited = heats.filter((heat) => !this.resultOf(heat));
    const winners = heats.flatMap((heat) =>
      (this.resultOf(heat) ?? []).filter(({ isThrough }) => isThrough).map((each, tie) => ({ ...each, tie })),
    );
    const byMerit = winners.toSorted((a, b) => a.tie - b.tie || b.score - a.score);
    const entitled = [...new Set([...byes, ...byMerit.map(({ name }) => name)])];
    const left = entitled.slice(most);
    return {
      names: [...new Set([...winners.map(({ name }) => name), ...byes])].filter(
        (name) => !left.includes(name),
      ),
      awaited,
      problems: [
        ...(heats.length < heatsNamed
          ? ['One of its heats is skipped or gone, and sends nobody.']
          : heats.length === 0
            ? ['No game before it has a winner to give.']
            : []),
        ...awaited.map((heat) => `${titleOf(heat)} has no winner yet.`),
        ...(left.length > 0
          ? [`${left.join(', ')} also won, and there are only ${plural(most, 'seat')}.`]
          : []),
      ],
    };
  }
}
