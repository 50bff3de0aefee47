import type { z } from 'zod';
import type { FileFormat, FileReport, Library, LoadOptions } from '../formats/files';
import type { Cells } from '../formats/sheet';
import type { QuestionBank, QuestionPool } from '../kit/quiz';
import type { GameRecord, Placing } from '../kit/results';
import type { Seat } from '../kit/seats';
import type { Random } from '../random';
import type { Call, Command } from './command';
import type { RuleContext } from './context';
import type { GameEvent } from './events';
import type { Sample } from './simulation';
import type { Soundtrack } from './sounds';

export interface GameState {
  /** What is in motion, such as a spinning light or a running clock. Changes here are never a step of the show. */
  live: object;
}

export interface NewShow<State> {
  mode: string;
  /** What the game's new-show page chose. The game checks it. */
  setup?: unknown;
  /** Needed unless there is a previous show. */
  library?: Library;
  /** The evening's players, for seats that the set-up doesn't name. */
  players?: readonly string[];
  /** The last show of this game, for what outlasts one game. */
  previous?: State;
}

export interface FileLoad {
  /** Every file that was read: one choice can bring in several. */
  reports: FileReport[];
  /** Applies them all at once. Missing if any had an error. */
  call?: Call;
  sound?: boolean;
  /** To be stored before the call, which refers to them. */
  banks?: QuestionBank[];
}

export interface PackContents {
  /** Texts, by file name. */
  files: Record<string, string>;
  /** The files to load, in order. */
  load: string[];
  options: object;
}

export interface GameAudienceView {
  /** The loop that should be playing. */
  music: string | null;
}

/** What the shell needs from a game. Rules change the state that they are handed, which is a draft. */
export interface Game<State extends GameState = GameState> {
  id: string;
  title: string;
  /** One line for the game menu. */
  blurb: string;
  /** The first is the default. */
  modes: readonly [string, ...string[]];
  commands: readonly Command<State, RuleContext<GameEvent>>[];
  soundtrack: Soundtrack;
  /** Words are typed in, so a letter key is the letter that it types, wherever it is on the keyboard. */
  spells?: boolean;
  /** Reads the words that follow the game's name on the command line. Throws a Refusal. */
  readWords?(words: readonly string[]): { setup: unknown; mute: boolean };
  create(show: NewShow<State>): State;
  /** Checks a stored state. */
  stateSchema: z.ZodType<State>;
  /** `live` when nothing is in motion, which is how a show comes back after an undo or a restart. */
  resting: State['live'];
  modeOf(state: State): string;
  scores(state: State): { name: string; score: number }[];
  /** Null until the game is over. */
  outcome(state: State): { placings: Placing[]; records: GameRecord[] } | null;
  /** The name that commands' conditions test. */
  situation(state: State): string;

  /** Whether a spin or a clock is running, which undo cancels before it takes back anything else. */
  isRunning(state: State): boolean;
  /** The command that stops its clock, which the holding screen runs. */
  pause?: string;
  /** When `tick` is next needed, if ever. */
  nextDue(state: State): number | undefined;
  tick(state: State, context: RuleContext<GameEvent>): void;
  /** Copies a running clock's reading into the state proper. It is stored at each tick, so a restart gives no time back. */
  noteTime?(state: State, context: Pick<RuleContext, 'now'>): void;

  /** Built field by field: whatever is here, anyone may see. */
  audienceView(state: State): GameAudienceView;
  hostView(state: State): object;
  /** What each contestant may see and do. */
  seats(state: State): Seat[];

  /** The pictures that a host can replace, by slot, with their titles. */
  pictures: Record<string, string>;

  formats: readonly FileFormat[];
  /** Loaded into each new show, if the user's folder has it. */
  defaultsFile?: string;
  loadFile(path: string, library: Library, options: LoadOptions): FileLoad;
  /** The text of a file of one of the game's kinds, made from the running show. */
  saveFile?(state: State, kind: string): { name: string; text: string };
  /** What a show pack carries of the running show. */
  pack(state: State, questions: QuestionPool): PackContents;
  options: { schema: z.ZodType; callToSet(options: unknown): Call };
  /** The names of the files that the show has loaded. */
  filesInUse(state: State): string[];
  /** What the show would run out of, in words for the host. */
  shortages(state: State, questions: QuestionPool): string[];

  /** For working out what an editor's rows would do in play. */
  simulation?: {
    stateWith: (state: State, rows: readonly Cells[]) => State;
    /** Plays one whole game. Undefined if it never ends. */
    play(state: State, random: Random, questions: QuestionPool): Sample | undefined;
  };
}

/** Lets games with different states share a list. The shell only hands a game the state that it made. */
export function anyGame<State extends GameState>(game: Game<State>): Game {
  return game as unknown as Game;
}
