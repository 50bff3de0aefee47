import type { Args } from '../call';
import type { Command } from '../engine/command';
import { attempt, describeIssues, invalid, type Outcome } from '../refusal';
import { type Action, actionsOf } from './actions';
import { Prompt } from './prompt';

/** A command bound to its subject, so that a game's commands and the shell's can be handled alike. */
export interface BoundCommand extends Pick<
  Command<never, never>,
  'id' | 'title' | 'when' | 'panel' | 'unlisted' | 'roles'
> {
  actions: Action[];
  hasPrompt: boolean;
  /** Checks the arguments, then acts. */
  execute(args: Args): Outcome;
  startPrompt(): Prompt | undefined;
  isOn(args: Args): boolean | undefined;
}

export function bind<Subject, Context>(
  command: Command<Subject, Context>,
  subject: () => Subject,
  perform: (title: string, rule: (subject: Subject, context: Context) => void) => void,
): BoundCommand {
  const { id, title, when, panel, unlisted, roles, prompt, run, isOn } = command;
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
    roles,
    actions,
    execute(args) {
      const parsed = command.args.safeParse(args);
      if (!parsed.success) return invalid(`${title}: ${describeIssues(parsed.error)}`);
      return attempt(() =>
        perform(titleFor(parsed.data), (target, context) => run?.(target, parsed.data, context)),
      );
    },
    hasPrompt: prompt !== undefined,
    startPrompt: () =>
      prompt &&
      (new Prompt(title, typeof prompt === 'function' ? prompt(subject()) : prompt, subject) as Prompt),
    isOn: (args) => isOn?.(subject(), args),
  };
}
