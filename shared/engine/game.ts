import type { z } from 'zod';
import type { Call } from '../call';
import type { FileLoad } from '../formats/file-load';
import type { FileFormat, FileSource, LoadOptions } from '../formats/files';
import type { Timed } from '../kit/clock';
import type { PrintedRound } from '../kit/papers';
import type { Settlement } from '../kit/poll';
import type { QuestionPool } from '../kit/question-pool';
import type { BankRef, Question } from '../kit/quiz';
import type { GameResult } from '../kit/results';
import type { Earnings, Room } from '../kit/room';
import type { Mode, Player, Seat } from '../kit/seats';
import type { Step } from '../kit/step';
import type { Colors } from '../kit/themes';
import type { Random } from '../random';
import type { CallsOf, Command } from './command';
import type { AppRequest, RuleContext } from './context';
import type { GameEvent } from './events';
import type { Forecasting } from './forecast';
import type { Migration } from './migration';
import type { Simulation } from './simulation';
import type { Soundtrack } from './sounds';

/** What every game's state has. A change under `live` is never an action, and is not stored. */
export interface GameState extends Timed {
  mode: string;
  players: Player[];
  options?: object;
}

/** Changes the state that it is handed, which is a draft. */
export type Rule<State = GameState> = (state: State, context: RuleContext<GameEvent>) => void;

export interface NewGame<State extends GameState> {
  mode: State['mode'];
  /** One for each person's seat. */
  names: string[];
  options: NonNullable<State['options']>;
  /** All that the set-up sent, unchecked, for a game that takes more than names and options. */
  setup: unknown;
  /** The state of this game's last show, for anything that carries over. */
  previous: State | undefined;
  /** The state to take files from. Without it, the show begins with the files that come with the program. */
  filesFrom: State | undefined;
  library: FileSource;
}

/** What happens in a game with nobody's input. */
export interface Timing<State> {
  clock?: {
    limitMs(state: State): number;
    /** How many of the clock's last seconds tick aloud. */
    warnSeconds: number;
    timeUp: Rule<State>;
  };
  /** The rule for each timer, by name. Timers that fall due together run in this order. */
  timers?: Record<string, Rule<State>>;
  /** Takes a step automatically, such as a computer's turn or a step with nothing to decide. */
  auto?: {
    /** Called once as a step begins. Returning undefined leaves the step to the host. */
    delayMs(state: State, context: RuleContext): number | undefined;
    take: Rule<State>;
    /** If true, any command restarts automatic play after an undo or a restart. Otherwise only the next step does. */
    resumes?: boolean;
  };
}

export interface FileInUse {
  name: string;
  /** The part of the game that the file is for, if it isn't for the whole game. */
  serves?: string;
  /** The options that load the file for that same part again. */
  options?: LoadOptions;
}

/** What the library needs of a game that asks questions. */
export interface GameQuestions<State> {
  banks(state: State): BankRef[];
  /** The call that replaces questions drawn in advance, after the host changes how a bank is asked. */
  redraw?: Call;
}

export interface GameFiles<State> {
  formats: readonly FileFormat[];
  /** The name of a file that is loaded into each new show, if the user's folder has it. */
  defaults?: string;
  /** Banks of its own that come with the program, by id. */
  shippedBanks?: Record<string, (library: FileSource) => Question[]>;
  load(path: string, library: FileSource, options: LoadOptions): FileLoad;
  /** The text of a file of one of its kinds, made from the running show. */
  save?(state: State, kind: string): { name: string; text: string };

  /** The files that the show has loaded. */
  inUse(state: State): FileInUse[];
  questions?: GameQuestions<State>;
  /** The names of things in its files that a picture of the same name illustrates. */
  pictured?(state: State): string[];
  /** What the show would run out of, in words for the host. */
  shortages(state: State, questions: QuestionPool): string[];
}

/** What the evening needs of a game that gives real things away. */
export interface GamePrizes<State> {
  /** The prizes that a player holds. A prize marked `isPlay` is part of the rules, and is in no prize list. */
  heldBy(state: State, player: number): { name: string; value: number; isPlay?: true }[];
  /** `left` is undefined for a prize that has no quantity. */
  stock?(state: State): { name: string; value: number; quantity?: number; left?: number }[];
  /** Records how many of each prize, by name, the evening's other shows have given out. */
  adopt?(state: State, givenOut: ReadonlyMap<string, number>): void;
}

/** What one phone is told by a game that the crowd plays. */
export interface ForGuest {
  /** How their answer to the question at this place was marked, once the audience has been told the right one. No answer has no `credit`. */
  markAt(place: number): { credit?: number; points: number; answer: string } | undefined;
  /** A button of their own, such as a joker's. Without a call, it only says how they stand. */
  offer?: { label: string; call?: Call };
}

/** For a game that reads the crowd's answers. Without `scores` and `phones`, the crowd plays along as in any game. */
export interface CrowdPlay<State> {
  /**
   * Returns the same object until a point changes. Points that a table has yet to reveal are left out, unless
   * `isCovered` is true.
   */
  scores?(state: State, room: Room, isCovered: boolean): { earnings: Earnings[]; tieWinners: string[] };
  /** `resultAt` is the place of the question whose result the phones show. */
  phones?(state: State, room: Room): { heading: string; resultAt?: number; of(person: string): ForGuest };
  /** The rounds to print. The list is empty if the questions are not known in advance. */
  papers?(state: State): PrintedRound[];
  /** With these options, the call that asks the crowd something before the game. A break or a slide just before it makes that call. */
  ahead?(options: object): Call | undefined;
}

/** A game's look, and the parts of it that a host can replace. */
export interface GameArt<State> {
  /** The colours in which its stage differs from the usual. */
  colors?: Partial<Colors>;
  /** Theme variables for a look that depends on its rules. A theme with colours of its own leaves them out. */
  look?(state: State): Record<string, string>;
  /** The pictures that a host can replace, by slot, with their titles. */
  pictures?: Record<string, string>;
  /** The event whose animation, and the cue whose sound, the host's clips take the place of. */
  clips?: { title: string; event: string; cue: string };
}

/** For a game that takes typed words. */
export interface GameTyping<State> {
  /** For words that follow the game's name on the command line. `read` may refuse. */
  commandLine?: { help: string; read(words: readonly string[]): { setup: unknown; mute: boolean } };
  /** A letter key is the letter that it types, wherever it is on the keyboard. */
  spells?: boolean;
  /** Makes up what this player might type, so that a rehearsal can play their seat. */
  suggest(state: State, questions: QuestionPool, random: Random, player: number): string;
}

/** The fields of a game's audience view that the shell reads, if they are there. */
export interface ReadByShell {
  /** Outside listeners are told when it changes. */
  round?: number;
  /** The loop to play. */
  music?: string | null;
}

type Table<State> = readonly Command<State, RuleContext<GameEvent>>[];

/** All that the shell knows of a game. */
export interface Game<
  State extends GameState = GameState,
  Audience extends object = object,
  Host extends object = object,
  Commands extends Table<State> = Table<State>,
> extends Timing<State> {
  id: string;
  /** The folder that it shares with other games, where it is one of several rule sets on one engine. */
  family?: string;
  title: string;
  /** One line for the game menu. */
  blurb: string;
  /** The first is the default. */
  modes: Record<State['mode'], Mode>;
  /** Checks a stored state. */
  schema: z.ZodType<State>;
  create(game: NewGame<State>): State;
  commands: Commands;
  step(state: State): Step<NoInfer<CallsOf<Commands>> | AppRequest>;
  /** Null until the game is over. */
  outcome(state: State): GameResult | null;
  /** Built field by field: whatever is here, anyone may see. */
  audienceView(state: State, room: Room): Audience & ReadByShell;
  hostView?(state: State, room: Room): Host;
  crowd?: CrowdPlay<State>;
  /** Overrides for each seat. By default a seat has its player's name and score, and is active on their turn. */
  seats?(state: State, step: Step): Partial<Seat>[];
  /** How these events settle a call or a vote of the crowd's. A question is settled by its step. */
  settles?(events: readonly GameEvent[], state: State): Settlement;
  /** Maps some of the game's own events to the common events that outside programs hear. */
  meanings?: Record<string, string>;
  soundtrack?: Soundtrack;
  /** The English text that this game shows the audience, by message key. */
  words?: Record<string, string>;
  art?: GameArt<State>;
  prizes?: GamePrizes<State>;
  /** Each option has a default. */
  options?: {
    schema: z.ZodType<object>;
    /** Rule sets that come with it. */
    presets?: readonly { name: string; options: object }[];
    /** The options for the next game, if they differ from this game's. */
    upcoming?(state: State): object;
    /** Returns the options with the game's computer players in the empty seats. */
    withComputers?(options: object, empty: readonly boolean[]): object;
  };
  /** Names a list in the state that outlasts a show, such as a tournament board. Every show gets the latest copy. */
  hostKeeps?: { field: string; title: string };
  /** One migration for each version of the stored state after the first. */
  migrations?: readonly Migration[];
  files?: GameFiles<State>;
  simulation?: Simulation<State>;
  forecast?: Forecasting<State>;
  /** Its results count toward the season. `feats` gives the titles of those in its outcome. */
  season?: { winnerReturns: boolean; feats(): Record<string, string> };
  typing?: GameTyping<State>;
}

/** Keeps a game's own types, for its screens. */
export function defineGame<
  State extends GameState,
  Audience extends object,
  Commands extends Table<State>,
  Host extends object = object,
>(game: Game<State, Audience, Host, Commands>): Game<State, Audience, Host, Commands> {
  return game;
}

/** Lets games with different states share a list. The shell only hands a game the state that it made. */
export function anyGame<State extends GameState, Commands extends Table<State>>(
  game: Game<State, object, object, Commands>,
): Game {
  return game as unknown as Game;
}
