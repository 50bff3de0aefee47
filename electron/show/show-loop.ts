import { EventEmitter } from 'node:events';
import type { Dispatcher } from '@shared/app/dispatcher';
import type { FromScreen } from '@shared/protocol/messages';
import type { Presentation } from '@shared/protocol/presentation';
import { DONE, refused, type Outcome } from '@shared/refusal';
import type { World } from '@shared/engine/show';
import type { AudienceView, HostView, AppView } from '@shared/protocol/views';
import { Broadcast } from './broadcast';

export interface Running {
  readonly dispatcher: Dispatcher;
  settle(): void;
  presentation(): Presentation;
  view(): AppView;
}

/** Runs the show in real time. Every change passes through `act`, which publishes it and sets the next timer. */
export class ShowLoop extends EventEmitter<{ acted: [] }> {
  readonly broadcast: Broadcast;
  readonly #running: Running;
  readonly #world: World;
  #timer: NodeJS.Timeout | undefined;

  constructor(running: Running, world: World) {
    super();
    this.#running = running;
    this.#world = world;
    this.broadcast = new Broadcast({
      now: () => world.now(),
      audienceView: () => this.#audienceView(),
      hostView: () => this.#hostView(),
    });
  }

  get dispatcher(): Dispatcher {
    return this.#running.dispatcher;
  }

  now(): number {
    return this.#world.now();
  }

  handle(message: Exclude<FromScreen, { type: 'hello' | 'drawn' | 'drop' }>): Outcome {
    return this.act((dispatcher) => {
      if (message.type === 'key') return dispatcher.press(message);
      if (message.type === 'command') return dispatcher.run(message);
      return dispatcher.setText(message.text);
    });
  }

  act(change: (dispatcher: Dispatcher) => Outcome | void = () => {}): Outcome {
    const before = this.#running.dispatcher;
    const keyboardWas = before.keyboardOwner;
    let outcome: Outcome;
    try {
      outcome = change(this.#running.dispatcher) ?? DONE;
    } catch (fault) {
      // A fault of ours must not end a live show. The rule's draft is dropped, so the state is whole.
      console.error(fault);
      const text = `That failed, and nothing was changed: ${String(fault)}`;
      this.#running.dispatcher.tell('refusal', text);
      outcome = refused(text);
    }
    const { dispatcher } = this.#running;
    this.#running.settle();
    if (dispatcher !== before) this.broadcast.startAfresh();
    // The console must know at once whose the next key is.
    this.broadcast.publish(dispatcher.takeHappenings(), dispatcher.keyboardOwner !== keyboardWas);
    this.#schedule();
    this.emit('acted');
    return outcome;
  }

  #schedule(): void {
    clearTimeout(this.#timer);
    const due = this.dispatcher.nextDue;
    if (due !== undefined)
      this.#timer = setTimeout(
        () => this.act((dispatcher) => dispatcher.tick()),
        Math.max(1, due - this.#world.now()),
      );
  }

  #audienceView(): AudienceView {
    const { game, state } = this.#running.dispatcher.show;
    return { game: game.id, ...game.audienceView(state), presentation: this.#running.presentation() };
  }

  #hostView(): HostView {
    const { dispatcher } = this.#running;
    const { game, state } = dispatcher.show;
    return {
      ...dispatcher.view(),
      ...this.#running.view(),
      game: game.hostView(state),
      gameTitle: game.title,
    };
  }
}
