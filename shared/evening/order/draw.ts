import { countBy, omit, range, uniq } from 'es-toolkit';
import type { CommonEvent, Emitted } from '../../engine/events';
import { plural } from '../../kit/money';
import { nameKey } from '../../kit/names';
import type { Choice } from '../../kit/step';
import { at } from '../../lists';
import { readTickets, REEL_NAMES, REEL_TIMES, ROLL_MS } from '../../protocol/draws';
import type { Announcement, Ceremony, DrawItem } from '../../protocol/order';
import { refuse } from '../../refusal';
import type { Evening } from '../evening';
import type { Draw } from '../play/play';
import { holdsPrize, stockIn, winnerOf } from '../tables/winnings';
import { type ItemSteps, setStepsTaken, sound, stepsTaken, type Stocked } from './item-steps';
import { latestVisit } from './progress';

const EARLIER_SHOWN = 3;

type Entrant = Pick<Draw, 'person' | 'name'>;
type Drawn = Draw & { key: string };

const NOBODY = {
  people: 'Nobody is here to be drawn. Add people under People, let the crowd in, or draw among The teams.',
  teams: 'There is no team to be drawn. Add teams under People.',
  list: 'Its list has no names.',
  tickets: 'It has no tickets.',
};

function entrantsOf({ people }: Evening, { among, names, tickets }: DrawItem): Entrant[] {
  if (among === 'list' || among === 'tickets')
    return (among === 'list' ? names : (readTickets(tickets) ?? [])).map((name) => ({ person: null, name }));
  return people.present.flatMap((person) =>
    people.isTeam(person) === (among === 'teams') ? { person, name: people.nameOf(person) ?? '' } : [],
  );
}

/** A draw for prizes. Each result is stored before it is shown, and neither a restart nor an undo draws another. */
export class PrizeDraw implements ItemSteps {
  readonly #evening: Evening;
  readonly #item: DrawItem;
  /** This item's draws, oldest first, except those whose winner was not there. */
  readonly #drawn: Drawn[];
  /** Draws that the host has undone. They reserve no prize, and come up again if their winner can still win. */
  readonly #undone: Drawn[];
  /** Those who can win the next draw, or the one that is rolling. */
  readonly #entrants: Entrant[];
  /** The prizes that have yet to be drawn for, and those among them of which none is left. */
  readonly #toCome: string[] = [];
  readonly #soldOut: string[] = [];

  constructor(tonight: Stocked, item: DrawItem) {
    const { evening } = tonight;
    const { season, play, people } = evening;
    const all = [...play.value.draws].map(([key, draw]) => ({
      ...draw,
      key,
      name: (draw.person && people.nameOf(draw.person)) || draw.name,
    }));
    this.#evening = evening;
    this.#item = item;
    this.#drawn = all.filter((draw) => draw.item === item.id && holdsPrize(evening, draw));
    this.#undone = all.filter((draw) => draw.item === item.id && draw.state === 'waiting');

    const out = all.filter((draw) =>
      draw.state === 'absent'
        ? draw.item === item.id
        : !item.repeats && holdsPrize(evening, draw) && (draw.state === 'shown' || draw.item !== item.id),
    );
    const [ids, names] = [
      new Set(out.map(({ person }) => person && season.resolve(person))),
      new Set(out.map(({ name }) => nameKey(name))),
    ];
    this.#entrants = entrantsOf(evening, item).filter(
      ({ person, name }) => !(person && ids.has(person)) && (names.size === 0 || !names.has(nameKey(name))),
    );

    const won = new Map(Object.entries(countBy(this.#drawn, ({ prize }) => nameKey(prize))));
    const left = new Map(stockIn(tonight).map((prize) => [nameKey(prize.name), prize.left]));
    for (const prize of item.prizes) {
      const key = nameKey(prize);
      const [done, inStock] = [won.get(key) ?? 0, left.get(key) ?? Infinity];
      if (done > 0) won.set(key, done - 1);
      else (inStock > 0 ? this.#toCome : this.#soldOut).push(prize);
      if (done === 0) left.set(key, inStock - 1);
    }
  }

  /** What would keep it from giving all its prizes away. */
  get problems(): string[] {
    const { among, repeats } = this.#item;
    const [entrants, prizes] = [this.#entrants.length, this.#toCome.length];
    const isEmpty = entrants === 0 && entrantsOf(this.#evening, this.#item).length === 0;
    return [
      isEmpty && NOBODY[among],
      !isEmpty &&
        (repeats ? entrants === 0 && prizes > 0 : entrants < prizes) &&
        `It has ${plural(prizes, 'prize')} to go, and only ${entrants} can still win.`,
      this.#soldOut.length > 0 &&
        `The stock has too few of ${uniq(this.#soldOut).join(', ')}, so the draw leaves out ${plural(this.#soldOut.length, 'prize')}.`,
    ].filter((text) => text !== false);
  }

  get isBusy(): boolean {
    return this.#latest?.state === 'rolling';
  }

  /** When the roll that is under way stops. */
  get stopsAt(): number | undefined {
    return this.#latest?.state === 'rolling' ? this.#latest.rolledAt + ROLL_MS : undefined;
  }

  get ceremony(): Ceremony {
    const current = this.#isReady ? undefined : this.#latest;
    const entrants = this.#entrants;
    // The reel's names are spread evenly through the entrants, so that they don't hint at the winner.
    const nameAt = (index: number): string =>
      entrants[Math.floor(((index * 0.618 + this.#drawn.length * 0.37) % 1) * entrants.length)]?.name ?? '';
    return {
      kind: 'draw',
      id: `${current?.key} ${current?.rolledAt}`,
      prize: current?.prize ?? this.#nextPrize ?? '',
      count: entrants.length,
      reel: this.isBusy ? range(REEL_NAMES).map(nameAt) : [],
      stopsAt: this.stopsAt ?? null,
      winner: current?.state === 'shown' ? winnerOf(current) : null,
      earlier: this.#shown
        .filter((draw) => draw !== current)
        .slice(-EARLIER_SHOWN)
        .map((draw) => ({ prize: draw.prize, winner: winnerOf(draw) })),
    };
  }

  get announcements(): Announcement[] {
    const all = [
      ...this.#drawn.map((draw) => ({
        what: draw.prize || 'Drawn',
        who: draw.state === 'shown' ? winnerOf(draw) : '',
      })),
      ...this.#toCome.map((what) => ({ what, who: '' })),
    ];
    const due = this.#isReady ? this.#shown.length : this.#drawn.length - 1;
    return all.map((each, index) => ({ ...each, isShown: index < this.#shown.length, isDue: index === due }));
  }

  get choices(): Choice[] {
    const prize = this.#nextPrize;
    const canDraw = this.#entrants.length > 0;
    const step = (label: string): Choice => ({ label, call: { id: 'order.step' }, role: 'obvious' });
    if (this.isBusy || !canDraw) return [];
    if (this.#isReady) return prize === undefined ? [] : [step(prize ? `Draw for ${prize}` : 'Draw')];
    return [
      ...(prize ? [step(`Next prize: ${prize}`)] : []),
      ...(prize === '' ? [{ label: 'Draw another', call: { id: 'order.step' } }] : []),
      { label: 'Not here: draw again', call: { id: 'draw.again' } },
    ];
  }

  get undoLabel(): string | undefined {
    const latest = this.#latest;
    if (this.#isReady && latest?.state === 'shown') return `Next prize: ${this.#nextPrize}`;
    const isOfThisVisit = latest && latest.rolledAt >= (latestVisit(this.#evening)?.at ?? 0);
    return isOfThisVisit ? (latest.replaces ? 'Draw again' : 'Draw') : undefined;
  }

  step(): Emitted<CommonEvent>[] {
    const prize = this.#nextPrize ?? '';
    if (this.#isReady || prize === '') return this.#drawFor(prize);
    setStepsTaken(this.#evening, this.#shown.length);
    return [sound('prize')];
  }

  /** The one who was drawn is not there, and takes no more part in this draw. */
  drawAgain(): Emitted<CommonEvent>[] {
    const latest = this.#latest;
    if (latest?.state !== 'shown' || this.#isReady) refuse('Nobody has just been drawn.');
    return this.#drawFor(latest.prize, latest);
  }

  /** Ends the roll. */
  stop(): Emitted<CommonEvent>[] {
    if (this.#latest) this.#set(this.#latest, 'shown');
    return [sound('fanfare')];
  }

  undo(): void {
    const latest = this.#latest;
    if (!latest) return;
    const { play } = this.#evening;
    const before = play.value.draws.get(latest.replaces ?? '');
    if (this.#isReady) return setStepsTaken(this.#evening, this.#shown.length - 1);
    this.#set(latest, 'waiting');
    if (before && latest.replaces) this.#set({ ...before, key: latest.replaces }, 'shown');
  }

  get #latest(): Drawn | undefined {
    return this.#drawn.at(-1);
  }

  get #shown(): Drawn[] {
    return this.#drawn.filter(({ state }) => state === 'shown');
  }

  /** The next prize's name. It is empty if the draw has no prizes, and undefined once they have all gone. */
  get #nextPrize(): string | undefined {
    return this.#item.prizes.length === 0 ? '' : this.#toCome[0];
  }

  /** The screens show the next prize, and no winner. */
  get #isReady(): boolean {
    const state = this.#latest?.state;
    return (
      state === undefined ||
      (state === 'shown' && Boolean(this.#nextPrize) && stepsTaken(this.#evening) >= this.#shown.length)
    );
  }

  #drawFor(prize: string, absent?: Drawn): Emitted<CommonEvent>[] {
    const { world, play } = this.#evening;
    const entrants = this.#entrants.filter(({ name }) => !absent || nameKey(name) !== nameKey(absent.name));
    if (entrants.length === 0) refuse('Nobody is left to be drawn.');
    const undone = this.#undone.find(
      (draw) => draw.replaces === absent?.key && entrants.some((each) => each.name === draw.name),
    );
    const { person, name } = undone ?? at(entrants, world.random(entrants.length));
    const key = String(
      1 +
        [...play.value.draws.keys()].reduce((most, each) => Math.max(most, Number(each) || 0), world.date()),
    );
    const draw: Draw = {
      item: this.#item.id,
      title: this.#item.title || 'Draw',
      prize,
      person,
      name,
      isTicket: this.#item.among === 'tickets',
      replaces: absent?.key,
      state: 'rolling',
      rolledAt: world.now(),
    };
    play.change({
      draws: {
        ...(absent && { [absent.key]: { ...omit(absent, ['key']), state: 'absent' } }),
        ...(undone && { [undone.key]: null }),
        [key]: draw,
      },
    });
    // A win that was struck out must not leave the steps ahead of the winners.
    setStepsTaken(this.#evening, this.#shown.length - Number(absent !== undefined));
    return REEL_TIMES.map((after) => sound('tick', after));
  }

  #set({ key, ...draw }: Drawn, state: Draw['state']): void {
    this.#evening.play.change({ draws: { [key]: { ...draw, state } } });
  }
}
