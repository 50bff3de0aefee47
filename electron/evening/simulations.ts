import { randomInt } from 'node:crypto';
import { availableParallelism } from 'node:os';
import type { Cells } from '@shared/formats/sheet';
import { refuse } from '@shared/refusal';
import type { SimulationsPort } from '@shared/desk/services';
import type { SimulationView } from '@shared/engine/simulation';
import type { ShowLoop } from './show-loop';
import { simulate } from './simulator';

const GAMES = 10_000;
const MOST_THREADS = 4;

/** The editor's simulation. One runs at a time, and leaves a core to the show. */
export class Simulations implements SimulationsPort {
  view: SimulationView | null = null;
  readonly #loop: ShowLoop;
  #running: AbortController | undefined;

  constructor(loop: ShowLoop) {
    this.#loop = loop;
  }

  start(rows: readonly Cells[]): void {
    const loop = this.#loop;
    const { game, state, questions } = loop.dispatcher.show;
    const simulation = game.simulation ?? refuse(`${game.title} has nothing to simulate.`);
    const job = { game: game.id, state: simulation.withRows(state, rows), questions: questions.allIn(null) };
    this.stop();
    const { signal } = (this.#running = new AbortController());
    const show = (view: SimulationView): void => {
      if (!signal.aborted) loop.act(() => void (this.view = view));
    };
    this.view = { done: 0, games: GAMES, problem: null, spreads: null };
    const threads = Math.min(MOST_THREADS, Math.max(1, availableParallelism() - 1));
    simulate(job, { games: GAMES, seed: randomInt(2 ** 31), threads, signal, onProgress: show }).then(
      show,
      (failure: unknown) =>
        show({ done: 0, games: GAMES, spreads: null, problem: `The simulation failed: ${String(failure)}` }),
    );
  }

  stop(): void {
    this.#running?.abort();
    this.view = null;
  }
}
