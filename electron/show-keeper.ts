import path from 'node:path';
import type { Library } from '@shared/formats/files';
import { findGame, GAMES } from '@shared/games';
import { Desk } from '@shared/show/desk';
import type { Game, GameState, NewShow } from '@shared/show/game';
import { attempt, refuse } from '@shared/show/refusal';
import { namesKnown, reseat } from '@shared/show/reseating';
import type { Seat } from '@shared/show/seats';
import type { Shell, ShowsPort } from '@shared/show/shell';
import { newShowData, Show, type World } from '@shared/show/show';
import type { StoredShow } from '@shared/show/views';
import type { Flags } from './flags';
import type { HonoursStore } from './storage/honours-store';
import type { Journal } from './storage/journal';
import { ShowArchive, type OpenShow } from './storage/show-archive';

interface KeeperHost extends Shell {
  readonly honours: HonoursStore;
  /** Loads the user's defaults into the running show. */
  loadDefaults(): void;
}

interface Current {
  desk: Desk;
  journal: Journal;
}

/** Holds the running show, keeps it on the disk, and swaps it for a new or an earlier one. */
export class ShowKeeper implements ShowsPort {
  stored: StoredShow[] = [];
  warning: string | undefined;
  /** Whether the program began with a new show, and not by resuming one. */
  readonly beganAfresh: boolean;
  readonly #shell: KeeperHost;
  readonly #world: World;
  readonly #library: Library;
  readonly #archive: ShowArchive;
  #current: Current;

  constructor(shell: KeeperHost, world: World, library: Library, folder: string, asked: Flags['newShow']) {
    this.#shell = shell;
    this.#world = world;
    this.#library = library;
    this.#archive = new ShowArchive(folder, library);
    const resumed = asked ? undefined : this.#lastShow();
    const { game, mode, setup } = asked ?? { game: GAMES[0], mode: GAMES[0].modes[0], setup: undefined };
    this.beganAfresh = !resumed;
    if (!resumed && shell.settings.value.holding) shell.settings.update({ holding: false });
    this.#current = this.#run(
      resumed ?? this.#newShow(game, mode, { setup, players: shell.honours.evening.players }),
    );
    if (resumed?.data.history.lines.length)
      this.desk.tell('note', 'The show has resumed where it was. New show starts another.');
  }

  get desk(): Desk {
    return this.#current.desk;
  }

  get journal(): Journal {
    return this.#current.journal;
  }

  get name(): string {
    return path.basename(this.journal.file);
  }

  /** Who a new game seats: the evening's list, or else those who have been playing. */
  get roster(): string[] {
    const { players } = this.#shell.honours.evening;
    const known = namesKnown(this.#shell.settings.value, this.#seats());
    return players.length > 0 ? players : known.slice(0, known.findLastIndex(Boolean) + 1);
  }

  startNew({ game: id, mode, setup, openSetup }: Parameters<ShowsPort['startNew']>[0]): void {
    const { game: running, state } = this.desk.show;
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
    this.#shell.honours.showing = false;
    if (!previous) this.#shell.loadDefaults();
    if (openSetup) this.desk.panel = 'new-show';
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
    const name = names.find((each) => each === this.#shell.settings.value.currentShow) ?? names.at(-1);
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
    const { game, state } = this.desk.show;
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
    this.#shell.settings.update(reseat(this.#shell.settings.value, before, this.#seats()));
  }

  #run(opened: OpenShow): Current {
    const show = new Show(opened.data, this.#world);
    const journal = opened.keep(show);
    show.onRecord = () => journal.append();
    this.warning ??= opened.warning;
    const currentShow = path.basename(journal.file);
    if (currentShow !== this.#shell.settings.value.currentShow)
      this.#shell.settings.update({ currentShow, loadedAtStart: [] });
    return { desk: new Desk(show, this.#shell), journal };
  }
}
