import { enablePatches, freeze, produceWithPatches } from 'immer';
import type { Cue } from './cues';
import type { Game, GameState, Moment } from './game';
import type { Random } from './random';

enablePatches();

/** The outside world, as the main process or a test supplies it. */
export interface World {
  /** Never runs backwards. */
  now(): number;
  /** The time of day, for the log. */
  date(): number;
  random: Random;
}

export interface LogEntry {
  at: number;
  label: string;
  forced: boolean;
}

export interface Result {
  cues: Cue[];
  notes: string[];
}

type Rule = (state: GameState, moment: Moment) => void;

/** One running game. Every change goes through `apply`, whole or not at all. */
export class Show {
  readonly game: Game;
  readonly log: LogEntry[] = [];
  readonly #world: World;
  #state: GameState;

  constructor(game: Game, state: GameState, world: World) {
    this.game = game;
    this.#state = freeze(state, true);
    this.#world = world;
  }

  get state(): GameState {
    return this.#state;
  }

  get situation(): string {
    return this.game.situation(this.#state);
  }

  get nextDue(): number | undefined {
    return this.game.nextDue(this.#state);
  }

  /** Runs a rule. If it throws, as a refusal does, the state stays as it was. */
  apply(title: string, rule: Rule): Result {
    const result: Result = { cues: [], notes: [] };
    const entry: LogEntry = { at: this.#world.date(), label: title, forced: false };
    const moment: Moment = {
      now: this.#world.now(),
      random: this.#world.random,
      play: (name) => result.cues.push({ type: 'sound', name }),
      animate: (effect) => result.cues.push({ type: 'effect', effect }),
      describe: (label) => (entry.label = label),
      note: (text) => result.notes.push(text),
      markForced: () => (entry.forced = true),
    };
    const [state, patches] = produceWithPatches(this.#state, (draft) => {
      rule(draft, moment);
    });
    this.#state = state;
    if (patches.some(({ path }) => path[0] !== 'live')) this.log.push(entry);
    return result;
  }

  /** Does whatever the clock has made due. */
  tick(): Result {
    return this.apply('Clock', (state, moment) => this.game.tick(state, moment));
  }
}
