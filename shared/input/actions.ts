import type { Args } from '../call';
import type { Command, Condition } from '../engine/command';
import type { Chord } from './chords';
import { withSecondChords } from './second-chords';

/** Something that one key or one click does: a command, or one of its variants. */
export interface Action {
  /** `command` or `command:variant`. */
  id: string;
  command: string;
  args: Args;
  title: string;
  /** The command's title, without the variant's name. */
  commandTitle: string;
  label: string;
  group: string;
  keys: readonly Chord[];
  when?: Condition;
  panel?: string;
  overPages?: boolean;
  go?: boolean;
}

export function actionsOf<Subject, Context>(commands: readonly Command<Subject, Context>[]): Action[] {
  return commands
    .filter((command) => !command.unlisted)
    .flatMap(
      ({ id, title, label = title, group, keys = [], variants, when, panel, overPages, go }): Action[] => {
        const whole = {
          id,
          command: id,
          args: {},
          title,
          commandTitle: title,
          label,
          group,
          keys: withSecondChords(keys, false),
          ...(when && { when }),
          ...(panel && { panel }),
          ...(overPages && { overPages }),
          ...(go && { go }),
        };
        return (
          variants?.map((variant) => ({
            ...whole,
            id: `${id}:${variant.name}`,
            title: `${title}: ${variant.title}`,
            args: variant.args,
            keys: withSecondChords(variant.keys, !('player' in variant.args)),
          })) ?? [whole]
        );
      },
    );
}

export function applies(when: Condition | undefined, situation: string): boolean {
  return when?.situations.includes(situation) ?? true;
}

/** Finds actions whose title, group or keys contain every word of the query. Exact keys and title prefixes rank first. */
export function searchActions(actions: readonly Action[], query: string): Action[] {
  const phrase = query.trim().toLowerCase();
  const words = phrase.split(/\s+/);
  const rank = ({ title, keys }: Action): number => {
    if (keys.some((key) => key.toLowerCase() === phrase)) return 0;
    if (title.toLowerCase().startsWith(phrase)) return 1;
    return words.every((word) => title.toLowerCase().includes(word)) ? 2 : 3;
  };
  return actions
    .filter(({ title, label, group, keys }) => {
      const haystack = [title, label, group, ...keys].join(' ').toLowerCase();
      return words.every((word) => haystack.includes(word));
    })
    .toSorted((a, b) => rank(a) - rank(b));
}
