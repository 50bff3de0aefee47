import { range } from 'es-toolkit';
import { isDeepStrictEqual } from 'node:util';
import type { Lead, OrderPort, SettingsPort } from '@shared/desk/services';
import { modeOf } from '@shared/engine/new-game';
import type { Evening } from '@shared/evening/evening';
import { Caster } from '@shared/evening/order/casting';
import { bracketOf } from '@shared/evening/order/heats';
import {
  currentIn,
  lengthInMs,
  NO_ORDER,
  type Order,
  orderSchema,
  type Progress,
  titleOf,
  upcomingIn,
  type Visit,
  withoutUntouched,
  withPlay,
  withRenamed,
} from '@shared/evening/order/order';
import { findGame, gameCalled, GAMES } from '@shared/games';
import { standIn } from '@shared/kit/seats';
import type { Bracket, GameItem, Item } from '@shared/protocol/order';
import { attempt, refuse } from '@shared/refusal';
import type { Plan } from '../library/jobs/plan';
import type { Preparation } from '../library/preparation';
import type { EveningStore } from '../storage/evening-store';
import type { Saving } from '../storage/stored';
import { StoredJson } from '../storage/stored-json';
import type { ShowManager } from './show-manager';
import type { Tasks } from './tasks';

const MOST_VISITS = 500;

export interface OrderNeeds {
  saver: Saving;
  settings: SettingsPort;
  evening: Pick<EveningStore, 'value' | 'standings' | 'showing'>;
  shows: () => Pick<ShowManager, 'dispatcher' | 'name' | 'startNew' | 'reopen'>;
  tasks: Pick<Tasks, 'queue' | 'change'>;
  preparation: Pick<Preparation, 'plansOf'>;
  load(plan: Plan): void;
  /** The names of the crowd's best, and the way to have their phones play their seats. */
  crowd: { top(): readonly string[]; enlist(names: readonly string[]): void };
}

/** Keeps the running order, and puts its items on air. */
export class OrderRunner implements OrderPort {
  readonly #needs: OrderNeeds;
  readonly #file: StoredJson<Order>;
  /** The item that was on air when a rehearsal began. */
  #waiting: Item | undefined;
  #cast: { order: Order; evening: Evening; top: string; caster: Caster } | undefined;

  constructor(needs: OrderNeeds) {
    this.#needs = needs;
    this.#file = new StoredJson(
      needs.saver,
      { name: 'order.json', title: 'the running order', schema: orderSchema },
      NO_ORDER,
    );
  }

  get value(): Order {
    return this.#file.value;
  }

  /** The latest change of item. */
  get visit(): Visit | undefined {
    return this.value.progress.visits.at(-1);
  }

  get caster(): Caster {
    const [order, { value: evening, standings }] = [this.value, this.#needs.evening];
    const best = this.#needs.crowd.top();
    const top = best.join('\n');
    if (this.#cast?.order !== order || this.#cast.evening !== evening || this.#cast.top !== top)
      this.#cast = { order, evening, top, caster: new Caster(order, evening, standings, GAMES, best) };
    return this.#cast.caster;
  }

  get inUse(): string[] {
    return [currentIn(this.value), this.#waiting].flatMap((item) => item?.id ?? []);
  }

  get bracket(): Bracket {
    return bracketOf(this.value, this.caster);
  }

  /** A show that the host starts by hand meanwhile is not covered. */
  get covering(): Item | undefined {
    const current = currentIn(this.value);
    return current?.kind !== 'game' && this.visit?.show === this.#needs.settings.value.currentShow
      ? current
      : undefined;
  }

  get lead(): Lead | undefined {
    const { value, covering } = this;
    const {
      dispatcher: { show },
      name,
    } = this.#needs.shows();
    const [next] = upcomingIn(value);
    const isOver = show.step.kind === 'over';
    if (currentIn(value))
      return covering !== undefined || isOver
        ? { label: next ? `Next: ${titleOf(next)}` : 'End the evening', covering }
        : undefined;

    if (this.visit?.show === name && show.isHeld)
      return { label: next && `Next: ${titleOf(next)}`, covering };

    const isIdle = isOver || show.isHeld || (show.undoLabel === undefined && !show.isRunning);
    return next && isIdle && value.progress.cuedIn === name
      ? { label: `Start: ${titleOf(next)}`, covering }
      : undefined;
  }

  get undoLabel(): string | undefined {
    const {
      dispatcher: { show },
      name,
    } = this.#needs.shows();
    const { visit } = this;
    if (visit?.show !== name || show.history.depth > visit.depth || (show.isRunning && !show.isHeld))
      return undefined;
    const current = currentIn(this.value);
    return current ? `Go to ${titleOf(current)}` : 'End the evening';
  }

  /** Its items are kept, and how far it has got is not. */
  rehearse(): () => void {
    const { items } = this.value;
    const realShow = this.#needs.shows().name;
    this.#waiting = currentIn(this.value);
    const end = this.#file.rehearse((now, { progress }) => {
      const visits = progress.visits.filter(
        ({ item }) => item === null || now.items.some(({ id }) => id === item),
      );
      // An order that was worked on is cued in the real show.
      return {
        ...now,
        progress: { ...progress, visits, ...(!isDeepStrictEqual(now.items, items) && { cuedIn: realShow }) },
      };
    });
    return () => {
      this.#waiting = undefined;
      end();
    };
  }

  edit(order: Order): void {
    const { dispatcher, name } = this.#needs.shows();
    const before = this.lead?.label;
    const items = order.items.map((item) =>
      item.kind === 'game' && !item.title ? { ...item, title: findGame(item.game)?.title ?? '' } : item,
    );
    this.#file.set({ ...order, items, progress: { ...order.progress, cuedIn: name } });
    dispatcher.hold();
    if (this.lead?.label !== before) dispatcher.show.renewStep();
  }

  rename(from: string, to: string): void {
    if (this.value.items.length > 0) this.#file.set(withRenamed(this.value, from, to));
  }

  /** The item's game, played again by hand, counts for the item. */
  noteNewShow(): void {
    const { dispatcher, name } = this.#needs.shows();
    const current = currentIn(this.value);
    if (current?.kind === 'game' && current.game === dispatcher.show.game.id)
      this.#file.set({ ...this.value, progress: withPlay(this.value.progress, current, name) });
  }

  goOn(): void {
    const [next] = upcomingIn(this.value);
    if (next) return this.goTo(next);
    if (!currentIn(this.value))
      refuse(
        this.value.items.length === 0
          ? 'There is no running order. Prepare has one to build.'
          : 'The running order has no more items.',
      );
    this.#arrive(undefined, this.value.progress);
  }

  goLive(): void {
    if (!this.visit && upcomingIn(this.value).length > 0) return this.goOn();
    const { dispatcher } = this.#needs.shows();
    this.#needs.settings.update({ holding: false });
    dispatcher.hold();
    dispatcher.panel = null;
  }

  goTo(item: Item): void {
    if (item === currentIn(this.value) && this.visit?.show === this.#needs.shows().name)
      refuse(`${titleOf(item)} is on air already.`);
    this.#enter(item, this.value.progress);
  }

  takeBack(): void {
    const label = this.undoLabel;
    const left = this.value.progress;
    const [visit, earlier] = [left.visits.at(-2), left.visits.slice(0, -2)];
    const item = this.value.items.find(({ id }) => id === visit?.item);
    if (item) this.#enter(item, { ...left, visits: earlier }, visit);
    else {
      const shows = this.#needs.shows();
      const progress = withoutUntouched(left, shows.name, shows.dispatcher.show.history.depth);
      const earlierShow = visit?.show ?? left.beganIn;
      if (earlierShow !== null) shows.reopen(earlierShow);
      this.#needs.settings.update({ holding: true });
      this.edit({ ...this.value, progress: { ...progress, visits: left.visits.slice(0, -1) } });
    }
    this.#needs.shows().dispatcher.tell('note', `Undone: ${label}`);
    this.#needs.shows().dispatcher.restoredBy = 'undo';
  }

  /** `resumed` is the visit that an undo goes back to. */
  #enter(item: Item, before: Progress, resumed?: Visit): void {
    const { tasks, preparation } = this.#needs;
    const { name, dispatcher } = this.#needs.shows();
    const leavesShow = resumed ? resumed.show !== name : item.kind === 'game';
    const left = leavesShow ? withoutUntouched(before, name, dispatcher.show.history.depth) : before;
    const progress = this.visit ? left : { ...left, beganIn: name };
    const played = item.kind === 'game' ? progress.plays[item.id]?.at(-1) : resumed?.show;
    if (item.kind !== 'game' || played !== undefined) {
      if (played !== undefined) this.#needs.shows().reopen(played);
      return this.#arrive(
        item,
        progress,
        resumed && { at: resumed.at, ...(resumed.show === played && { depth: resumed.depth }) },
      );
    }
    if (item.files.length === 0) return this.#startGame(item, progress, []);

    const { visit } = this;
    tasks.queue(`Starting ${titleOf(item)}…`, async () => {
      const plans = await preparation
        .plansOf(item)
        .catch(({ message }: Error) => refuse(`${titleOf(item)} can't start. ${message}`));
      // Unless a second press, or anything else, has got there first.
      if (
        this.visit === visit &&
        this.#needs.shows().name === name &&
        this.value.items.some(({ id }) => id === item.id)
      )
        tasks.change(() => this.#startGame(item, progress, plans));
    });
  }

  #startGame(item: GameItem, progress: Progress, plans: Plan[]): void {
    const { game, mode, options } = item;
    const shows = this.#needs.shows();
    const { names: cast, problems } = this.caster.castOf(item);
    const { seats, usual, keepsUsual } = modeOf(gameCalled(game), mode);
    const fewest = (keepsUsual && usual) || seats[0];
    // An empty name would leave its seat to the evening's list.
    const names =
      cast && range(Math.max(fewest, cast.length)).map((index) => cast[index] || standIn(index + 1));
    if (cast && item.players.from === 'crowd') this.#needs.crowd.enlist(cast);
    shows.startNew({
      game,
      mode,
      setup: { names, options, seats: keepsUsual ? (names?.length ?? fewest) : undefined },
      computers: cast?.some(Boolean) ?? this.#needs.evening.value.people.some(({ listed }) => listed),
    });

    const loaded = attempt(() => plans.forEach((plan) => this.#needs.load(plan)));
    this.#arrive(item, { ...withPlay(progress, item, shows.name), started: this.#visitOf(item) });
    if (!loaded.ok) shows.dispatcher.tell('refusal', loaded.error);
    else if (problems.length > 0) shows.dispatcher.tell('note', problems.join(' '));
  }

  #visitOf(item: Item | undefined): Visit {
    const {
      dispatcher: { show },
      name,
    } = this.#needs.shows();
    return { item: item?.id ?? null, at: show.now, show: name, depth: show.history.depth };
  }

  /** No item is the end, which puts the holding screen up. */
  #arrive(item: Item | undefined, progress: Progress, given: Partial<Visit> = {}): void {
    const { settings, evening } = this.#needs;
    const { dispatcher } = this.#needs.shows();
    const visit = { ...this.#visitOf(item), ...given };
    const arrived = {
      ...this.value,
      progress: { ...progress, visits: [...progress.visits, visit].slice(-MOST_VISITS) },
    };
    if (item && progress.visits.length === 0)
      arrived.progress.plannedEnd = visit.at + lengthInMs([item, ...upcomingIn(arrived)]);

    this.#file.set(arrived);
    settings.update({ holding: !item });
    evening.showing = null;
    dispatcher.panel = null;
    dispatcher.hold();
    dispatcher.show.renewStep();
    if (item) dispatcher.emit({ type: 'item.started', title: titleOf(item) });
  }
}
