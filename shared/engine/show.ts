import { freeze, produce } from 'immer';
import type { Call } from '../call';
import { AUTO, isClockRunning, isPending, readClock, stopClock } from '../kit/clock';
import type { QuestionPool } from '../kit/question-pool';
import { EMPTY_ROOM, type Room } from '../kit/room';
import type { Seat } from '../kit/seats';
import { identityOf, situationOf, type Step } from '../kit/step';
import type { Random } from '../random';
import { refuse } from '../refusal';
import { applyChanges, type Change, changesBetween, copyOf, reversed, startsFrom } from './changes';
import type { RuleContext } from './context';
import type { Emitted, GameEvent } from './events';
import type { Game, GameState, Rule } from './game';
import type { History } from './history';
import { type ShowRecord } from './history';
import { type Directory, withNames, withPeople } from './people';
import { seatsIn } from './seats';
import type { ShowData } from './show-data';
import { beginStep, isOutOfTime, nextDue, postponeTimers, runDue } from './timing';

/** The outside world, as the main process or a test supplies it. */
export interface World {
  /** In whole milliseconds. It never runs backwards. */
  now(): number;
  /** The time of day, for the log. */
  date(): number;
  random: Random;
  questions: QuestionPool;
  /** Without a directory, seats have names but no participants. */
  people?: Directory;
  crowdLagMs?(): number;
  /** Gives a show its crowd. If this is missing, there is no crowd. */
  roomOf?(show: Show): Room;
}

export interface Result {
  events: Emitted[];
  notes: string[];
  requests: Call[];
}

/** A spin or a clock that is running. */
interface TimedRun {
  /** How many actions had been done when it began. */
  depth: number;
  /** The label of the command that began the run, if it changed nothing else and so recorded no action. */
  label: string | undefined;
  /** Actions undone while it ran, which can be redone without stopping it. */
  undone: number;
}

/** One running game. Every change goes through here, whole or not at all, and is recorded before anyone sees it. */
export class Show implements ShowData {
  readonly game: Game;
  readonly first: GameState;
  readonly history: History;
  onRecord: () => void = () => {};
  readonly #world: World;
  #state: GameState;
  #step: Step;
  #stepId: number;
  #run: TimedRun | undefined;
  /** Polls settled by the start of a spin. Starting a spin records no action, so they are stored with the stop. */
  #settling: Record<string, number[]> = {};
  /** While the holding screen is up, this is the time up to which the timers have been postponed. */
  #heldUpTo: number | undefined;

  constructor({ game, first, state, history }: ShowData, world: World) {
    this.game = game;
    this.first = first;
    this.history = history;
    this.#world = world;
    this.#state = this.#named(freeze(state, true));
    this.#step = game.step(this.#state);
    this.#stepId = world.now();
  }

  get state(): GameState {
    return this.#state;
  }

  get step(): Step {
    return this.#step;
  }

  /** Each step has a different id, even across shows and restarts, because the id comes from the time. */
  get stepId(): number {
    return this.#stepId;
  }

  /** A step's id is the time at which it began, so that none comes twice, even across a restart. */
  get stepBeganAt(): number {
    return this.#stepId;
  }

  get seats(): Seat[] {
    return seatsIn(this.game, this.#state, this.#step);
  }

  /** The verdicts that wait for a spin to stop, by the key of their poll. */
  get settling(): Readonly<Record<string, number[]>> {
    return this.#settling;
  }

  get situation(): string {
    return situationOf(this.#step);
  }

  get questions(): QuestionPool {
    return this.#world.questions;
  }

  /** Empty for a game that doesn't read the crowd's answers. */
  get room(): Room {
    return (this.game.crowd && this.#world.roomOf?.(this)) ?? EMPTY_ROOM;
  }

  get random(): Random {
    return this.#world.random;
  }

  /** Whether the holding screen or an item of the running order covers the show. */
  get isHeld(): boolean {
    return this.#heldUpTo !== undefined;
  }

  get now(): number {
    return this.#world.now();
  }

  /** Whether a spin or the clock is running. */
  get isRunning(): boolean {
    return isClockRunning(this.#state) || this.#step.moving === true;
  }

  /** The deadline decides, since the timer that marks it can be late. */
  get isOutOfTime(): boolean {
    return isOutOfTime(this.game, this.#state, this.now);
  }

  get nextDue(): number | undefined {
    return this.#heldUpTo === undefined ? nextDue(this.game, this.#state) : undefined;
  }

  get undoLabel(): string | undefined {
    return this.#runToCancel ?? this.history.undoLabel;
  }

  /** Runs a rule. If it throws, as a refusal does, the state stays as it was. */
  apply(title: string, rule: Rule): Result {
    const { now, game } = this;
    const result: Result = { events: [], notes: [], requests: [] };
    const record: Omit<ShowRecord, 'at' | 'changes'> = { type: 'do', label: title };
    const context: RuleContext<GameEvent> = {
      now,
      random: this.#world.random,
      questions: this.#world.questions,
      crowdLagMs: this.#world.crowdLagMs?.() ?? 0,
      room: this.room,
      emit: (event, after) => result.events.push({ ...event, ...(after && { after }) }),
      describe: (label) => (record.label = label),
      note: (text) => result.notes.push(text),
      request: (call) => result.requests.push(call),
      markForced: () => (record.forced = true),
      joinLastAction: () => (record.type = 'join'),
    };

    const { state: before, step: stepBefore, situation } = this;
    let after = produce(before, (draft) => {
      if (this.#heldUpTo !== undefined) postponeTimers(draft, now - this.#heldUpTo);
      rule(draft, context);
      if (this.#heldUpTo === undefined || !isClockRunning(draft)) return;
      stopClock(draft, context);
      context.note('The clock is stopped behind the holding screen. Lift it, then start the clock.');
    });
    const { people } = this.#world;
    if (
      people &&
      (after.players !== before.players ||
        after.options !== before.options ||
        after.mode !== before.mode ||
        after.players.some(({ playedBy }) => playedBy))
    )
      after = withPeople(game, before, after, people);
    let step = game.step(after);
    const resumes = game.auto?.resumes && !isPending(after, AUTO);
    if (game.auto && (resumes || identityOf(step) !== identityOf(this.#step))) {
      after = produce(after, (draft) => beginStep(game, draft, context));
      step = game.step(after);
    }

    this.#become(after, step);
    if (this.#heldUpTo !== undefined) this.#heldUpTo = now;
    const changes = lastingChanges(before, after);
    const ofEvents = (result.events.length > 0 && game.settles?.(result.events, after)) || {};
    const settles = { ...this.#settling, ...this.history.answers.settledBy(stepBefore, step, ofEvents) };
    this.#settling = changes.length > 0 ? {} : settles;
    if (changes.length > 0)
      this.#record({ ...record, changes, ...(Object.keys(settles).length > 0 && { settles }) });
    if (!this.isRunning) this.#run = undefined;
    else if (!this.#run || situation !== this.situation)
      this.#run = {
        depth: this.history.depth,
        label: changes.length > 0 ? undefined : record.label,
        undone: 0,
      };
    return result;
  }

  /** Does whatever has fallen due. */
  tick(): Result {
    try {
      const result = this.apply('Clock', (state, context) => runDue(this.game, state, context));
      this.#keepTime(readClock);
      return result;
    } catch (fault) {
      // Stop everything in motion, or the failing rule would fall due again at once, for ever.
      this.#rest();
      throw fault;
    }
  }

  /** The holding screen stops the clock until the host starts it, and every timer until the screen is lifted. */
  setHolding(holding: boolean): void {
    const { now } = this;
    const heldMs = now - (this.#heldUpTo ?? now);
    this.#keepTime((state, context) => {
      postponeTimers(state, heldMs);
      if (holding) stopClock(state, context);
    });
    this.#heldUpTo = holding ? now : undefined;
    if (!this.isRunning) this.#run = undefined;
  }

  /**
   * Updates the game's `hostKeeps` list. The change is logged but can't be undone, so that undo can't remove
   * scores from later shows.
   */
  adopt(slots: readonly unknown[]): void {
    const { hostKeeps, schema } = this.game;
    if (!hostKeeps) return;
    const state = { ...this.#state, [hostKeeps.field]: slots };
    const changes = lastingChanges(this.#state, state);
    if (changes.length === 0 || !schema.safeParse(state).success) return;
    this.#become(freeze(state, true));
    this.#record({ type: 'note', label: `${hostKeeps.title} is brought up to date`, changes });
  }

  /** Learns what the evening's other shows have given out. Like `adopt`, it is logged and is no action. */
  adoptStock(givenOut: ReadonlyMap<string, number>): void {
    const { prizes } = this.game;

    const state = produce(this.#state, (draft) => prizes?.adopt?.(draft, givenOut));
    if (state === this.#state) return;
    const changes = lastingChanges(this.#state, state);
    this.#become(state);
    this.#record({ type: 'note', label: 'The stock of prizes is brought up to date', changes });
  }

  /** Stores what the crowd has been asked and has answered. */
  noteCrowd(crowd: Pick<ShowRecord, 'asked' | 'replies'>): void {
    this.#record({ type: 'crowd', label: '', changes: [], ...crowd });
  }

  /** Gives the step a new id when something else comes on air, so that clicks aimed at the old id are refused. */
  renewStep(): void {
    this.#stepId = Math.max(this.#stepId + 1, this.now);
  }

  /** Call this when the language, the currency or somebody's name has changed. */
  reword(): void {
    this.#become(this.#state);
  }

  /** Takes back the last action, and gives its name. */
  undo(): string {
    const cancelled = this.#runToCancel;
    if (cancelled !== undefined) {
      this.#rest();
      return cancelled;
    }

    const { label, changes } = this.history.lastDone() ?? refuse('There is nothing to undo.');
    const runsOn = this.#run !== undefined && this.#run.depth < this.history.depth;
    this.#restore({ type: 'undo', label, changes: reversed(changes) }, runsOn);
    if (this.#run) this.#run.undone++;
    return label;
  }

  redo(): string {
    const { label, changes } = this.history.lastUndone() ?? refuse('There is nothing to redo.');
    this.#restore({ type: 'redo', label, changes }, (this.#run?.undone ?? 0) > 0);
    if (this.#run) this.#run.undone--;
    return label;
  }

  /** The command that began a spin or the clock, if nothing has been done since. */
  get #runToCancel(): string | undefined {
    return this.#run?.depth === this.history.depth ? this.#run.label : undefined;
  }

  #named(state: GameState): GameState {
    return this.#world.people ? withNames(state, this.#world.people) : state;
  }

  #become(next: GameState, stepOfNext?: Step): void {
    const state = this.#named(next);
    const step = (state === next && stepOfNext) || this.game.step(state);
    if (identityOf(step) !== identityOf(this.#step)) this.renewStep();
    this.#state = state;
    this.#step = step;
  }

  /** Stores the clock's reading, so that a restart gives no time back. This is not an action to undo. */
  #keepTime(change: (state: GameState, context: { now: number }) => void): void {
    const before = this.#state;
    const after = produce(before, (draft) => change(draft, { now: this.now }));
    if (after === before) return;
    this.#become(after);
    const changes = lastingChanges(before, after);
    if (changes.length > 0) this.#record({ type: 'time', label: '', changes });
  }

  /** A show begins at rest. */
  #rest(state = this.#state): void {
    this.#become(freeze({ ...state, live: this.first.live }, true));
    this.#settling = {};
    this.#run = undefined;
  }

  #restore(record: Omit<ShowRecord, 'at'>, runsOn: boolean): void {
    const kept = `/${this.game.hostKeeps?.field}/`;
    const changes: Change[] = [];
    const state = produce(this.#state, (draft) => {
      for (const change of record.changes) {
        // A slot that another show has changed since is left as that show left it.
        if (change.path.startsWith(kept) && !startsFrom(draft, change)) continue;
        changes.push(change);
        // Apply a copy, so that later changes can't alter the values in the record.
        applyChanges(draft, [copyOf(change)]);
      }
    });
    if (runsOn) this.#become(state);
    else this.#rest(state);
    this.#record({ ...record, changes });
  }

  #record(record: Omit<ShowRecord, 'at'>): void {
    this.history.add({ at: this.#world.date(), ...record });
    this.onRecord();
  }
}

function lastingChanges(before: GameState, after: GameState): Change[] {
  return changesBetween({ ...before, live: null }, { ...after, live: null });
}
