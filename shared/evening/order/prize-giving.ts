import { chunk, pick, upperFirst } from 'es-toolkit';
import type { CommonEvent, Emitted } from '../../engine/events';
import { inOrder } from '../../kit/common-words';
import { plural } from '../../kit/money';
import type { Choice } from '../../kit/step';
import { at, groupsOf } from '../../lists';
import type { Announcement, Ceremony, PrizeWon } from '../../protocol/order';
import type { Evening } from '../evening';
import { headlineOf } from '../tables/standings';
import { realPrizesOf } from '../tables/winnings';
import { type ItemSteps, setStepsTaken, sound, stepsTaken, type Stocked } from './item-steps';

const PLACES = ['first', 'second', 'third'];
const PRIZES_AT_ONCE = 3;

interface Place {
  place: number;
  names: string[];
  points: number;
}

/** Reveals the evening's winners from third to first, and then its real prizes. */
export class PrizeGiving implements ItemSteps {
  readonly isBusy = false;
  readonly #evening: Evening;
  readonly #isOfTeams: boolean;
  /** In the order in which they are revealed. */
  readonly #places: Place[];
  readonly #prizes: PrizeWon[][];
  readonly #taken: number;

  constructor({ evening, supplier }: Stocked, taken = stepsTaken(evening)) {
    const { of, rows } = headlineOf(evening, evening.played);
    const placed = rows.filter(({ place, points }) => place <= PLACES.length && points > 0);
    this.#evening = evening;
    this.#isOfTeams = of === 'teams';
    this.#places = groupsOf(placed, ({ place }) => String(place))
      .map(([, level]) => ({
        ...pick(at(level, 0), ['place', 'points']),
        names: level.map(({ name }) => name),
      }))
      .toReversed();
    this.#prizes = chunk(
      realPrizesOf(evening, supplier).map((each) => pick(each, ['prize', 'winner'])),
      PRIZES_AT_ONCE,
    );
    // A correction can have shortened the list since the steps were taken.
    this.#taken = Math.min(taken, this.#places.length + this.#prizes.length);
  }

  get hasShownWinner(): boolean {
    return this.#taken >= this.#places.length;
  }

  get ceremony(): Ceremony | null {
    const prizes = this.#prizes[this.#taken - this.#places.length - 1];
    if (prizes) return { kind: 'prizes', prizes };
    const places = this.#places.map(({ place, ...winners }, index) => ({
      place,
      winners: index < this.#taken ? winners : null,
    }));
    const title = inOrder(this.#isOfTeams ? 'winningTeams' : 'nightsWinners');
    return places.length > 0 ? { kind: 'podium', title, places: places.toReversed() } : null;
  }

  get announcements(): Announcement[] {
    return [
      ...this.#places.map(({ place, names, points }, index) => ({
        what: upperFirst(`${PLACES[place - 1]} place, ${plural(points, 'point')}`),
        who: names.join(', '),
        isShown: index < this.#taken,
        isDue: index === this.#taken,
      })),
      ...this.#prizes.flatMap((prizes, index) =>
        prizes.map(({ prize, winner }) => ({
          what: prize,
          who: winner,
          isShown: this.#places.length + index < this.#taken,
          isDue: this.#places.length + index === this.#taken,
        })),
      ),
    ];
  }

  get choices(): Choice[] {
    const label = this.#labelOf(this.#taken);
    return label ? [{ label, call: { id: 'order.step' }, role: 'obvious' }] : [];
  }

  get undoLabel(): string | undefined {
    return this.#labelOf(this.#taken - 1);
  }

  step(): Emitted<CommonEvent>[] {
    const { place } = this.#places[this.#taken] ?? {};
    setStepsTaken(this.#evening, this.#taken + 1);
    return [sound(place === 1 ? 'fanfare' : place ? 'big-win' : 'prize')];
  }

  undo(): void {
    setStepsTaken(this.#evening, this.#taken - 1);
  }

  #labelOf(step: number): string | undefined {
    const place = this.#places[step];
    if (place) return `Reveal ${PLACES[place.place - 1]} place`;
    const page = step - this.#places.length;
    return this.#prizes[page] && (page === 0 ? 'Show the prizes' : 'Show more prizes');
  }
}
