import { isSameCall } from '../call';
import type { Choice } from '../kit/step';
import { refuse } from '../refusal';
import { applies, type Action } from './actions';
import type { BoundCommand } from './bound-command';
import type { Chord } from './chords';
import { conflictsIn, type Conflict, type Keymap } from './keymap';

interface Keyed {
  keymap: Keymap;
  actions: Action[];
  conflicts: Conflict[];
  /** The ids of the actions whose keys the host has changed. */
  rebound: string[];
}

/** Looks up the commands of one game and of the app, by id or by key, using the host's keymap. */
export class CommandTable {
  readonly commands: readonly BoundCommand[];
  readonly #keymap: () => Keymap;
  /** Each action with its default keys, by its name in the keymap. */
  readonly #defaults: Map<string, Action>;
  #keyed: Keyed | undefined;

  constructor(scopes: Record<string, BoundCommand[]>, keymap: () => Keymap) {
    this.commands = Object.values(scopes).flat();
    this.#keymap = keymap;
    this.#defaults = new Map(
      Object.entries(scopes).flatMap(([scope, commands]) =>
        commands.flatMap(({ actions }) =>
          actions.map((action) => [`${scope}/${action.id}`, action] as const),
        ),
      ),
    );
  }

  /** The actions with the keymap applied. This is recomputed only when the keymap changes. */
  get keyed(): Omit<Keyed, 'keymap'> {
    const keymap = this.#keymap();
    if (this.#keyed?.keymap !== keymap) {
      const entries = [...this.#defaults];
      const actions = entries.map(([name, action]) => ({ ...action, keys: keymap[name] ?? action.keys }));
      const isDefault = ({ id }: Action, chord: Chord): boolean => this.#find(id)[1].keys.includes(chord);
      const rebound = entries.filter(([name]) => name in keymap).map(([, { id }]) => id);
      this.#keyed = { keymap, actions, rebound, conflicts: conflictsIn(actions, isDefault) };
    }
    return this.#keyed;
  }

  get actions(): readonly Action[] {
    return this.keyed.actions;
  }

  byId(id: string): BoundCommand | undefined {
    return this.commands.find((command) => command.id === id);
  }

  /**
   * A key can mean different things in different situations.
   * If none applies, the first is returned to explain the refusal.
   */
  byChord(chord: Chord, situation: string): Action | undefined {
    const bound = this.actions.filter((action) => action.keys.includes(chord));
    return bound.find((action) => applies(action.when, situation)) ?? bound[0];
  }

  /** The ids of the actions that take a choice: those that make its call, plus GO if it is the obvious choice. */
  actionsFor({ call, role }: Choice, situation: string): string[] {
    const isObvious = role === 'obvious' || role === 'gives-up';
    const own = this.actions.filter(
      ({ command, args, go }) => isSameCall(call, { id: command, args }) && (isObvious || !go),
    );
    const go = this.actions.filter((action) => isObvious && action.go && applies(action.when, situation));
    return [...new Set([...own, ...go])].map(({ id }) => id);
  }

  /** The state of every toggle, by action. */
  toggles(): Record<string, boolean> {
    const toggles: Record<string, boolean> = {};
    for (const command of this.commands) {
      for (const { id, args } of command.actions) {
        const on = command.isOn(args);
        if (on !== undefined) toggles[id] = on;
      }
    }
    return toggles;
  }

  keymapWith(actionId: string, keys: Chord[]): Keymap {
    const [name, action] = this.#find(actionId);
    const { [name]: _old, ...others } = this.#keymap();
    return keys.join(' ') === action.keys.join(' ') ? others : { ...others, [name]: keys };
  }

  /** Returns the keymap with this table's keys reset. Other games' keys are kept. */
  keymapReset(): Keymap {
    return Object.fromEntries(Object.entries(this.#keymap()).filter(([name]) => !this.#defaults.has(name)));
  }

  #find(actionId: string): [string, Action] {
    return (
      [...this.#defaults].find(([, { id }]) => id === actionId) ??
      refuse(`There is no action called "${actionId}".`)
    );
  }
}
