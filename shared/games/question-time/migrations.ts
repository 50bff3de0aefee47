import { RESTING_IN_2, type Migration } from '../../engine/migration';

type Version1 = { name?: string; score?: number; msLeft?: number; options?: { seconds: number } };

/** The contestant takes a seat, and the clock counts the time used instead of the time left. */
const toVersion2: Migration<Version1> = {
  upgrade: ({ name = 'Player 1', score = 0, msLeft = 0, ...state }) => ({
    ...state,
    mode: 'solo',
    players: [{ name, score }],
    clockMs: msLeft > 0 ? Math.max(0, (state.options?.seconds ?? 0) * 1000 - msLeft) : 0,
    live: RESTING_IN_2,
  }),
};

export const MIGRATIONS = [toVersion2];
