import path from 'node:path';
import { Dispatcher } from '@shared/app/dispatcher';
import type { SettingsPort, ShowsPort } from '@shared/app/services';
import type { Game, GameState } from '@shared/engine/game';
import { type GameRequest, newGame } from '@shared/engine/new-game';
import { newShowData, Show, type World } from '@shared/engine/show';
import type { Library } from '@shared/formats/files';
import { gameCalled, GAMES } from '@shared/games';
import type { StoredShow } from '@shared/protocol/views';
import { attempt, refuse } from '@shared/refusal';
import type { Flags } from '../flags';
import type { Journal } from '../storage/journal';
import { KeptStore } from '../storage/kept-store';
import { Saver } from '../storage/saver';
import { type OpenShow, ShowArchive } from '../storage/show-archive';

export interface ShowManagerNeeds {
  world: World;
  library: Library;
  archive: ShowArchive;
  settings: SettingsPort;
  saver: Pick<Saver, 'save' | 'release' | 'catchUp' | 'isUnsaved' | 'reportDamage'>;
  kept: Pick<KeptStore, 'latestFor'>;
  /** Whom a new game seats, unless it is told. */
  roster(): string[];
  dispatcherFor(show: Show): Dispatcher;
  /** Called once a new show is running. It is the `first` of its game if no earlier one passed on its files. */
  onNewShow(first: boolean, isNamed: boolean): void;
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
  readonly #needs: ShowManagerNeeds;
  #current: Current;

  constructor(needs: ShowManagerNeeds, asked: Flags['newShow']) {
    this.#needs = needs;
    const { settings } = needs;
    const resumed = asked ? undefined : this.#lastShow();
    const { game = GAMES[0], mode, setup } = asked ?? {};
    this.beganAfresh = !resumed;
    if (!resumed && settings.value.holding) settings.update({ holding: false });
    this.#current = this.#run(resumed ?? this.#newShow(game, { mode, setup, roster: needs.roster() }));
    if (resumed?.data.history.lines.length && !resumed.isDamaged)
      this.dispatcher.tell('note', 'The show has resumed where it was. New show starts another.');
  }

  get dispatcher(): Dispatcher {
    return this.#current.dispatcher;
  }

  get name(): string {
    return path.basename(this.#current.journal.file);
  }

  startNew({ game: id, mode, setup, openSetup }: Parameters<ShowsPort['startNew']>[0]): void {
    const { game: running, state } = this.dispatcher.show;
    const game = id === undefined ? running : gameCalled(id);

    const previous = game === running ? state : this.#lastStateOf(game);
    this.#swap(() => this.#newShow(game, { mode, setup, previous, roster: this.#needs.roster() }));
    this.#needs.onNewShow(
      !previous,
      (setup as { names?: string[] } | undefined)?.names?.some(Boolean) ?? false,
    );
    if (openSetup) this.dispatcher.panel = 'new-show';
  }

  list(): void {
    this.stored = this.#needs.archive.list();
  }

  reopen(name: string): void {
    if (name === this.name) return void (this.dispatcher.panel = null);
    const { saver } = this.#needs;
    saver.catchUp();
    if (saver.isUnsaved(path.join(this.#current.journal.file, '..', name)))
      refuse('That show has not been saved yet. It can be reopened once the alarm has cleared.');
    if (!this.#needs.archive.names().includes(name)) refuse(`There is no stored show called ${name}.`);
    this.#swap(() => this.#needs.archive.open(name));
  }

  #lastShow(): OpenShow | undefined {
    const names = this.#needs.archive.names();
    const { currentShow } = this.#needs.settings.value;
    const name = names.find((each) => each === currentShow) ?? names.at(-1);
    if (currentShow !== null && name !== currentShow)
      this.#needs.saver.reportDamage(
        `The show that was running, ${currentShow}, is not in your folder. This is ${name ? 'the latest that is' : 'a new one'}.`,
      );
    let opened: OpenShow | undefined;
    const outcome = attempt(
      () => void (opened = name === undefined ? undefined : this.#needs.archive.open(name)),
    );
    if (!outcome.ok) this.warning = `${outcome.error} This is a new show.`;
    return opened;
  }

  #lastStateOf(game: Game): GameState | undefined {
    const name = this.#needs.archive.names().findLast((each) => each.endsWith(` ${game.id}.jsonl`));
    let state: GameState | undefined;
    // One that can't be opened only costs its files and options.
    attempt(() => void (state = name === undefined ? undefined : this.#needs.archive.open(name).data.state));
    return state;
  }

  #newShow(game: Game, request: Omit<GameRequest, 'library'>): OpenShow {
    const { archive, library } = this.#needs;
    return archive.create(newShowData(game, newGame(game, { ...request, library })));
  }

  #swap(next: () => OpenShow): void {
    const opened = next();
    this.#needs.saver.release(this.#current.journal);
    this.warning = undefined;
    this.#current = this.#run(opened);
  }

  #run(opened: OpenShow): Current {
    const show = new Show(opened.data, this.#needs.world);
    // Before its own file is there to be the newest.
    const slots = this.#needs.kept.latestFor(show, () => this.#lastStateOf(show.game));
    const journal = opened.keep(show);
    show.onRecord = () => this.#needs.saver.save(journal);
    if (slots) show.adopt(slots);
    const currentShow = path.basename(journal.file);
    if (currentShow !== this.#needs.settings.value.currentShow)
      this.#needs.settings.update({ currentShow, loadedAtStart: [] });
    return { dispatcher: this.#needs.dispatcherFor(show), journal };
  }
}
