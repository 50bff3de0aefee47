import type { Game } from '../../engine/game';
import { QUESTION_FORMATS } from '../../formats/questions';
import { formatNumber } from '../../kit/money';
import { placed } from '../../kit/results';
import { COMMANDS } from './commands';
import { loadQuestions } from './files/load';
import { packOf } from './files/pack';
import { filesInUse, shortagesIn } from './files/readiness';
import { createState } from './rules/create';
import { RECORD_TABLE } from './rules/numbers';
import { nextDue, noteTime, tick } from './rules/play';
import { seatsOf } from './rules/seats';
import { SOUNDTRACK } from './sounds';
import { optionsSchema, RESTING, stateSchema, type QuestionTimeState } from './state';
import { audienceView, hostView } from './views';

export const questionTime: Game<QuestionTimeState> = {
  id: 'question-time',
  title: 'Question Time',
  blurb: 'One contestant races the clock for thirty stars, before the arrow reaches the top.',
  modes: ['solo'],
  commands: COMMANDS,
  soundtrack: SOUNDTRACK,
  create: createState,
  stateSchema,
  resting: RESTING,
  modeOf: () => 'solo',
  scores: ({ name, score }) => [{ name, score }],
  outcome({ phase, name, score }) {
    if (phase !== 'over') return null;
    const records = score > 0 ? [{ table: RECORD_TABLE, name, merit: score, text: formatNumber(score) }] : [];
    return { placings: placed([{ name, score }]), records };
  },
  situation: ({ phase }) => phase,

  pause: 'pause',
  isRunning: ({ live }) => live.clockEndsAt !== null,
  nextDue,
  tick,
  noteTime,

  audienceView,
  hostView,
  seats: seatsOf,

  pictures: {},

  formats: QUESTION_FORMATS,
  loadFile: loadQuestions,
  pack: packOf,
  options: { schema: optionsSchema, callToSet: (options) => ({ id: 'options.set', args: { options } }) },
  filesInUse,
  shortages: shortagesIn,
};
