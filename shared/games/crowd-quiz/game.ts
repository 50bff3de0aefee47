import { defineGame, type NewGame } from '../../engine/game';
import { atRest, keepKeysWaiting } from '../../kit/clock';
import { placed } from '../../kit/results';
import { COMMANDS } from './commands';
import { FILES } from './files';
import { closeQuestion, revealByItself, SETTLING_MS } from './rules/play';
import { SOUNDTRACK } from './sounds';
import { limitMsOf, MODES, optionsSchema, type QuizState, stateSchema } from './state';
import { stepOf } from './step';
import { audienceView } from './views';
import { say } from './words';

export const crowdQuiz = defineGame({
  id: 'crowd-quiz',
  title: 'Crowd Quiz',
  blurb: 'A round of questions for the whole room, on their own phones.',
  modes: MODES,
  schema: stateSchema,
  create: ({ options, filesFrom }: NewGame<QuizState>): QuizState => ({
    mode: 'crowd',
    players: [],
    options,
    questionBank: filesFrom?.questionBank ?? null,
    phase: 'lobby',
    drawn: [],
    total: 0,
    card: null,
    clockMs: 0,
    live: atRest(),
  }),
  commands: COMMANDS,
  step: stepOf,
  outcome: ({ phase }, crowd = []) => (phase === 'over' ? { placings: placed(crowd) } : null),
  audienceView,
  clock: {
    limitMs: limitMsOf,
    warnSeconds: 5,
    timeUp(state, context) {
      context.emit({ type: 'time.up' });
      closeQuestion(state, context);
      keepKeysWaiting(state, SETTLING_MS, context);
    },
  },
  timers: { reveal: revealByItself },
  meanings: { 'answer.revealed': 'answer.right', 'quiz.ended': 'game.won' },
  soundtrack: SOUNDTRACK,
  words: say.catalogue,
  options: { schema: optionsSchema },
  files: FILES,
});

export type CrowdQuizGame = typeof crowdQuiz;
