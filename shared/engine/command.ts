import { z } from 'zod';
import type { Args } from '../call';

/** When a command applies, in terms of the situations that its game can be in. */
export interface Condition {
  label: string;
  situations: readonly string[];
  /** The reason for refusing the command in any other situation. */
  otherwise: string;
  /** The command's keys work even while a console page has the keyboard. */
  urgent?: boolean;
}

/** One button and key of a command, with arguments filled in: usually one for each player. */
export interface Variant {
  name: string;
  title: string;
  args: Args;
  keys: readonly string[];
}

/** One typed answer. `read` turns it into arguments, or refuses. */
export interface PromptStep<Subject> {
  label: (subject: Subject, answers: Args) => string;
  hint?: (subject: Subject, answers: Args) => string;
  read: (text: string, subject: Subject, answers: Args) => Args;
  /** It has nothing to type: Enter is yes, and Esc is no. */
  isYesOrNo?: boolean;
}

interface Row<Subject, Context, A> {
  /** The id is public: scripts post it, and rebound keys are stored under it. */
  id: string;
  title: string;
  /** The button's text, where the title is too long. */
  label?: string;
  group: string;
  keys?: readonly string[];
  variants?: readonly Variant[];
  when?: Condition;

  /** Asks for the arguments on the prompt line when none are given. */
  prompt?: readonly PromptStep<Subject>[] | ((subject: Subject) => readonly PromptStep<Subject>[]);
  /** Opens this console page when no arguments are given. */
  panel?: string;
  /** Sent by a console page with its own controls, so it has no button or key. */
  unlisted?: boolean;
  /** The crew roles whose pages may send this command although it is unlisted. */
  roles?: readonly ('presenter' | 'marker')[];
  /** Its keys work while a console page is open, outside text fields. */
  overPages?: boolean;
  /** The command takes the obvious choice of the current step. */
  go?: boolean;
  /** For toggles: lights the button. */
  isOn?: (subject: Subject, args: A) => boolean;
  run?: (subject: Subject, args: A, context: Context) => void;
}

export interface Command<Subject, Context, Id extends string = string, Input = unknown> extends Row<
  Subject,
  Context,
  Args
> {
  id: Id;
  args: z.ZodType<Args, Input>;
}

const NO_ARGS = z.strictObject({});

/** Returns a function that defines a command, and type-checks its `run` against its argument schema. */
export function commandsOf<Subject, Context>() {
  return <Id extends string, A extends Args = Record<string, never>, Input = A>(
    row: Row<Subject, Context, A> & { id: Id; args?: z.ZodType<A, Input> },
  ): Command<Subject, Context, NoInfer<Id>, NoInfer<Input>> =>
    // The cast is safe, because arguments reach `run` only through `row.args`.
    ({ args: NO_ARGS, ...row }) as unknown as Command<Subject, Context, Id, Input>;
}

/** Every call that a table takes, so that a misspelt id or argument fails the type check. */
export type CallsOf<Table extends readonly unknown[]> = Table[number] extends infer Each
  ? Each extends { id: infer Id extends string; args: z.ZodType<Args, infer Input> }
    ? Id extends unknown
      ? { id: Id; args?: Input extends Args ? Input : Args }
      : never
    : never
  : never;
