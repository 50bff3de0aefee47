import { RESTING_IN_2, type Migration } from '../../engine/migration';

const toVersion2: Migration = {
  upgrade: (state) => ({ ...state, live: { ...RESTING_IN_2, overlay: null } }),
};

export const MIGRATIONS = [toVersion2];
