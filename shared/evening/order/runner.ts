import { range, uniq } from 'es-toolkit';
import type { Call } from '../../call';
import type { CommonEvent, Emitted } from '../../engine/events';
import { modeOf } from '../../engine/new-game';
import { findGame, gameCalled } from '../../games';
import { standIn } from '../../kit/seats';
import type { GameItem, Item } from '../../protocol/order';
import { attempt, refuse } from '../../refusal';
import { held, lifted, THE_GAME } from '../play/on-air';
import { returningTo } from '../tables/league';
import type { Tonight } from '../tonight';
import { Caster } from './casting';
import { drawOnAir, stepsOnAir } from './ceremonies';
import { changeVisit } from './item-steps';
import { cue } from './items';
import { Progress } from './lead';
import { currentIn, latestVisit, lengthInMs, playsOf, titleOf, upcomingIn, visitsIn } from './progress';

/** What the order tells the operator's desk. */
export interface Desk {
  panel: string | null;
  readonly outbox: { restoredBy: 'undo' | 'redo' | undefined };
  tell(kind: 'note' | 'refusal', text: string): void;
  emit(event: Emitted<CommonEvent>): void;
  run(call: Call): unknown;
}

/** Puts the items of the running order on air. */
export class OrderRunner {
  readonly #tonight: Tonight;
  readonly #desk: Desk;

  constructor(tonight: Tonight, desk: Desk) {
    this.#tonight = tonight;
    this.#desk = desk;
  }

  /** Moves to the next item, or to the holding screen after the last. */
  goOn(): void {
    const { evening } = this.#tonight;
    const [next] = upcomingIn(evening);
    if (next) return this.goTo(next);
    if (!currentIn(evening))
      refuse(
        evening.items.length === 0
          ? 'There is no running order. Prepare has one to build.'
          : 'The running order has no more items.',
      );
    this.#arrive(undefined);
  }

  goLive(): void {
    const { evening, onAir } = this.#tonight;
    if (!latestVisit(evening) && upcomingIn(evening).length > 0) return this.goOn();
    this.#tonight.putOnAir(lifted(onAir));
    this.#desk.panel = null;
  }

  goTo(item: Item): void {
    const { evening, showName } = this.#tonight;
    if (item === currentIn(evening) && latestVisit(evening)?.show === showName)
      refuse(`${titleOf(item)} is on air already.`);
    this.#enter(item);
  }

  /** Takes the next step of a draw or a prize-giving. */
  step(): void {
    const steps = stepsOnAir(this.#tonight);
    if (!steps?.choices.some(({ call }) => call.id === 'order.step'))
      refuse('The item that is on air has no step of its own to take.');
    this.#play(() => steps.step());
  }

  drawAgain(): void {
    this.#play(() => (drawOnAir(this.#tonight) ?? refuse('No draw is on air.')).drawAgain());
  }

  /** When the draw that is on air stops rolling. Behind Holding it waits. */
  get nextDue(): number | undefined {
    return this.#tonight.onAir.kind === 'item' ? drawOnAir(this.#tonight)?.stopsAt : undefined;
  }

  tick(): void {
    if ((this.nextDue ?? Infinity) <= this.#tonight.show.now)
      this.#play(() => drawOnAir(this.#tonight)?.stop() ?? []);
  }

  /** Undoes the latest change of item, or the latest of the item's own steps. */
  takeBack(): void {
    const label = new Progress(this.#tonight).undoLabel;
    const steps = stepsOnAir(this.#tonight);
    if (steps?.undoLabel === undefined) this.#goBack();
    else steps.undo();
    this.#tonight.show.renewStep();
    this.#desk.tell('note', `Undone: ${label}`);
    this.#desk.outbox.restoredBy = 'undo';
  }

  #play(step: () => Emitted<CommonEvent>[]): void {
    if (this.#tonight.onAir.kind !== 'item')
      refuse("The audience can't see it. Lift Holding, or take the table down, first.");
    for (const event of step()) this.#desk.emit(event);
    // So that undo takes this step back, and not a correction to the game that came before it.
    changeVisit(this.#tonight.evening, { depth: this.#tonight.show.history.depth });
    this.#tonight.show.renewStep();
  }

  #goBack(): void {
    const tonight = this.#tonight;
    const { evening } = tonight;
    const visits = visitsIn(evening);
    const earlier = visits.at(-2);
    const item = evening.plan.value.items.get(earlier?.item ?? '');
    const show = earlier?.show ?? evening.play.value.run?.after;
    if (show) tonight.reopen(show);

    evening.play.change({ visits: { [visits.length - 1]: null }, ...(!earlier && { run: null }) });
    if (item) this.#show(item);
    else {
      this.#show(undefined);
      cue(evening);
    }
  }

  #enter(item: Item): void {
    const tonight = this.#tonight;
    const played = item.kind === 'game' ? playsOf(tonight.evening, item).at(-1) : undefined;
    this.#beginRun();
    if (item.kind === 'game' && !played) return this.#startGame(item);
    if (played) tonight.reopen(played.name);
    const problems = item.kind === 'break' || item.kind === 'slide' ? this.#askAhead(item) : [];
    this.#arrive(item);
    if (problems.length > 0) this.#desk.tell('note', problems.join(' '));
  }

  /** Starts the game that comes next behind this item, if it has something to ask the crowd while they wait. */
  #askAhead(item: Item): string[] {
    const tonight = this.#tonight;
    const { items } = tonight.evening;
    const next = items.slice(items.indexOf(item) + 1).find(({ skipped }) => !skipped);
    const call = next?.kind === 'game' && findGame(next.game)?.crowd?.ahead?.(next.options ?? {});
    if (!call) return [];
    const problems: string[] = [];
    // A game that can't start must not keep the break from the screens.
    const outcome = attempt(() => {
      const waiting = playsOf(tonight.evening, next).at(-1);
      if (waiting) return tonight.reopen(waiting.name);
      problems.push(...this.#startShow(next));
      this.#desk.run(call);
    });
    return outcome.ok ? problems : [outcome.error];
  }

  #beginRun(): void {
    const { evening, showName } = this.#tonight;
    if (!latestVisit(evening))
      evening.play.change({ run: { beganAt: evening.nextStart, after: showName, plannedEnd: null } });
  }

  #startGame(item: GameItem): void {
    const problems = this.#startShow(item);
    this.#arrive(item);
    if (problems.length > 0) this.#desk.tell('note', problems.join(' '));
  }

  /** Starts the item's game, and returns any problems in finding its players. */
  #startShow(item: GameItem): string[] {
    const tonight = this.#tonight;
    const { evening } = tonight;
    const { game, mode, options } = item;
    const { people, problems } = new Caster(evening).castOf(item);
    tonight.startNew({
      game,
      mode,
      item,
      setup: { options, ...(people && this.#seatsFor(item, people)) },
      computers: (people ?? evening.people.contenders).length > 0,
    });
    return problems;
  }

  /** Exactly these people, with a champion if the item takes one. Only seats that the game can't do without are left unnamed. */
  #seatsFor({ game: id, mode, players }: GameItem, cast: string[]): object {
    const { evening, past } = this.#tonight;
    const game = gameCalled(id);
    const {
      seats: [fewest, most],
      usual = most,
    } = modeOf(game, mode);
    const champions =
      players.from === 'names' && players.champion ? returningTo(game, evening, past).champions : [];
    const all = uniq([...cast, ...champions.flatMap(({ person }) => person ?? [])]).slice(
      0,
      Math.max(usual, cast.length),
    );
    const seats = range(Math.max(fewest, all.length));
    return {
      seats: seats.length,
      people: seats.map((seat) => all[seat] ?? null),
      names: seats.map((seat) => standIn(seat + 1)),
    };
  }

  /** Puts an item on air. With no item, the order has ended and the holding screen goes up. */
  #arrive(item: Item | undefined): void {
    const { evening, show, showName } = this.#tonight;
    const { visits, run } = evening.play.value;
    const isFirst = visits.size === 0;
    evening.play.change({
      visits: {
        [visits.size]: { item: item?.id ?? null, at: show.now, show: showName, depth: show.history.depth },
      },
    });
    if (item && run && isFirst)
      evening.play.change({
        run: { ...run, plannedEnd: show.now + lengthInMs([item, ...upcomingIn(evening)]) },
      });
    this.#show(item);
  }

  #show(item: Item | undefined): void {
    const scene = item && item.kind !== 'game' ? { kind: 'item' as const, id: item.id } : THE_GAME;
    this.#tonight.putOnAir(item ? scene : held(scene));
    this.#tonight.show.renewStep();
    this.#desk.panel = null;
    if (item) this.#desk.emit({ type: 'item.started', title: titleOf(item) });
  }
}
