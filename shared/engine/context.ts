import type { QuestionPool } from '../kit/question-pool';
import type { Room } from '../kit/room';
import type { Random } from '../random';
import type { CommonEvent, GameEvent } from './events';

/** The app's commands that a game may ask for. */
export type AppRequest =
  | { id: 'show.new'; args?: { game?: string; setup?: object } }
  | { id: 'sound' | 'games' | 'quit' | 'crowd.open'; args?: undefined }
  | { id: 'file.save'; args: { kind: string } };

/** All that a rule may use besides the state, and all that it may cause. */
export interface RuleContext<Event extends GameEvent = never> {
  /** Milliseconds on the main process's clock. */
  now: number;
  random: Random;
  questions: QuestionPool;
  /** How far behind the stage some of the crowd are, as a stream's viewers in chat are. */
  crowdLagMs: number;
  room: Room;
  emit: (event: Event | CommonEvent, afterMs?: number) => void;
  /** Names the action for the log, in place of the command's title. */
  describe(label: string): void;
  /** Shows the operator a message without refusing the command. */
  note(text: string): void;
  markForced(): void;
  /** Makes this part of the action before it, to be undone with it. */
  joinLastAction(): void;
  /** Asks for one of the app's commands to be run after this rule. */
  request(call: AppRequest): void;
}

/** The same context, with its events held back. */
export function delayed<Event extends GameEvent>(
  context: RuleContext<Event>,
  ms: number,
): RuleContext<Event> {
  return { ...context, emit: (event) => context.emit(event, ms) };
}
