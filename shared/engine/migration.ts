/** A state in the shape of some version, as it was stored. */
export type StoredState = Record<string, unknown>;

/**
 * Takes a stored state from one version to the next. It is written once and never changed, so it uses
 * nothing of the game's that a later version might alter.
 */
export interface Migration<Old = StoredState> {
  /** Adds what the old version's reader supplied when a file lacked it. */
  complete?(state: Old): Old;
  /** It changes nothing in place, and shares all that stays the same. */
  upgrade(state: Old): StoredState;
}

/** `live` with nothing in motion, as version 2 of any game has it. */
export const RESTING_IN_2 = { clock: null, timers: {}, keysWaitUntil: 0 };

export function upgraded(migrations: readonly Migration[], state: StoredState): StoredState {
  return migrations.reduce((old, migration) => migration.upgrade(old), state);
}
