import type { z } from 'zod';
import type { Args } from '../call';
import type { Command } from '../engine/command';
import { formatNumber } from '../kit/money';
import { attempt, describeIssues, invalid, type Outcome } from '../refusal';
import { actionsOf, type Action } from './actions';
import { Prompt } from './prompt';

/** A command tied to what it acts on, so that a game's and the shell's can be handled alike. */
export interface BoundCommand extends Pick<
  Command<never, never>,
  'id' | 'title' | 'when' | 'panel' | 'unlisted'
> {
  actions: Action[];
  /** Checks the arguments, then acts. */
  execute(args: Args): Outcome;
  startPrompt(): Prompt | undefined;
  isOn(args: Args): boolean | undefined;
}

function inPlainWords(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.origin !== 'number' && issue.origin !== 'int') return undefined;
  if (issue.code === 'too_big') return `the most is ${formatNumber(Number(issue.maximum))}.`;
  return issue.code === 'too_small' ? `the least is ${formatNumber(Number(issue.minimum))}.` : undefined;
}

export function bind<Subject, Context>(
  command: Command<Subject, Context>,
  subject: () => Subject,
  perform: (title: string, rule: (subject: Subject, context: Context) => void) => void,
): BoundCommand {
  const { id, title, when, panel, unlisted, prompt, run, isOn } = command;
  const actions = actionsOf([command]);
  const titleFor = (args: Args): string =>
    actions.find((action) => Object.entries(action.args).every(([name, value]) => args[name] === value))
      ?.title ?? title;

  return {
    id,
    title,
    when,
    panel,
    unlisted,
    actions,
    execute(args) {
      const parsed = command.args.safeParse(args, { error: inPlainWords });
      if (!parsed.success) return invalid(`${title}: ${describeIssues(parsed.error)}`);
      return attempt(() =>
        perform(titleFor(parsed.data), (target, context) => run?.(target, parsed.data, context)),
      );
    },
    startPrompt: () =>
      prompt &&
      (new Prompt(title, typeof prompt === 'function' ? prompt(subject()) : prompt, subject) as Prompt),
    isOn: (args) => isOn?.(subject(), args),
  };
}
