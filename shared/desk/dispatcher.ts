import { type Args, type Call } from '../call';
import type { Command } from '../engine/command';
import type { CommonEvent, Emitted } from '../engine/events';
import type { Game } from '../engine/game';
import type { Result, Show } from '../engine/show';
import type { Lead, Progress } from '../evening/order/lead';
import { titleOf } from '../evening/order/progress';
import type { Tonight } from '../evening/tonight';
import { applies } from '../input/actions';
import { bind, type BoundCommand } from '../input/bound-command';
import { type KeyPress, labelChord } from '../input/chords';
import { forLaterSeat, forSeats } from '../input/seat-keys';
import { CommandTable } from '../input/table';
import { choiceOfGo, type Step } from '../kit/step';
import type { DispatcherView, Notice } from '../protocol/dispatcher-view';
import type { Item } from '../protocol/order';
import { DONE, invalid, orRefuse, type Outcome, refused } from '../refusal';
import { CommandLine } from './command-line';
import { APP_COMMANDS } from './commands';
import type { DispatcherControls } from './commands/row';
import { Contestants } from './contestants';
import { meaningOf } from './key-meaning';
import type { AppServices } from './services';
import type { Computer } from './settings';
import { logViewOf, stepLedBy, stepViewOf } from './show-views';
import { whyStandingBy } from './standing-by';
import { isStepTooNew, pressOf, StepGuard } from './step-guard';
import { Understudies } from './understudies';
import { Outbox } from './outbox';

const STALE = 'That was meant for the step before.';
/** What may be done to a game while an item covers it. */
const CORRECTIONS = new Set(['score.set', 'players.name']);

/** What the dispatcher needs to know of the evening. */
export interface DispatcherNeeds {
  tonight: Pick<Tonight, 'show' | 'listeners' | 'isRehearsal'>;
  progress: Pick<Progress, 'lead' | 'covering' | 'undoLabel'>;
  settings: Computer;
}

/** What is made afresh for each show. */
interface ForShow {
  table: CommandTable;
  contestants: Contestants;
  understudies: Understudies | undefined;
}

/**
 * Turns keys and calls into commands. Prompts live here and not in the console, so that a fast typist
 * can't outrun one opening, and so that keys from any window or from HTTP all act alike.
 */
export class Dispatcher {
  readonly line = new CommandLine({
    execute: (command, args) => this.#execute(command, args),
    run: (call) => this.run(call),
    report: (outcome) => this.report(outcome),
  });
  /** The console page that is open. */
  panel: string | null = null;
  readonly outbox = new Outbox();
  /** Set during a call from OSC or a crew page, so that a rule's request to leave the game is ignored. */
  isPlayOnly = false;
  /** The operator's line on the presenter's card and monitor. */
  toPresenter = '';
  /** The game that the set-up page is for, if that is not the running one. */
  chosenGame: Game | undefined;
  readonly #needs: DispatcherNeeds;
  readonly #guard = new StepGuard();
  #appCommands: BoundCommand[] = [];
  #order: AppServices['order'] | undefined;

  #forShow: ForShow;
  #logPage = 0;
  #wantsTestCard = false;
  #isSeatShifted = false;

  constructor(needs: DispatcherNeeds) {
    this.#needs = needs;
    this.#forShow = this.#takeShow();
    needs.tonight.listeners.push(() => (this.#forShow = this.#takeShow()));
  }

  /** Adds the commands that every game has. They work on the rest of the program, which is built round the dispatcher. */
  serve(services: AppServices): void {
    this.#order = services.order;
    const controls: DispatcherControls = {
      table: () => this.table,
      contestants: () => this.contestants,
      turnLogTo: (page) => (this.#logPage = page),
      chooseGame: (game) => (this.chosenGame = game),
      restore: (by) =>
        by === 'undo' && this.#needs.progress.undoLabel !== undefined
          ? services.order.takeBack()
          : this.#restore(by),
      emit: (event) => this.emit(event),
      shiftSeats: () => (this.#isSeatShifted = true),
      go: () => orRefuse(this.#go()),
      openSearch: () => this.line.search(this.table.actions),
      close: () => this.#close(),
      toggleTestCard: () => ([this.#wantsTestCard, this.panel] = [!this.showsTestCard, 'displays']),
      tellPresenter: (text) => (this.toPresenter = text),
      tell: (note) => this.tell('note', note),
      run: (call) => orRefuse(this.run(call)),
    };
    const commands: readonly Command<AppServices, DispatcherControls>[] = APP_COMMANDS;
    this.#appCommands = commands.map((command) =>
      bind(
        command,
        () => services,
        (_title, rule) => rule(services, controls),
      ),
    );
    this.#forShow = { ...this.#forShow, table: this.#tableFor(this.show) };
  }

  get show(): Show {
    return this.#needs.tonight.show;
  }

  get table(): CommandTable {
    return this.#forShow.table;
  }

  get contestants(): Contestants {
    return this.#forShow.contestants;
  }

  /** The game's step, or the running order's if that has the GO button. */
  get step(): Step {
    return stepLedBy(this.show.step, this.lead);
  }

  /** Set while the GO button drives the running order. */
  get lead(): Lead | undefined {
    return this.#needs.progress.lead;
  }

  /** A buzz that is being ranked holds the show's clock back, or time could run out on a press that was made in time. */
  get nextDue(): number | undefined {
    if (!this.#needs.settings.leads) return undefined;
    const due = Math.min(
      this.show.nextDue ?? Infinity,
      this.#forShow.understudies?.nextDue ?? Infinity,
      this.#order?.nextDue ?? Infinity,
    );
    return this.contestants.nextDue ?? (due === Infinity ? undefined : due);
  }

  /** The test card shows only while its page is open, so that it can't be left on air. */
  get showsTestCard(): boolean {
    return (this.#wantsTestCard &&= this.panel === 'displays');
  }

  /** What typed keys go to: a line, a console page, or the game. */
  get keyboardOwner(): string {
    return this.line.isOpen ? 'line' : (this.panel ?? 'game');
  }

  press(key: KeyPress): Outcome {
    if (key.chord === 'Escape' && (this.line.isOpen || this.panel)) return this.run({ id: 'close' });
    this.skipStartPage();
    const isTyped = this.line.isOpen && (key.text !== undefined || key.chord === 'Enter');
    if (!isTyped && this.#needs.settings.leads && this.contestants.hear(key.chord)) return DONE;
    if (this.line.isOpen) return this.line.type(key);
    this.#catchUp();
    const meaning = meaningOf(key, this.show, this.table, this.lead);
    const isShifted = this.#isSeatShifted;
    this.#isSeatShifted = false;
    if (meaning) return this.run(isShifted ? forLaterSeat(meaning) : meaning, undefined, key.byHand);
    const standingBy = whyStandingBy(this.#needs.settings.value.standby);
    return this.report(
      standingBy ? refused(standingBy) : invalid(`${labelChord(key.chord)} is not a key of this game.`),
    );
  }

  /** A click names the `step` that it was aimed at, and does nothing once that has passed. */
  run({ id, args = {} }: Call, step?: number, byHand = false): Outcome {
    const standingBy = whyStandingBy(this.#needs.settings.value.standby, id);
    if (standingBy) return this.report(refused(standingBy));
    this.#catchUp();
    if (step !== undefined && step !== this.show.stepId) return refused(STALE);
    const command = this.table.byId(id);
    if (!command) return this.report(invalid(`There is no command called "${id}".`));
    if (!command.unlisted) this.line.endSearch();
    const press = pressOf(this.show, command, args, byHand);
    if (this.#guard.stops(this.show.now, press) || isStepTooNew(this.show, command, args, this.lead))
      return this.report(refused(`That came just as the step changed. Now: ${this.step.headline}`));
    const { stepId } = this.show;
    const outcome = this.#execute(command, args);
    if (outcome.ok && press && (press.isGo || this.show.stepId !== stepId))
      this.#guard.noteTaken(this.show.now, press);
    return this.report(outcome);
  }

  tick(): void {
    this.contestants.tick();
    if (this.contestants.nextDue === undefined) this.#collect(this.show.tick());
    this.#forShow.understudies?.tick();
    this.#order?.tick();
  }

  /** Closes the start page, for when a key or a script goes straight to the game. */
  skipStartPage(): void {
    if (this.panel === 'start') this.panel = null;
  }

  /** Whether this is one of the game's own commands, and neither opens a console page nor is sent by one. */
  playsGame({ id, unlisted, panel }: BoundCommand): boolean {
    return !unlisted && !panel && this.show.game.commands.some((each) => each.id === id);
  }

  emit(event: Emitted<CommonEvent>): void {
    this.outbox.emit(event);
  }

  tell(kind: Notice['kind'], text: string): void {
    this.outbox.tell(kind, text);
  }

  report(outcome: Outcome): Outcome {
    if (!outcome.ok) this.tell('refusal', outcome.error);
    return outcome;
  }

  view(): DispatcherView {
    const { actions, conflicts, rebound } = this.table.keyed;
    return {
      actions,
      conflicts,
      rebound,
      undoLabel: this.#needs.progress.undoLabel ?? this.show.undoLabel ?? null,
      redoLabel: this.show.history.redoLabel ?? null,
      ...logViewOf(this.show, this.panel === 'log' ? this.#logPage : undefined),
      step: stepViewOf(this.show, this.step, this.table),
      toggles: this.table.toggles(),
      situation: this.show.situation,
      contestants: this.contestants.view(),
      ...this.line.view(),
      panel: this.panel,
      notice: this.outbox.notice,
      toPresenter: this.toPresenter,
    };
  }

  #go(): Outcome {
    const choice = choiceOfGo(this.step);
    return choice ? this.run(choice.call) : refused(`GO has nothing to take. ${this.step.headline}`);
  }

  /** The item that keeps this command from the game, if any. */
  #coverOver(command: BoundCommand): Item | undefined {
    return this.playsGame(command) && !CORRECTIONS.has(command.id)
      ? this.#needs.progress.covering
      : undefined;
  }

  /** Nothing that was open or said for the last show carries over. */
  #takeShow(): ForShow {
    const {
      tonight: { show, isRehearsal },
      settings,
    } = this.#needs;
    this.line.close();
    this.outbox.clear();
    [this.panel, this.#logPage] = [null, 0];
    const contestants = new Contestants({
      show,
      settings,
      take: (call, step) => this.#takeForSeat(call, step),
      isTesting: () => this.panel === 'buzzers',
    });
    return {
      table: this.#tableFor(show),
      contestants,
      understudies: isRehearsal ? new Understudies(show, contestants) : undefined,
    };
  }

  #tableFor(show: Show): CommandTable {
    const ofGame = show.game.commands.map((command) =>
      bind(
        forSeats(command, show.state.players.length),
        () => show.state,
        (title, rule) => this.#collect(show.apply(title, rule)),
      ),
    );
    return new CommandTable(
      { [show.game.family ?? show.game.id]: ofGame, shell: this.#appCommands },
      () => this.#needs.settings.value.keys,
    );
  }

  #restore(by: 'undo' | 'redo'): void {
    this.tell('note', by === 'undo' ? `Undone: ${this.show.undo()}` : `Redone: ${this.show.redo()}`);
    [this.outbox.restoredBy, this.outbox.isStill] = [by, true];
    this.contestants.watch();
  }

  #close(): void {
    if (!this.line.isOpen) this.panel = null;
    this.line.close();
  }

  /** What comes after the deadline is too late, even if the timer hasn't yet fired. */
  #catchUp(): void {
    if (this.contestants.nextDue === undefined && this.show.isOutOfTime) this.#collect(this.show.tick());
  }

  /**
   * Runs a contestant's call without touching the operator's prompt and messages. A ranked buzz names no
   * step, because it is known to have been made in time.
   */
  #takeForSeat({ id, args = {} }: Call, step: number | undefined): Outcome {
    if (step !== undefined) this.#catchUp();
    if (step !== undefined && step !== this.show.stepId) return refused(STALE);
    const { stepId } = this.show;
    // The host may be about to spin or stop as the player does. Their late press must not take the next step.
    const wasHostsToo = this.show.step.choices.some(({ role }) => role === 'obvious' || role === 'stop');
    const outcome = this.table.byId(id)?.execute(args) ?? invalid(`There is no command called "${id}".`);
    const nowGivesUp = choiceOfGo(this.show.step)?.role === 'gives-up';
    if ((wasHostsToo || nowGivesUp) && this.show.stepId !== stepId) this.#guard.noteTaken(this.show.now);
    return outcome;
  }

  #execute(command: BoundCommand, args: Args): Outcome {
    if (!command.unlisted) this.outbox.notice = null;
    const { when, title, panel } = command;
    const cover = this.#coverOver(command);
    if (cover) return refused(`${titleOf(cover)} is on air, so the game waits.`);
    if (when && !applies(when, this.show.situation)) return refused(`${title}: ${when.otherwise}`);

    if (Object.keys(args).length > 0) return command.execute(args);

    const line = command.startPrompt();
    if (line) this.line.ask(line, command);
    else if (panel) [this.panel, this.chosenGame] = [this.panel === panel ? null : panel, undefined];
    else return command.execute(args);
    return DONE;
  }

  #collect({ events, notes, requests }: Result): void {
    this.outbox.emit(...events);
    this.contestants.watch();
    if (notes.length > 0) this.tell('note', notes.join(' '));
    for (const call of requests) if (!this.isPlayOnly || call.id === 'show.new') this.run(call);
  }
}
