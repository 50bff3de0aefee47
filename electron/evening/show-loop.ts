import type { Dispatcher } from '@shared/desk/dispatcher';
import type { Show } from '@shared/engine/show';
import type { FromScreen, News } from '@shared/protocol/messages';
import { DONE, type Outcome, refused } from '@shared/refusal';
import { Broadcast, type ViewSource } from './broadcast';
import { Tasks } from './tasks';
import { ViewGuard } from './view-guard';

/** Runs the show in real time. Every change passes through `act`, which sets the next timer and publishes it. */
export class ShowLoop {
  readonly dispatcher: Dispatcher;
  readonly broadcast = new Broadcast();
  readonly guard = new ViewGuard();
  readonly tasks = new Tasks(this);
  /** Attaches the host's clips to the events whose animations they replace. */
  withClips = (news: News): News => news;
  readonly #before = new Map<string, () => void>();
  readonly #after = new Map<string, (news: News) => void>();
  #shown: Show | undefined;
  #timer: NodeJS.Timeout | undefined;

  constructor(dispatcher: Dispatcher) {
    this.dispatcher = dispatcher;
  }

  now(): number {
    return this.dispatcher.show.now;
  }

  /** For what the views depend on: it runs after each change, before any screen hears of it. `name` is for the warning, should it fail. */
  prepare(name: string, update: () => void): void {
    this.#before.set(name, update);
  }

  /** For all other bookkeeping: it runs after the screens have been told. */
  follow(name: string, update: (news: News) => void): void {
    this.#after.set(name, update);
  }

  /** Makes the first views. Nothing is published before this. */
  start(views: ViewSource): void {
    for (const [name, update] of this.#before) this.guard.run(name, update);
    this.#shown = this.dispatcher.show;
    this.broadcast.start(views);
  }

  handle(message: Exclude<FromScreen, { type: 'hello' | 'drop' }>): Outcome {
    return this.act((dispatcher) => {
      if (message.type === 'key') return dispatcher.press(message);
      if (message.type === 'command') return dispatcher.run(message, message.step, message.byHand);
      return dispatcher.line.setText(message.text);
    });
  }

  /** Acts at once, and answers when any work with files that this began is done too. */
  answer(message: Parameters<ShowLoop['handle']>[0], fromBrowser = false): Promise<Outcome> {
    return this.tasks.outcomeOf(() => this.handle(message), fromBrowser);
  }

  act(change: (dispatcher: Dispatcher) => Outcome | void = () => {}): Outcome {
    const { dispatcher, guard } = this;
    const keyboardWas = dispatcher.keyboardOwner;
    let outcome: Outcome;
    try {
      outcome = change(dispatcher) ?? DONE;
    } catch (fault) {
      // A fault of ours must not end a live show. The rule's draft is dropped, so the state is whole.
      console.error(fault);
      outcome = dispatcher.report(refused(`That failed, and nothing was changed: ${String(fault)}`));
    }
    if (!this.#shown) return outcome;

    this.#schedule();
    for (const [name, update] of this.#before) guard.run(name, update);
    const isAnotherShow = dispatcher.show !== this.#shown;
    this.#shown = dispatcher.show;
    if (isAnotherShow) guard.forget();
    const news = dispatcher.outbox.take(dispatcher.show.game);
    guard.run('The screens', () => {
      if (isAnotherShow) this.broadcast.startAfresh();
      // If the keyboard has a new owner, tell the console at once, before the next key arrives.
      this.broadcast.publish(this.withClips(news), dispatcher.keyboardOwner !== keyboardWas);
    });
    for (const [name, update] of this.#after) guard.run(name, () => update(news));
    return outcome;
  }

  #schedule(): void {
    clearTimeout(this.#timer);
    const due = this.dispatcher.nextDue;
    if (due !== undefined)
      this.#timer = setTimeout(
        () => this.act((dispatcher) => dispatcher.tick()),
        Math.max(1, due - this.now()),
      );
  }
}
