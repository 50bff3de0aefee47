import { defineGame, type NewGame } from '../../engine/game';
import { atRest } from '../../kit/clock';
import { placed } from '../../kit/results';
import { COMMANDS } from './commands';
import { FILES } from './files';
import { SHIPPED_SURVEYS } from './rules/deal';
import { hasWonPrize, limitMsOf } from './rules/fast';
import { SOUNDTRACK } from './sounds';
import { MODES, optionsSchema, stateSchema, type SurveyState } from './state';
import { stepOf } from './step';
import { audienceView, hostView, seatsOf } from './views';
import { say } from './words';

export const topAnswers = defineGame({
  id: 'top-answers',
  title: 'Top Answers',
  blurb: 'Two teams guess the most popular answers, from a file or from a survey of the room.',
  modes: MODES,
  schema: stateSchema,
  create: ({ names, options, filesFrom }: NewGame<SurveyState>): SurveyState => ({
    mode: 'teams',
    players: names.map((name) => ({ name, score: 0 })),
    options,
    bank: filesFrom?.bank ?? SHIPPED_SURVEYS,
    drawn: [],
    canvass: [],
    surveys: [],
    phase: 'ready',
    round: 0,
    isTieBreak: false,
    found: [],
    turnedOver: [],
    faceOff: { first: 1, answers: [] },
    turn: null,
    strikes: 0,
    pot: 0,
    taker: null,
    isStolen: false,
    fast: null,
    clockMs: 0,
    live: { ...atRest(), instructions: false },
  }),
  commands: COMMANDS,
  step: stepOf,
  outcome: ({ phase, players }) => (phase === 'over' ? { placings: placed(players) } : null),
  audienceView,
  hostView,
  seats: seatsOf,
  crowd: {
    ahead: (options) => (optionsSchema.safeParse(options).data?.askRoom ? { id: 'room.ask' } : undefined),
  },
  clock: {
    limitMs: limitMsOf,
    warnSeconds: 5,
    timeUp: (_state, context) => context.emit({ type: 'time.up' }),
  },
  meanings: { 'answer.found': 'answer.right', 'answer.missed': 'answer.wrong' },
  soundtrack: SOUNDTRACK,
  words: say.catalogue,
  art: { colors: { set: '#a3127f', pop: '#00b5a5', neon: '#5ff2dc' } },
  prizes: {
    heldBy: (state, team) =>
      state.options.prize && team === state.fast?.team && hasWonPrize(state)
        ? [{ name: state.options.prize, value: 0 }]
        : [],
  },
  options: { schema: optionsSchema },
  files: FILES,
});

export type TopAnswersGame = typeof topAnswers;
