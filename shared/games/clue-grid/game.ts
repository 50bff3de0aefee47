import { defineGame, type NewGame } from '../../engine/game';
import { atRest } from '../../kit/clock';
import { COMMANDS } from './commands';
import { CROWD } from './crowd';
import { FILES } from './files';
import { outcomeOf, TIMING } from './rules/play';
import { stakesFor } from './rules/stakes';
import { SOUNDTRACK } from './sounds';
import { clueIn, type GridState, MODES, optionsSchema, stateSchema } from './state';
import { stepOf } from './step';
import { audienceView, hostView, seatsOf } from './views';
import { say } from './words';

export const clueGrid = defineGame({
  id: 'clue-grid',
  title: 'Clue Grid',
  blurb: 'Pick a category and a value, and be first on the buzzer. With wagers and a final, for two to six.',
  modes: MODES,
  schema: stateSchema,
  create: ({ names, options, filesFrom }: NewGame<GridState>): GridState => ({
    mode: 'standard',
    players: names.map((name) => ({ name, score: 0 })),
    options,
    questionBank: filesFrom?.questionBank ?? null,
    boards: [],
    finalClue: null,
    tieClue: null,
    phase: 'ready',
    board: 0,
    isTimeUp: false,
    control: 1,
    asked: [],
    answerer: null,
    contenders: [],
    stake: null,
    ruling: null,
    finalists: [],
    showing: 0,
    tieWinner: null,
    clockMs: 0,
    live: { ...atRest(), category: null, instructions: false },
  }),
  commands: COMMANDS,
  step: stepOf,
  outcome: outcomeOf,
  audienceView,
  hostView,
  seats: seatsOf,
  crowd: CROWD,
  ...TIMING,
  soundtrack: SOUNDTRACK,
  words: say.catalogue,
  art: { colors: { set: '#3b2aa8', pop: '#e8590c', neon: '#ffb454' } },
  options: { schema: optionsSchema },
  files: FILES,
  typing: {
    suggest(state, _questions, random, player) {
      if (state.phase === 'writing') return (random(3) > 0 && clueIn(state).answers[0]) || '?';
      const { least, most } = stakesFor(state, player);
      return String(least + random(most - least + 1));
    },
  },
});

export type ClueGridGame = typeof clueGrid;
