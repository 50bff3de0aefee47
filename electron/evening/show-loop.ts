import type { Dispatcher } from '@shared/desk/dispatcher';
import { audienceViewOf } from '@shared/desk/show-views';
import type { FromScreen, Happenings } from '@shared/protocol/messages';
import type { Presentation } from '@shared/protocol/presentation';
import type { AppView, AudienceView, HostView } from '@shared/protocol/views';
import { DONE, type Outcome, refused } from '@shared/refusal';
import { Broadcast } from './broadcast';
import type { Tasks } from './tasks';
import { ViewGuard } from './view-guard';

export interface ShowLoopNeeds {
  /** The running show's. */
  dispatcher(): Dispatcher;
  tasks: Pick<Tasks, 'outcomeOf'>;
  /** Called after each change, before any screen hears of it. Each fails alone, and its name is for the warning. */
  beforeScreens: Record<string, () => void>;
  /** Puts the host's clips to the events that they stand in for. */
  withClips(happenings: Happenings): Happenings;
  presentation(): Presentation;
  appView(): AppView;
  /** Undefined leaves it to the game. */
  music(): string | null | undefined;
}

/** Screens know no game by this name, and draw nothing. */
const NO_GAME = { game: '', podiums: [], scoresAreMoney: false, countdown: null, music: null };

/** Runs the show in real time. Every change passes through `act`, which sets the next timer and publishes it. */
export class ShowLoop {
  readonly broadcast: Broadcast;
  readonly #needs: ShowLoopNeeds;
  readonly #guard = new ViewGuard();
  readonly #followers = new Map<string, (happenings: Happenings) => void>();
  #timer: NodeJS.Timeout | undefined;

  constructor(needs: ShowLoopNeeds) {
    this.#needs = needs;
    this.#beforeScreens();
    this.broadcast = new Broadcast({
      now: () => this.now(),
      audienceView: () => this.#audienceView(),
      hostView: () => this.#hostView(),
    });
  }

  get dispatcher(): Dispatcher {
    return this.#needs.dispatcher();
  }

  now(): number {
    return this.dispatcher.show.now;
  }

  /** Has something brought up to date after each change. `name` is for the warning, should that fail. */
  follow(name: string, update: (happenings: Happenings) => void): void {
    this.#followers.set(name, update);
  }

  handle(message: Exclude<FromScreen, { type: 'hello' | 'drawn' | 'drop' }>): Outcome {
    return this.act((dispatcher) => {
      if (message.type === 'key') return dispatcher.press(message);
      if (message.type === 'command') return dispatcher.run(message, message.step);
      return dispatcher.line.setText(message.text);
    });
  }

  /** Acts at once, and answers when any work with files that this began is done too. */
  answer(message: Parameters<ShowLoop['handle']>[0], fromBrowser = false): Promise<Outcome> {
    return this.#needs.tasks.outcomeOf(() => this.handle(message), fromBrowser);
  }

  act(change: (dispatcher: Dispatcher) => Outcome | void = () => {}): Outcome {
    const before = this.dispatcher;
    const keyboardWas = before.keyboardOwner;
    let outcome: Outcome;
    try {
      outcome = change(before) ?? DONE;
    } catch (fault) {
      // A fault of ours must not end a live show. The rule's draft is dropped, so the state is whole.
      console.error(fault);
      outcome = this.dispatcher.report(refused(`That failed, and nothing was changed: ${String(fault)}`));
    }

    const { dispatcher } = this;
    this.#schedule();
    this.#beforeScreens();
    if (dispatcher !== before) this.#guard.forget();
    const happenings = dispatcher.takeHappenings();
    this.#guard.run('The screens', () => {
      if (dispatcher !== before) this.broadcast.startAfresh();
      // The console must know at once whose the next key is.
      this.broadcast.publish(this.#needs.withClips(happenings), dispatcher.keyboardOwner !== keyboardWas);
    });
    for (const [name, update] of this.#followers) this.#guard.run(name, () => update(happenings));
    return outcome;
  }

  #beforeScreens(): void {
    for (const [name, update] of Object.entries(this.#needs.beforeScreens)) this.#guard.run(name, update);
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

  #audienceView(): AudienceView {
    const ofGame = this.#guard.make(
      "The audience's screens",
      () => audienceViewOf(this.dispatcher.show),
      NO_GAME,
    );
    const music = this.#needs.music();
    return { ...ofGame, ...(music !== undefined && { music }), presentation: this.#needs.presentation() };
  }

  #hostView(): HostView {
    const { dispatcher } = this;
    const { game, state } = dispatcher.show;
    const ofGame = this.#guard.make("The game's part of the console", () => game.hostView?.(state) ?? {}, {});
    const ofApp = this.#needs.appView();
    return {
      ...dispatcher.view(),
      ...ofApp,
      game: ofGame,
      gameTitle: game.title,

      warnings: [...this.#guard.warnings, ...ofApp.warnings],
    };
  }
}
