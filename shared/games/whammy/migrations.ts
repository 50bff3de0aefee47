import { RESTING_IN_2, type Migration } from '../../engine/migration';

/** The referee's state, for old shows that were saved without it. */
const REFEREE_IN_1 = {
  options: {
    computers: [false, false, false],
    skill: 'fair',
    questions: 5,
    level: 0,
    roundOneCounts: false,
    key: 'carries',
    bankQuestion: true,
    doubleCountsTwo: false,
    cleanStart: false,
    addedWhammies: 4,
    addingPasses: 4,
    target: null,
    doublePlay: false,
    roundOneDoubles: false,
    bonus: 'none',
    giveBack: false,
    spinBoard: false,
  },
  referee: {
    seat: 1,
    passes: 0,
    play: null,
    unbroken: false,
    asking: null,
    questionsDone: 0,
    bonus: null,
    nobodyWon: false,
    news: '',
    order: [1, 2, 3],
    drawn: [],
    rightBuzzes: [0, 0, 0],
    roundTwoSpins: [0, 0, 0],
    doublesPlayed: [],
  },
  questionBank: null,
};

const toVersion2: Migration<{ display?: object }> = {
  complete: (state) => ({ ...REFEREE_IN_1, ...state, display: { odds: false, ...state.display } }),
  upgrade: (state) => ({ ...state, live: { ...RESTING_IN_2, spin: null, dwell: null, buzzedAt: null } }),
};

export const MIGRATIONS = [toVersion2];
