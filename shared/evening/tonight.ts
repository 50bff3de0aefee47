import type { Game } from '../engine/game';
import { Show } from '../engine/show';
import { newShowData } from '../engine/show-data';
import type { FileSource } from '../formats/files';
import { gameCalled, GAMES } from '../games';
import { locale } from '../kit/locale';
import { unnamed } from '../kit/seats';
import { at } from '../lists';
import { Memo } from '../memo';
import type { GameItem } from '../protocol/order';
import { attempt, refuse } from '../refusal';
import type { Archive } from './archive';
import type { Edit } from './book';
import type { Evening, KeptShow } from './evening';
import { latestVisit } from './order/progress';
import { fromAnotherSeason, type LastShow, Past } from './past';
import { holdersOf } from './people/seating';
import { type Supplier } from './plan/supplier';
import { coversGame, THE_GAME, type WhatIsOn, withTable } from './play/on-air';
import { newShowRow } from './play/play';
import { rehearsalOf, roomOf } from './rehearsal';
import { spokenFor } from './tables/winnings';
import { type NewShow, prepareShow } from './new-show';

/**
 * Only this many recent shows are checked, so that a long evening opens quickly. A crash can leave only
 * recent ones stale.
 */
const SHOWS_CHECKED = 100;

/** The show on the screens. Its `home` is the evening that it belongs to, which is tonight's unless the host has reopened an old show. */
interface Running {
  name: string;
  show: Show;
  home: Evening;
  kept: KeptShow;
  isLeft: boolean;
}

export interface TonightNeeds {
  archive: Archive;
  library: FileSource;
  supplier: Supplier;
  /** Tells the host of something that has been lost. */
  reportDamage(text: string): void;
}

/** How the show that has just come on the screens got there. */
export type ShowChange = { kind: 'new' } | { kind: 'resumed'; isDamaged?: boolean };

/** Holds the open evening and its running show, and swaps either for another. */
export class Tonight {
  /** Told whenever another show is running. */
  readonly listeners: ((change: ShowChange) => void)[] = [];
  readonly past: Past;
  readonly supplier: Supplier;
  /** How the running show came on the screens. */
  change: ShowChange = { kind: 'resumed' };

  readonly #needs: TonightNeeds;
  #evening: Evening;
  #running: Running | undefined;
  /** The real evening and its show, which wait during a rehearsal. */
  #real: { evening: Evening; running: Running } | undefined;
  readonly #stock = new Memo<void>();
  readonly #phoneHolders = new Memo<string[]>();

  /** It resumes the evening's show, unless a new one is `wanted`. */
  constructor(needs: TonightNeeds, evening: Evening, wanted?: NewShow) {
    this.#needs = needs;
    this.supplier = needs.supplier;
    this.#evening = evening;
    this.past = new Past(needs.archive, () => this.#evening);
    this.#begin(wanted);
  }

  get evening(): Evening {
    return this.#evening;
  }

  /** The evening itself, even during a rehearsal. */
  get realEvening(): Evening {
    return this.#real?.evening ?? this.#evening;
  }

  /** The ids of the evenings that must stay open: tonight's, and that of a reopened show, even behind a rehearsal. */
  get inUse(): string[] {
    return [this.#evening.id, (this.#real?.running ?? this.#now).home.id];
  }

  get isRehearsal(): boolean {
    return this.#real !== undefined;
  }

  get show(): Show {
    return this.#now.show;
  }

  /** The name of the running show's journal. */
  get showName(): string {
    return this.#now.name;
  }

  /** The evening that the running show belongs to. */
  get home(): Evening {
    return this.#now.home;
  }

  /** The item that the running show is played in, while that is one of tonight's. */
  get item(): GameItem | undefined {
    const item =
      this.home === this.#evening
        ? this.home.plan.value.items.get(this.home.rowOf(this.showName).item ?? '')
        : undefined;
    return item?.kind === 'game' && item.game === this.show.game.id ? item : undefined;
  }

  /** Nothing has been done in the running show but the loading of files. */
  get isUnplayed(): boolean {
    const { show, home, showName } = this;
    return show.history.depth <= home.rowOf(showName).readyAt && !show.isRunning;
  }

  /** Changes with anything that a table depends on. Spread it into a memo's inputs. */
  get revision(): unknown[] {
    const { played, plan, play, season, people } = this.#evening;
    const tables = [
      plan.revisionOf('items'),
      plan.revisionOf('counts'),
      play.revisionOf('byHand'),
      play.revisionOf('visits'),
      play.revisionOf('draws'),
    ];
    return [
      played,
      this.home.liveResult,
      plan.value,
      play.value,
      season.book.value,
      this.#needs.archive.revision,
      locale(),
      ...tables,
      ...people.revision,
    ];
  }

  /**
   * Whose phones play each seat. The unnamed seat's phones stand in for someone whom this season doesn't
   * know. In a rehearsal they also stand in for anyone with no phone, so that no phone loses its seat.
   */
  get phoneHolders(): string[] {
    const { season } = this.#evening;
    const holders = holdersOf(this.show, season);
    return this.#phoneHolders.of([holders.join(), season.book.revisionOf('phones'), this.isRehearsal], () => {
      const tokens = season.tokensOf(holders);
      const hasOwn = (holder: string, index: number): boolean =>
        this.isRehearsal ? at(tokens, index).length > 0 : season.get(holder) !== undefined;
      return holders.map((holder, index) => (hasOwn(holder, index) ? holder : unnamed(index + 1)));
    });
  }

  get onAir(): WhatIsOn {
    return this.#evening.play.value.onAir;
  }

  /** The game's time stops while nothing shows it. */
  putOnAir(onAir: WhatIsOn, by?: Edit): void {
    if (onAir.kind === 'holding' && this.onAir.kind !== 'holding') this.#noteSeen();
    this.#evening.play.change({ onAir }, by);
    this.followOnAir();
  }

  followOnAir(): void {
    if (this.onAir.kind !== 'holding')
      this.#evening.play.change({ resultBeforeHolding: null, linesBeforeHolding: null });
    this.show.setHolding(coversGame(this.onAir));
  }

  /** Whatever isn't given is as in the running show. */
  startNew(wanted: NewShow): void {
    const evening = this.#evening;
    const game = wanted.game === undefined ? (this.#running?.show.game ?? GAMES[0]) : gameCalled(wanted.game);
    const { state, row } = prepareShow(game, wanted, {
      ...this.#needs,
      evening,
      past: this.past,
      last: this.lastShowOf(game),
      running: this.#running?.show,
      isRehearsal: this.isRehearsal,
    });
    this.#leave();
    const kept = evening.parts.shelf.begin(newShowData(game, state));
    evening.play.change({ shows: { [kept.name]: newShowRow({ ...row, startedAt: evening.nextStart }) } });
    this.#run(kept, evening, { kind: 'new' });
  }

  /** A show of an earlier evening stays that evening's, and nothing that is done to it touches tonight's results. */
  reopen(name: string): void {
    if (name === this.showName) return;
    const isTonights = this.#evening.play.value.shows.has(name);
    if (!isTonights && this.isRehearsal) refuse('Leave the rehearsal first, to reopen a real show.');
    const id = isTonights ? this.#evening.id : this.past.eveningWith(name);
    this.#resume(id ?? refuse(`There is no stored show called ${name}.`), name);
  }

  /** Opens another evening as it was left. One that has no show yet begins with the `first`, or else with the game that was running. */
  open(evening: Evening, first?: NewShow): void {
    if (this.isRehearsal) this.endRehearsal();
    const before = this.#evening;
    if (evening === before) return;
    this.#leave(evening);
    this.#evening = evening;
    this.#needs.archive.close(before);
    this.#begin(evening.play.value.running ? undefined : first);
  }

  /**
   * Used when a standby takes over. The open evening is dropped as if by a crash, since its files may have
   * been replaced.
   */
  replaceWith(evening: Evening): void {
    [this.#evening, this.#running, this.#real] = [evening, undefined, undefined];
    this.#begin();
  }

  /** Starts a rehearsal, or restarts the one that is under way. */
  rehearse(wanted: NewShow = {}): void {
    if (this.isRehearsal) this.endRehearsal();
    this.show.setHolding(true);
    this.#real = { evening: this.#evening, running: this.#now };
    this.#evening = rehearsalOf(this.#evening);
    this.startNew(wanted);
    this.#evening.play.change({ cuedIn: this.showName });
  }

  endRehearsal(): void {
    if (!this.#real) return;
    const { evening, running } = this.#real;
    evening.play.change(roomOf(this.#evening.play));
    evening.refresh();
    [this.#evening, this.#running, this.#real] = [evening, running, undefined];
    this.show.renewStep();
    this.#announce({ kind: 'resumed' });
  }

  /** The game's show that ran last, which passes on its options. */
  lastShowOf(game: Game): LastShow | undefined {
    const ifOfGame = (running: Running | undefined): LastShow | undefined => {
      if (running?.show.game !== game) return undefined;
      const last = { state: running.show.state, material: running.home.rowOf(running.name).material };
      return running.home.season.id === this.#evening.season.id ? last : fromAnotherSeason(last);
    };
    return (
      ifOfGame(this.#running) ?? this.past.lastShowOf(game, this.realEvening, ifOfGame(this.#real?.running))
    );
  }

  /** Brings the running show up to date with the prizes that the evening's other shows have given out. */
  followStock(): void {
    const { show, home } = this;
    const { keepers } = home.plan.value;
    if (show.game.prizes && home === this.#evening)
      this.#stock.of(
        [
          show,
          home.left,
          keepers,
          home.items,
          latestVisit(home),
          home.play.revisionOf('draws'),
          home.season.book.revisionOf('people'),
        ],
        () => show.adoptStock(spokenFor(home)),
      );
  }

  get #now(): Running {
    if (!this.#running) throw new Error('No show is running.');
    return this.#running;
  }

  #begin(wanted?: NewShow): void {
    const evening = this.#evening;
    const { running, shows } = evening.play.value;
    const resumed =
      running && !wanted ? attempt(() => this.#resume(running.evening, running.show, true)) : undefined;
    // A crash leaves the show that was running without a summary.
    for (const [name, { isOpen }] of shows)
      if (isOpen && !(resumed?.ok && name === this.showName)) evening.summarise(name);
    evening.refresh(SHOWS_CHECKED);
    if (resumed?.ok) return;
    if (resumed) this.#needs.reportDamage(`${resumed.error} This is a new show.`);
    if (!this.#running) evening.play.change({ onAir: THE_GAME });
    this.startNew(wanted ?? {});
  }

  /** A show that is resumed `asItWas` keeps whatever was covering it. */
  #resume(eveningId: string, name: string, asItWas = false): void {
    const home = eveningId === this.#evening.id ? this.#evening : this.#needs.archive.open(eveningId);
    const { game } = home.rowOf(name);
    const kept = home.parts.shelf.resume(name);
    // What belongs to the host, such as a tournament board, is as the game's latest show left it.
    const { hostKeeps } = gameCalled(game);
    const latest = hostKeeps && !asItWas && this.lastShowOf(gameCalled(game))?.state;
    this.#leave(home);
    this.#run(kept, home, { kind: 'resumed', isDamaged: kept.isDamaged }, asItWas);
    if (latest) this.show.adopt(Reflect.get(latest, hostKeeps.field) as unknown[]);
  }

  /** The real show stays as it is behind a rehearsal. `next` is the evening of the show that will follow. */
  #leave(next = this.#evening): void {
    const running = this.#running;
    if (!running || running === this.#real?.running || running.isLeft) return;
    running.home.leave();
    running.kept.close(running.show);
    running.isLeft = true;
    if (running.home !== this.#evening && running.home !== next) this.#needs.archive.close(running.home);
  }

  #run(kept: KeptShow, home: Evening, change: ShowChange, asItWas = false): void {
    const { play } = this.#evening;
    const show = new Show(kept.data, home.world);
    show.onRecord = () => kept.save();
    this.#running = { name: kept.name, show, home, kept, isLeft: false };
    home.enter(kept.name, show);
    if (!asItWas)
      play.change({
        running: { evening: home.id, show: kept.name },
        onAir: withTable(this.onAir, undefined, THE_GAME),
        loadedAtStart: [],
      });
    if (!asItWas && this.onAir.kind === 'holding') this.#noteSeen();
    this.#announce(change);
  }

  #noteSeen(): void {
    this.#evening.play.change({
      resultBeforeHolding: this.home.liveResult,
      linesBeforeHolding: this.show.history.lines.length,
    });
  }

  #announce(change: ShowChange): void {
    this.change = change;
    this.followOnAir();
    this.followStock();
    for (const listener of this.listeners) listener(change);
  }
}
