import { z } from 'zod';
import type { Chord } from '../input/chords';

export type Args = Record<string, unknown>;

/** When a command applies, in terms of the situations that its game can be in. */
export interface Condition {
  label: string;
  situations: readonly string[];
  /** The reason given at any other time. */
  otherwise: string;
  /** Its keys work even while a console page has the keyboard. */
  urgent?: boolean;
}

/** One button and key of a command, with arguments filled in: usually one for each player. */
export interface Variant {
  name: string;
  title: string;
  args: Args;
  keys: readonly Chord[];
}

/** One typed answer. `read` turns it into arguments, or refuses. */
export interface PromptStep<Subject> {
  label: (subject: Subject, answers: Args) => string;
  hint?: (subject: Subject, answers: Args) => string;
  read: (text: string, subject: Subject, answers: Args) => Args;
}

interface Row<Subject, Context, A> {
  /** Public: scripts post it, and rebound keys are stored under it. */
  id: string;
  title: string;
  /** The button's text, where the title is too long. */
  label?: string;
  group: string;
  keys?: readonly Chord[];
  variants?: readonly Variant[];
  when?: Condition;
  args?: z.ZodType<A>;
  /** Asks for the arguments on the prompt line when none are given. */
  prompt?: readonly PromptStep<Subject>[];
  /** Opens this console page when no arguments are given. */
  panel?: string;
  /** Sent by a console page with its own controls, so it has no button or key. */
  unlisted?: boolean;
  /** Its keys work while a console page is open, outside text fields. */
  overPages?: boolean;
  /** For toggles: lights the button. */
  isOn?: (subject: Subject, args: A) => boolean;
  run?: (subject: Subject, args: A, context: Context) => void;
}

export type Command<Subject, Context> = Row<Subject, Context, Args> & { args: z.ZodType<Args> };

const NO_ARGS = z.strictObject({});

/** Makes the row builder of one table, which checks each `run` against its own argument schema. */
export function commandsOf<Subject, Context>() {
  return <A extends Args = Record<string, never>>(row: Row<Subject, Context, A>): Command<Subject, Context> =>
    // Safe to forget A: arguments reach `run` only through `row.args`.
    ({ args: NO_ARGS, ...row }) as unknown as Command<Subject, Context>;
}

/** A command with its arguments, as the HTTP API takes it. */
export interface Call {
  id: string;
  args?: Args;
}
