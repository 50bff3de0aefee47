import { defineGame, type NewGame } from '../../engine/game';
import { atRest, keepKeysWaiting } from '../../kit/clock';
import { COMMANDS } from './commands';
import { CROWD } from './crowd';
import { FILES } from './files';

import { hostView } from './host-view';
import { MIGRATIONS } from './migrations';
import { closeByItself, closeQuestion, SETTLING_MS } from './rules/asking';
import { goOn, pauseOf } from './rules/play';
import { SOUNDTRACK } from './sounds';
import { limitMsOf, MODES, optionsSchema, type QuizState, stateSchema } from './state';
import { stepOf } from './step';
import { audienceView } from './views';
import { say } from './words';

export const crowdQuiz = defineGame({
  id: 'crowd-quiz',
  title: 'Crowd Quiz',
  blurb: 'A quiz for the whole room, from a few questions on phones to a pub quiz with rounds.',
  modes: MODES,
  schema: stateSchema,
  create: ({ options, filesFrom }: NewGame<QuizState>): QuizState => ({
    mode: 'crowd',
    players: [],
    options,
    questionBank: filesFrom?.questionBank ?? null,
    rounds: filesFrom?.rounds ?? [],
    script: filesFrom?.script ?? [],
    tieBreaks: filesFrom?.tieBreaks ?? [],
    phase: 'lobby',
    asked: [],
    at: 0,
    total: 0,
    round: 0,
    tabled: 0,
    hidden: 0,
    jokers: [],
    paper: [],
    clockMs: 0,
    live: atRest(),
  }),
  commands: COMMANDS,
  step: stepOf,
  outcome: ({ phase }) => (phase === 'over' ? { placings: [] } : null),
  audienceView,
  hostView,
  crowd: CROWD,
  migrations: MIGRATIONS,
  auto: { delayMs: pauseOf, take: goOn },
  clock: {
    limitMs: limitMsOf,
    warnSeconds: 5,
    timeUp(state, context) {
      context.emit({ type: 'time.up' });
      closeQuestion(state, context);
      keepKeysWaiting(state, SETTLING_MS, context);
    },
  },
  timers: { reveal: closeByItself },
  meanings: { 'answer.revealed': 'answer.right', 'quiz.ended': 'game.won' },
  soundtrack: SOUNDTRACK,
  words: say.catalogue,
  options: { schema: optionsSchema },
  files: FILES,
});

export type CrowdQuizGame = typeof crowdQuiz;
