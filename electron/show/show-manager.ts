import path from 'node:path';
import type { Library } from '@shared/formats/files';
import { findGame, GAMES } from '@shared/games';
import { Dispatcher } from '@shared/app/dispatcher';
import type { Game, GameState, NewShow } from '@shared/engine/game';
import { attempt, refuse } from '@shared/refusal';
import { namesKnown, reseat } from '@shared/app/reseating';
import type { Seat } from '@shared/kit/seats';
import type { AppServices, ShowsPort } from '@shared/app/services';
import { newShowData, Show, type World } from '@shared/engine/show';
import type { StoredShow } from '@shared/protocol/views';
import type { Flags } from '../flags';
import type { ResultsStore } from '../storage/results-store';
import type { Journal } from '../storage/journal';
import { ShowArchive, type OpenShow } from '../storage/show-archive';

interface ManagerHost extends AppServices {
  readonly results: ResultsStore;
  /** Loads the user's defaults into the running show. */
  loadDefaults(): void;
}

interface Current {
  dispatcher: Dispatcher;
  journal: Journal;
}

/** Holds the running show, keeps it on the disk, and swaps it for a new or an earlier one. */
export class ShowManager implements ShowsPort {
  stored: StoredShow[] = [];
  warning: string | undefined;
  /** Whether the program began with a new show, and not by resuming one. */
  readonly beganAfresh: boolean;
  readonly #services: ManagerHost;
  readonly #world: World;
  readonly #library: Library;
  readonly #archive: ShowArchive;
  #current: Current;

  constructor(
    services: ManagerHost,
    world: World,
    library: Library,
    folder: string,
    asked: Flags['newShow'],
  ) {
    this.#services = services;
    this.#world = world;
    this.#library = library;
    this.#archive = new ShowArchive(folder, library);
    const resumed = asked ? undefined : this.#lastShow();
    const { game, mode, setup } = asked ?? { game: GAMES[0], mode: GAMES[0].modes[0], setup: undefined };
    this.beganAfresh = !resumed;
    if (!resumed && services.settings.value.holding) services.settings.update({ holding: false });
    this.#current = this.#run(
      resumed ?? this.#newShow(game, mode, { setup, players: services.results.evening.players }),
    );
    if (resumed?.data.history.lines.length)
      this.dispatcher.tell('note', 'The show has resumed where it was. New show starts another.');
  }

  get dispatcher(): Dispatcher {
    return this.#current.dispatcher;
  }

  get journal(): Journal {
    return this.#current.journal;
  }

  get name(): string {
    return path.basename(this.journal.file);
  }

  /** Who a new game seats: the evening's list, or else those who have been playing. */
  get roster(): string[] {
    const { players } = this.#services.results.evening;
    const known = namesKnown(this.#services.settings.value, this.#seats());
    return players.length > 0 ? players : known.slice(0, known.findLastIndex(Boolean) + 1);
  }

  startNew({ game: id, mode, setup, openSetup }: Parameters<ShowsPort['startNew']>[0]): void {
    const { game: running, state } = this.dispatcher.show;
    const game = id === undefined ? running : (findGame(id) ?? refuse(`There is no game called "${id}".`));
    if (mode !== undefined && !game.modes.includes(mode))
      refuse(`${game.title} has no mode "${mode}". Choose from: ${game.modes.join(', ')}.`);
    const previous = game === running ? state : this.#lastStateOf(game);
    this.#swap(() =>
      this.#newShow(game, mode ?? (previous ? game.modeOf(previous) : game.modes[0]), {
        previous,
        setup,
        players: this.roster,
      }),
    );
    this.#services.results.showing = false;
    if (!previous) this.#services.loadDefaults();
    if (openSetup) this.dispatcher.panel = 'new-show';
  }

  list(): void {
    this.stored = this.#archive.list();
  }

  reopen(name: string): void {
    if (!this.#archive.names().includes(name)) refuse(`There is no stored show called ${name}.`);
    this.#swap(() => this.#archive.open(name));
  }

  #lastShow(): OpenShow | undefined {
    const names = this.#archive.names();
    const name = names.find((each) => each === this.#services.settings.value.currentShow) ?? names.at(-1);
    let opened: OpenShow | undefined;
    const outcome = attempt(() => void (opened = name === undefined ? undefined : this.#archive.open(name)));
    if (!outcome.ok) this.warning = `${outcome.error} This is a new show.`;
    return opened;
  }

  #lastStateOf(game: Game): GameState | undefined {
    const name = this.#archive.names().findLast((each) => each.endsWith(` ${game.id}.jsonl`));
    let state: GameState | undefined;
    // One that can't be opened only costs its files and options.
    attempt(() => void (state = name === undefined ? undefined : this.#archive.open(name).data.state));
    return state;
  }

  #newShow(
    game: Game,
    mode: string,
    given: Pick<NewShow<GameState>, 'previous' | 'setup' | 'players'>,
  ): OpenShow {
    return this.#archive.create(newShowData(game, game.create({ mode, library: this.#library, ...given })));
  }

  #seats(): Seat[] {
    const { game, state } = this.dispatcher.show;
    return game.seats(state);
  }

  #swap(next: () => OpenShow): void {
    this.journal.catchUp();
    if (this.journal.failure !== undefined)
      refuse(`This show would be lost, since it can't be saved: ${this.journal.failure}.`);
    const opened = next();
    const before = this.#seats();
    this.warning = undefined;
    this.#current = this.#run(opened);
    this.#services.settings.update(reseat(this.#services.settings.value, before, this.#seats()));
  }

  #run(opened: OpenShow): Current {
    const show = new Show(opened.data, this.#world);
    const journal = opened.keep(show);
    show.onRecord = () => journal.append();
    this.warning ??= opened.warning;
    const currentShow = path.basename(journal.file);
    if (currentShow !== this.#services.settings.value.currentShow)
      this.#services.settings.update({ currentShow, loadedAtStart: [] });
    return { dispatcher: new Dispatcher(show, this.#services), journal };
  }
}
