import type { Args, Call } from '../engine/command';
import type { CommonEvent, Emitted } from '../engine/events';
import type { LogEntry } from '../engine/history';
import type { Result, Show } from '../engine/show';
import type { Cue } from '../engine/sounds';
import { applies, type Action } from '../input/actions';
import { bind, type BoundCommand } from '../input/bound-command';
import { labelChord, type KeyPress } from '../input/chords';
import type { Conflict } from '../input/keymap';
import type { Prompt, PromptView } from '../input/prompt';
import { Search, type SearchView } from '../input/search';
import { CommandTable } from '../input/table';
import { attempt, DONE, invalid, refuse, refused, type Outcome } from '../refusal';
import { APP_COMMANDS } from './commands';
import { Contestants, type ContestantsView } from './contestants';
import type { AppServices, DispatcherControls } from './services';

const LONGEST_LINE = 200;
const RECENT_ACTIONS = 12;
const LOG_PAGE = 100;

export interface Notice {
  /** Differs each time, so that the same refusal twice is seen twice. */
  serial: number;
  kind: 'refusal' | 'note';
  text: string;
}

export interface DispatcherView {
  actions: readonly Action[];
  toggles: Record<string, boolean>;
  situation: string;
  contestants: ContestantsView;
  prompt: PromptView | null;
  search: SearchView | null;
  panel: string | null;
  notice: Notice | null;
  conflicts: Conflict[];
  rebound: string[];
  undoLabel: string | null;
  redoLabel: string | null;
  /** Newest first, like the log. */
  recent: LogEntry[];
  /** One page, sent only while the log is open. */
  log: { entries: LogEntry[]; page: number; pages: number } | null;
}

/** What screens should make of the latest changes. */
export interface Happenings {
  events: Emitted[];
  cues: Cue[];
  still: boolean;
}

/**
 * Turns keys and calls into commands. Prompts live here and not in the console, so that a fast typist
 * can't outrun one opening, and so that keys from any window or from HTTP all act alike.
 */
export class Dispatcher implements DispatcherControls {
  readonly show: Show;
  readonly table: CommandTable;
  readonly contestants: Contestants;
  /** The console page that is open. */
  panel: string | null = null;
  logPage = 0;
  readonly #services: AppServices;
  #prompt: { line: Prompt; command: BoundCommand } | undefined;
  #search: Search | undefined;
  #notice: Notice | null = null;
  #serial = 0;
  #events: Emitted[] = [];
  #still = false;

  constructor(show: Show, services: AppServices) {
    this.show = show;
    this.#services = services;
    const ofGame = show.game.commands.map((command) =>
      bind(
        command,
        () => show.state,
        (title, rule) => this.#collect(show.apply(title, rule)),
      ),
    );
    const ofApp = APP_COMMANDS.map((command) =>
      bind(
        command,
        () => services,
        (_title, rule) => rule(services, this),
      ),
    );
    this.table = new CommandTable(
      { [show.game.id]: ofGame, shell: ofApp },
      () => services.settings.value.keys,
    );
    this.contestants = new Contestants(
      show,
      services.settings,
      (call) => this.#runQuietly(call),
      () => this.panel === 'buzzers',
    );
  }

  /** A buzz that is being ranked holds the show's clock back, or time could run out on a press that was made in time. */
  get nextDue(): number | undefined {
    const { game, state } = this.show;
    // Nothing starts by itself behind the holding screen.
    const paused = this.#services.settings.value.holding && !game.isRunning(state);
    return this.contestants.nextDue ?? (paused ? undefined : this.show.nextDue);
  }

  /** What typed keys go to: a line, a console page, or the game. */
  get keyboardOwner(): string {
    return this.#line ? 'line' : (this.panel ?? 'game');
  }

  press(key: KeyPress): Outcome {
    if (key.chord === 'Escape' && (this.#line || this.panel)) return this.run({ id: 'close' });
    const isTyped = this.#line && (key.text !== undefined || key.chord === 'Enter');
    if (!isTyped && this.contestants.hear(key.chord)) return DONE;
    if (this.#line) return this.#type(key, this.#line);
    const letter = this.show.game.spells ? key.text?.match(/^[a-z]$/i)?.[0].toUpperCase() : undefined;
    const action = this.table.byChord(letter ?? key.chord, this.show.situation);
    if (action) return this.#runAction(action);
    return this.report(invalid(`${labelChord(key.chord)} is not a key of this game.`));
  }

  run({ id, args = {} }: Call): Outcome {
    const command = this.table.byId(id);
    if (!command) return this.report(invalid(`There is no command called "${id}".`));
    if (!command.unlisted) this.#search = undefined;
    return this.report(this.#execute(command, args));
  }

  /** Replaces the open line's text, for pasting and editing in the middle. */
  setText(text: string): void {
    if (this.#line) this.#line.text = text.slice(0, LONGEST_LINE);
    if (this.#prompt) this.#prompt.line.error = null;
  }

  tick(): void {
    this.contestants.tick();
    if (this.contestants.nextDue === undefined) this.#collect(this.show.tick());
  }

  tell(kind: Notice['kind'], text: string): void {
    this.#notice = { serial: ++this.#serial, kind, text };
  }

  restore(change: () => string): void {
    this.tell('note', change());
    this.#still = true;
    this.contestants.watch();
  }

  emit(event: CommonEvent): void {
    this.#events.push(event);
  }

  stopClock(): void {
    const { game, state } = this.show;
    if (game.pause !== undefined && game.isRunning(state)) this.#runQuietly({ id: game.pause });
  }

  openSearch(): void {
    this.#prompt = undefined;
    this.#search = new Search(this.table.actions);
  }

  close(): void {
    if (!this.#line) this.panel = null;
    this.#prompt = undefined;
    this.#search = undefined;
  }

  /** The events since the last call, with the sounds that they play. */
  takeHappenings(): Happenings {
    const [events, still] = [this.#events.splice(0), this.#still];
    this.#still = false;
    return { events, cues: this.show.game.soundtrack.cuesFor(events), still };
  }

  view(): DispatcherView {
    const { actions, conflicts, rebound } = this.table.keyed;
    const { log, redoLabel } = this.show.history;
    const newest = (count: number, skip = 0): LogEntry[] =>
      log.slice(Math.max(0, log.length - skip - count), Math.max(0, log.length - skip)).toReversed();
    const pages = Math.max(1, Math.ceil(log.length / LOG_PAGE));
    const page = Math.min(this.logPage, pages - 1);
    return {
      actions,
      conflicts,
      rebound,
      undoLabel: this.show.undoLabel ?? null,
      redoLabel: redoLabel ?? null,
      recent: newest(RECENT_ACTIONS),
      log: this.panel === 'log' ? { entries: newest(LOG_PAGE, page * LOG_PAGE), page, pages } : null,
      toggles: this.table.toggles(),
      situation: this.show.situation,
      contestants: this.contestants.view(),
      prompt: this.#prompt?.line.view() ?? null,
      search: this.#search?.view() ?? null,
      panel: this.panel,
      notice: this.#notice,
    };
  }

  get #line(): { text: string } | undefined {
    return this.#prompt?.line ?? this.#search;
  }

  #runAction({ command, args }: Action): Outcome {
    return this.run({ id: command, args });
  }

  /** Leaves the operator's prompt and messages alone. */
  #runQuietly({ id, args = {} }: Call): Outcome {
    return this.table.byId(id)?.execute(args) ?? invalid(`There is no command called "${id}".`);
  }

  #execute(command: BoundCommand, args: Args): Outcome {
    if (!command.unlisted) this.#notice = null;
    const { when, title, panel } = command;
    if (when && !applies(when, this.show.situation)) return refused(`${title}: ${when.otherwise}`);
    if (Object.keys(args).length > 0) return command.execute(args);

    const line = command.startPrompt();
    if (line) this.#prompt = { line, command };
    else if (panel) this.panel = this.panel === panel ? null : panel;
    else return command.execute(args);
    return DONE;
  }

  #type({ chord, text }: KeyPress, line: { text: string }): Outcome {
    if (chord === 'Enter') return this.#search ? this.#choose(this.#search) : this.#submit();
    if (chord === 'ArrowDown' || chord === 'ArrowUp') this.#search?.move(chord === 'ArrowDown' ? 1 : -1);
    else if (chord === 'Backspace') this.setText(Array.from(line.text).slice(0, -1).join(''));
    // Typing after a refusal starts the entry again, as it would over selected text.
    else if (text !== undefined) this.setText((this.#prompt?.line.error ? '' : line.text) + text);
    else return this.report(refused('Finish typing with Enter, or cancel with Esc.'));
    return DONE;
  }

  #choose({ choice }: Search): Outcome {
    return choice ? this.#runAction(choice) : this.report(refused('No command matches.'));
  }

  /** A bad entry, or one that the command refuses, leaves the prompt open with the reason. */
  #submit(): Outcome {
    const prompt = this.#prompt;
    if (!prompt) return DONE;
    const outcome = attempt(() => {
      const args = prompt.line.submit();
      if (!args) return;
      const ran = this.#execute(prompt.command, args);
      if (!ran.ok) refuse(ran.error);
      this.#prompt = undefined;
    });
    if (!outcome.ok) prompt.line.error = outcome.error;
    return outcome;
  }

  #collect({ events, notes, requests }: Result): void {
    this.#events.push(...events);
    this.contestants.watch();
    if (notes.length > 0) this.tell('note', notes.join(' '));
    for (const call of requests) this.run(call);
  }

  report(outcome: Outcome): Outcome {
    if (!outcome.ok) this.tell('refusal', outcome.error);
    return outcome;
  }
}
