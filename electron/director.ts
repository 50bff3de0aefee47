import { EventEmitter } from 'node:events';
import type { Desk } from '@shared/show/desk';
import type { FromScreen } from '@shared/show/messages';
import type { Presentation } from '@shared/show/presentation';
import { DONE, refused, type Outcome } from '@shared/show/refusal';
import type { World } from '@shared/show/show';
import type { AudienceView, HostView, ShellView } from '@shared/show/views';
import { Broadcast } from './broadcast';

export interface Running {
  readonly desk: Desk;
  settle(): void;
  presentation(): Presentation;
  view(): ShellView;
}

/** Runs the show in real time. Every change passes through `act`, which publishes it and sets the next timer. */
export class Director extends EventEmitter<{ acted: [] }> {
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

  get desk(): Desk {
    return this.#running.desk;
  }

  now(): number {
    return this.#world.now();
  }

  handle(message: Exclude<FromScreen, { type: 'hello' | 'drawn' | 'drop' }>): Outcome {
    return this.act((desk) => {
      if (message.type === 'key') return desk.press(message);
      if (message.type === 'command') return desk.run(message);
      return desk.setText(message.text);
    });
  }

  act(change: (desk: Desk) => Outcome | void = () => {}): Outcome {
    const before = this.#running.desk;
    const keyboardWas = before.keyboardOwner;
    let outcome: Outcome;
    try {
      outcome = change(this.#running.desk) ?? DONE;
    } catch (fault) {
      // A fault of ours must not end a live show. The rule's draft is dropped, so the state is whole.
      console.error(fault);
      const text = `That failed, and nothing was changed: ${String(fault)}`;
      this.#running.desk.tell('refusal', text);
      outcome = refused(text);
    }
    const { desk } = this.#running;
    this.#running.settle();
    if (desk !== before) this.broadcast.startAfresh();
    // The console must know at once whose the next key is.
    this.broadcast.publish(desk.takeCues(), desk.keyboardOwner !== keyboardWas);
    this.#schedule();
    this.emit('acted');
    return outcome;
  }

  #schedule(): void {
    clearTimeout(this.#timer);
    const due = this.desk.nextDue;
    if (due !== undefined)
      this.#timer = setTimeout(() => this.act((desk) => desk.tick()), Math.max(1, due - this.#world.now()));
  }

  #audienceView(): AudienceView {
    const { game, state } = this.#running.desk.show;
    return { game: game.id, ...game.audienceView(state), presentation: this.#running.presentation() };
  }

  #hostView(): HostView {
    const { desk } = this.#running;
    const { game, state } = desk.show;
    return {
      ...desk.view(),
      ...this.#running.view(),
      game: game.hostView(state),
      gameTitle: game.title,
    };
  }
}
