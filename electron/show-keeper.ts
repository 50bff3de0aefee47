import path from 'node:path';
import type { Library } from '@shared/formats/files';
import { GAMES } from '@shared/games';
import { Desk } from '@shared/show/desk';
import type { Game, GameState } from '@shared/show/game';
import { attempt, refuse } from '@shared/show/refusal';
import type { Shell, ShowsPort } from '@shared/show/shell';
import { newShowData, Show, type World } from '@shared/show/show';
import type { StoredShow } from '@shared/show/views';
import type { Flags } from './flags';
import type { Journal } from './storage/journal';
import { ShowArchive, type OpenShow } from './storage/show-archive';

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
  readonly #shell: Shell;
  readonly #world: World;
  readonly #library: Library;
  readonly #archive: ShowArchive;
  #current: Current;

  constructor(shell: Shell, world: World, library: Library, folder: string, asked: Flags['newShow']) {
    this.#shell = shell;
    this.#world = world;
    this.#library = library;
    this.#archive = new ShowArchive(folder, library);
    const resumed = asked ? undefined : this.#lastShow();
    const { game, mode } = asked ?? { game: GAMES[0], mode: GAMES[0].modes[0] };
    this.beganAfresh = !resumed;
    this.#current = this.#run(resumed ?? this.#newShow(game, mode));
    if (resumed?.data.history.lines.length)
      this.desk.tell('note', 'The show has resumed where it was. New show starts another.');
  }

  get desk(): Desk {
    return this.#current.desk;
  }

  get journal(): Journal {
    return this.#current.journal;
  }

  startNew(mode?: string, setup?: unknown): void {
    const { game, state } = this.desk.show;
    if (mode !== undefined && !game.modes.includes(mode))
      refuse(`${game.title} has no mode "${mode}". Choose from: ${game.modes.join(', ')}.`);
    this.#swap(() => this.#newShow(game, mode ?? game.modeOf(state), state, setup));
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

  #newShow(game: Game, mode: string, previous?: GameState, setup?: unknown): OpenShow {
    return this.#archive.create(
      newShowData(game, game.create({ mode, library: this.#library, previous, setup })),
    );
  }

  #swap(next: () => OpenShow): void {
    this.journal.catchUp();
    if (this.journal.failure !== undefined)
      refuse(`This show would be lost, since it can't be saved: ${this.journal.failure}.`);
    const opened = next();
    this.warning = undefined;
    this.#current = this.#run(opened);
  }

  #run(opened: OpenShow): Current {
    const show = new Show(opened.data, this.#world);
    const journal = opened.keep(show);
    show.onRecord = () => journal.append();
    this.warning ??= opened.warning;
    const currentShow = path.basename(journal.file);
    if (currentShow !== this.#shell.settings.value.currentShow)
      this.#shell.settings.update({ currentShow, holding: false, loadedAtStart: [] });
    return { desk: new Desk(show, this.#shell), journal };
  }
}
