import { z } from 'zod';
import { groupsOf } from '../lists';
import type { Action } from './actions';
import type { Chord } from './chords';

/** The keys that differ from the defaults, by `scope/action`. The scope is `shell`, or a game's id or its family's. */
export const keymapSchema = z.record(z.string(), z.array(z.string()));

export type Keymap = z.infer<typeof keymapSchema>;

export interface Conflict {
  chord: Chord;
  /** The ids of the two actions. The key triggers the first. */
  actions: [string, string];
}

function canCoincide(a: Action, b: Action): boolean {
  return !a.when || !b.when || a.when.situations.some((situation) => b.when?.situations.includes(situation));
}

/** Finds keys that have two meanings in the same situation. Keys that the defaults share on purpose don't count. */
export function conflictsIn(
  actions: readonly Action[],
  isDefault: (action: Action, chord: Chord) => boolean,
): Conflict[] {
  const bindings = actions.flatMap((action) => action.keys.map((chord) => ({ action, chord })));
  return groupsOf(bindings, ({ chord }) => chord).flatMap(([chord, sharing]) =>
    sharing.flatMap(({ action: first }, index) =>
      sharing
        .slice(index + 1)
        .filter(
          ({ action: second }) =>
            canCoincide(first, second) && !(isDefault(first, chord) && isDefault(second, chord)),
        )
        .map(({ action: second }): Conflict => ({ chord, actions: [first.id, second.id] })),
    ),
  );
}
