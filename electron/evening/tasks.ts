import type { Dispatcher } from '@shared/desk/dispatcher';
import { attempt, DONE, orRefuse, type Outcome, Refusal, refused } from '@shared/refusal';
import { causeOf } from '../storage/failures';

export interface TasksNeeds {
  /** Changes the show, and tells the screens. */
  act(change: (dispatcher: Dispatcher) => Outcome | void): Outcome;
}

/** Work that goes on after its command has returned, while the show goes on too. */
export class Tasks {
  /** True while a command from a browser is being run. */
  forBrowser = false;
  readonly #needs: TasksNeeds;
  readonly #running = new Set<{ label: string }>();
  #latest: Promise<Outcome> | undefined;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(needs: TasksNeeds) {
    this.#needs = needs;
  }

  get busy(): string | null {
    return [...this.#running].at(-1)?.label ?? null;
  }

  /** The outcome of a command, once any task that it began has ended. */
  outcomeOf(command: () => Outcome, forBrowser: boolean): Promise<Outcome> {
    [this.#latest, this.forBrowser] = [undefined, forBrowser];
    const outcome = command();
    this.forBrowser = false;
    return (outcome.ok && this.#latest) || Promise.resolve(outcome);
  }

  /** Starts a task. The operator sees `label` while it runs, and any refusal when it ends. */
  begin(label: string | null, work: () => Promise<Outcome | void>): void {
    const task = label === null ? undefined : { label };
    if (task) this.#running.add(task);
    const failed = (failure: unknown): Outcome => {
      if (!(failure instanceof Refusal)) console.error(failure);
      return refused(failure instanceof Refusal ? failure.message : `That failed: ${causeOf(failure)}.`);
    };
    this.#latest = work()
      .catch(failed)
      .then((outcome) => {
        if (task) this.#running.delete(task);
        return this.#needs.act((dispatcher) => dispatcher.report(outcome ?? DONE));
      });
  }

  /** For loads, which must take effect in the order in which they were asked for. */
  queue(label: string, work: () => Promise<Outcome | void>): void {
    const turn = this.#queue.then(work);
    this.#queue = turn.catch(() => {});
    this.begin(label, () => turn);
  }

  /** Returns without waiting for the dialog. `use` is called unless the dialog is cancelled. */
  afterDialog(answer: Promise<string | undefined>, use: (path: string) => void): void {
    void answer.then((chosen) => {
      if (chosen !== undefined)
        this.#needs.act((dispatcher) => dispatcher.report(attempt(() => use(chosen))));
    });
  }

  /** Changes the show from within a task. A refusal ends the task. */
  change(change: () => void): void {
    orRefuse(this.#needs.act(() => attempt(change)));
  }
}
