import { RESTING_IN_2, type Migration } from '../../engine/migration';

/** Version 2 keeps the time used on the clock instead of on the question. */
const toVersion2: Migration<{ asked?: { usedMs: number } | null }> = {
  upgrade({ asked, ...state }) {
    const { usedMs = 0, ...question } = asked ?? {};
    return {
      ...state,
      asked: asked ? question : null,
      clockMs: usedMs,
      live: { ...RESTING_IN_2, instructions: false },
    };
  },
};

export const MIGRATIONS = [toVersion2];
