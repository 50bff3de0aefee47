import { freeze, produce } from 'immer';
import type { QuestionPool } from '../kit/quiz';
import type { Random } from '../random';
import { refuse } from '../refusal';
import { applyChanges, changesBetween, reversed } from './changes';
import type { Call } from './command';
import type { RuleContext } from './context';
import type { Emitted, GameEvent } from './events';
import type { Game, GameState } from './game';
import { History, type ShowRecord } from './history';

/** The outside world, as the main process or a test supplies it. */
export interface World {
  /** Never runs backwards. */
  now(): number;
  /** The time of day, for the log. */
  date(): number;
  random: Random;
  questions: QuestionPool;
}

export interface Result {
  events: Emitted[];
  notes: string[];
  requests: Call[];
}

/** All that is stored of a show. */
export interface ShowData {
  game: Game;
  /** Before the first record. */
  first: GameState;
  state: GameState;
  history: History;
}

export function newShowData(game: Game, state: GameState): ShowData {
  return { game, first: state, state, history: new History() };
}

/** A spin or a clock that is running. */
interface Motion {
  /** How many steps had been done when it began. */
  depth: number;
  /** The action that began it, if that did nothing else and so is no step of its own. */
  label: string | undefined;
  /** Steps undone while it ran, which can be redone without stopping it. */
  undone: number;
}

type Rule = (state: GameState, context: RuleContext<GameEvent>) => void;

/** One running game. Every change goes through here, whole or not at all, and is recorded before anyone sees it. */
export class Show implements ShowData {
  readonly game: Game;
  readonly first: GameState;
  readonly history: History;
  onRecord: (line: string) => void = () => {};
  readonly #world: World;
  #state: GameState;
  #motion: Motion | undefined;

  constructor({ game, first, state, history }: ShowData, world: World) {
    this.game = game;
    this.first = first;
    this.history = history;
    this.#state = freeze(state, true);
    this.#world = world;
  }

  get state(): GameState {
    return this.#state;
  }

  get questions(): QuestionPool {
    return this.#world.questions;
  }

  get now(): number {
    return this.#world.now();
  }

  get situation(): string {
    return this.game.situation(this.#state);
  }

  get nextDue(): number | undefined {
    return this.game.nextDue(this.#state);
  }

  get undoLabel(): string | undefined {
    return this.#motionToCancel ?? this.history.undoLabel;
  }

  /** Runs a rule. If it throws, as a refusal does, the state stays as it was. */
  apply(title: string, rule: Rule): Result {
    const result: Result = { events: [], notes: [], requests: [] };
    const record: Omit<ShowRecord, 'at' | 'changes'> = { type: 'do', label: title };
    const context: RuleContext<GameEvent> = {
      now: this.#world.now(),
      random: this.#world.random,
      questions: this.#world.questions,
      emit: (event, after) => result.events.push({ ...event, ...(after && { after }) }),
      describe: (label) => (record.label = label),
      note: (text) => result.notes.push(text),
      request: (call) => result.requests.push(call),
      markForced: () => (record.forced = true),
      joinLastAction: () => (record.type = 'join'),
    };
    const before = this.#state;
    this.#state = produce(before, (draft) => {
      rule(draft, context);
    });

    const changes = changesBetween({ ...before, live: null }, { ...this.#state, live: null });
    if (changes.length > 0) this.#record({ ...record, changes });
    this.#trackMotion(before, changes.length > 0 ? undefined : record.label);
    return result;
  }

  /** Does whatever the clock has made due. */
  tick(): Result {
    const result = this.apply('Clock', (state, context) => this.game.tick(state, context));
    this.#keepTime();
    return result;
  }

  /** Takes back the last action, and gives its name. */
  undo(): string {
    const cancelled = this.#motionToCancel;
    if (cancelled !== undefined) {
      this.#rest();
      return cancelled;
    }
    const { label, changes } = this.history.lastDone() ?? refuse('There is nothing to undo.');
    if (this.#motion && this.#motion.depth < this.history.depth) this.#motion.undone++;
    else this.#rest();
    this.#restore({ type: 'undo', label, changes: reversed(changes) });
    return label;
  }

  redo(): string {
    const { label, changes } = this.history.lastUndone() ?? refuse('There is nothing to redo.');
    if (this.#motion && this.#motion.undone > 0) this.#motion.undone--;
    else this.#rest();
    this.#restore({ type: 'redo', label, changes });
    return label;
  }

  /** The action that began a spin or clock, if nothing has been done since. */
  get #motionToCancel(): string | undefined {
    return this.#motion?.depth === this.history.depth ? this.#motion.label : undefined;
  }

  #keepTime(): void {
    if (!this.game.noteTime || !this.#motion) return;
    const before = this.#state;
    const noted = produce(before, (draft) => {
      this.game.noteTime?.(draft, { now: this.now });
    });
    this.#state = freeze({ ...noted, live: before.live });
    const changes = changesBetween(before, this.#state);
    if (changes.length > 0) this.#record({ type: 'time', label: '', changes });
  }

  #trackMotion(before: GameState, label: string | undefined): void {
    const moving = this.game.isRunning(this.#state);
    const isNew = !this.#motion || this.game.situation(before) !== this.situation;
    if (!moving) this.#motion = undefined;
    else if (isNew) this.#motion = { depth: this.history.depth, label, undone: 0 };
  }

  #rest(): void {
    this.#state = freeze({ ...this.#state, live: this.game.resting });
    this.#motion = undefined;
  }

  #restore(record: Omit<ShowRecord, 'at'>): void {
    // On a copy, since the record's own values must not be changed by the changes after them.
    this.#state = produce(this.#state, (draft) =>
      applyChanges(draft, JSON.parse(JSON.stringify(record.changes))),
    );
    this.#record(record);
  }

  #record(record: Omit<ShowRecord, 'at'>): void {
    this.onRecord(this.history.add({ at: this.#world.date(), ...record }));
  }
}
