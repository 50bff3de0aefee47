import { Dispatcher } from '@shared/desk/dispatcher';
import type { NewShow, SettingsPort, ShowsPort } from '@shared/desk/services';
import { setupViewOf } from '@shared/desk/show-views';
import type { Game, GameState } from '@shared/engine/game';
import { newGame, type GameRequest } from '@shared/engine/new-game';
import { newShowData, Show, type World } from '@shared/engine/show';
import type { Library } from '@shared/formats/files';
import { gameCalled, GAMES } from '@shared/games';
import { findGame } from '@shared/games';
import type { Returning } from '@shared/kit/seats';
import type { SetupView } from '@shared/protocol/views';
import { attempt, refuse } from '@shared/refusal';
import path from 'node:path';
import type { Flags } from '../flags';
import type { Journal } from '../storage/journal';
import { KeptStore } from '../storage/kept-store';
import { Saver } from '../storage/saver';
import { ShowArchive, type OpenShow } from '../storage/show-archive';

export interface ShowManagerNeeds {
  world: World;
  library: Library;
  archive: ShowArchive;
  settings: SettingsPort;
  saver: Pick<Saver, 'folder' | 'save' | 'release' | 'catchUp' | 'isUnsaved' | 'reportDamage'>;
  kept: Pick<KeptStore, 'latestFor'>;
  /** Whom a new game seats, unless it is told. */
  roster(): string[];
  champions(game: Game): Returning;
  dispatcherFor(show: Show): Dispatcher;
  /** Called once a new show is running. It is the `first` of its game if no earlier one passed on its files. */
  onNewShow(first: boolean, isNamed: boolean): void;
}

interface Current {
  dispatcher: Dispatcher;
  name: string;
  /** A rehearsal's show has none. */
  journal?: Journal;
}

/** An earlier show comes with its name. */
type Opened = Pick<OpenShow, 'data'> & Partial<OpenShow> & { name?: string };

/** Holds the running show, keeps it on the disk, and swaps it for a new or an earlier one. */
export class ShowManager implements ShowsPort {
  warning: string | undefined;
  /** Whether the program began with a new show, and not by resuming one. */
  readonly beganAfresh: boolean;
  readonly #needs: ShowManagerNeeds;
  #current: Current;
  /** The real show that waits behind it, and its own shows by name, which are only in memory. */
  #rehearsal: { real: Current; shows: Map<string, Show> } | undefined;
  #chosen: Omit<SetupView, 'champions'> | undefined;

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
    return this.#current.name;
  }

  /** Whether this is the only show there has ever been, and nobody has played it. */
  get isFirst(): boolean {
    return this.#needs.archive.names().length <= 1 && this.dispatcher.show.undoLabel === undefined;
  }

  get setup(): SetupView {
    const {
      show: { game, state },
      panel,
    } = this.dispatcher;
    if (panel !== 'new-show') this.#chosen = undefined;
    const view = this.#chosen ?? setupViewOf(game, state);
    if (panel !== 'new-show') return { ...view, champions: [] };
    return { ...view, champions: this.#needs.champions(findGame(view.game) ?? game).champions };
  }

  choose(id: string): void {
    const game = gameCalled(id);
    this.#chosen =
      game === this.dispatcher.show.game ? undefined : setupViewOf(game, this.#lastStateOf(game));
  }

  beginRehearsal(wanted: NewShow): void {
    this.dispatcher.show.setHolding(true);
    this.#rehearsal = { real: this.#current, shows: new Map() };
    this.startNew(wanted);
  }

  endRehearsal(): void {
    const { real = this.#current } = this.#rehearsal ?? {};
    this.#rehearsal = undefined;
    real.dispatcher.show.renewStep();
    this.#current = { ...real, dispatcher: this.#needs.dispatcherFor(real.dispatcher.show) };
  }

  startNew({ game: id, mode, setup, openSetup, computers }: NewShow): void {
    const { game: running, state } = this.dispatcher.show;
    const game = id === undefined ? running : gameCalled(id);

    const previous = game === running ? state : this.#lastStateOf(game);
    const request = {
      mode,
      setup,
      previous,
      roster: this.#needs.roster(),
      computers: computers === true || this.#rehearsal !== undefined,
    };
    this.#swap(this.#newShow(game, request));
    this.#needs.onNewShow(
      !previous,
      (setup as { names?: string[] } | undefined)?.names?.some(Boolean) ?? false,
    );
    if (openSetup) this.dispatcher.panel = 'new-show';
  }

  reopen(name: string): void {
    if (name === this.name) return void (this.dispatcher.panel = null);
    const { saver } = this.#needs;
    saver.catchUp();
    if (saver.isUnsaved(path.join(saver.folder, 'shows', name)))
      refuse('That show has not been saved yet. It can be reopened once the alarm has cleared.');
    if (!this.#names().includes(name)) refuse(`There is no stored show called ${name}.`);
    this.#swap(this.#open(name));
  }

  /** Oldest first. */
  #names(): string[] {
    return [...this.#needs.archive.names(), ...(this.#rehearsal?.shows.keys() ?? [])];
  }

  #open(name: string): Opened {
    const show = this.#rehearsal?.shows.get(name);
    if (!show) return { ...this.#needs.archive.open(name), name };
    const { game, first, state, history } = show;
    return { name, data: { game, first, history, state: { ...state, live: first.live } } };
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
    const name = this.#names().findLast((each) => each.endsWith(` ${game.id}.jsonl`));
    let state: GameState | undefined;
    // One that can't be opened only costs its files and options.
    attempt(() => void (state = name === undefined ? undefined : this.#open(name).data.state));
    return state;
  }

  #newShow(game: Game, request: Omit<GameRequest, 'library'>): OpenShow {
    const { archive, library } = this.#needs;
    return archive.create(
      newShowData(game, newGame(game, { ...request, library, returning: this.#needs.champions(game) })),
    );
  }

  #swap(opened: Opened): void {
    const { journal } = this.#current;
    if (journal && !this.#rehearsal) this.#needs.saver.release(journal);
    this.warning = undefined;
    this.#current = this.#run(opened);
  }

  #run(opened: Opened): Current {
    const show = new Show(opened.data, this.#needs.world);
    // Before its own file is there to be the newest.
    const slots = this.#needs.kept.latestFor(show, () => this.#lastStateOf(show.game));
    const rehearsed = this.#rehearsal?.shows;
    const journal = rehearsed ? undefined : opened.keep?.(show);
    const name = journal
      ? path.basename(journal.file)
      : (opened.name ?? `rehearsal ${rehearsed?.size} ${show.game.id}.jsonl`);
    rehearsed?.set(name, show);
    if (journal) show.onRecord = () => this.#needs.saver.save(journal);
    if (slots) show.adopt(slots);

    if (name !== this.#needs.settings.value.currentShow)
      this.#needs.settings.update({ currentShow: name, loadedAtStart: [] });
    return { dispatcher: this.#needs.dispatcherFor(show), name, journal };
  }
}
