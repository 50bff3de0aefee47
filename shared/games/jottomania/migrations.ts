import { RESTING_IN_2, type Migration } from '../../engine/migration';

const toVersion2: Migration<{ elapsedMs?: number }> = {
  upgrade: ({ elapsedMs = 0, ...state }) => ({
    ...state,
    clockMs: elapsedMs,
    live: { ...RESTING_IN_2, typed: '' },
  }),
};

export const MIGRATIONS = [toVersion2];
