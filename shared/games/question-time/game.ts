import { defineGame } from '../../engine/game';
import { formatNumber } from '../../kit/money';
import { placed } from '../../kit/results';
import { COMMANDS } from './commands';
import { FILES } from './files';
import { MIGRATIONS } from './migrations';
import { createState } from './rules/create';
import { RECORD_TABLE } from './rules/numbers';
import { TIMING } from './rules/play';
import { SOUNDTRACK } from './sounds';
import { MODES, optionsSchema, stateSchema } from './state';
import { stepOf } from './step';
import { audienceView, hostView, seatsOf } from './views';
import { say } from './words';

export const questionTime = defineGame({
  id: 'question-time',
  title: 'Question Time',
  blurb: 'One contestant races the clock for thirty stars, before the arrow reaches the top.',
  modes: MODES,
  schema: stateSchema,
  create: createState,
  commands: COMMANDS,
  step: stepOf,
  outcome({ phase, players }) {
    if (phase !== 'over') return null;
    const [{ score }] = players;
    const records =
      score > 0 ? [{ table: RECORD_TABLE, player: 1, merit: score, text: formatNumber(score) }] : [];
    return { placings: placed(players), records };
  },
  audienceView,
  hostView,
  seats: seatsOf,
  ...TIMING,
  meanings: { 'bonus.won': 'answer.right', 'arrow.leapt': 'answer.wrong' },
  soundtrack: SOUNDTRACK,
  words: say.catalogue,
  art: { colors: { set: '#0080d6', neon: '#12d6dc' } },
  options: { schema: optionsSchema },
  migrations: MIGRATIONS,
  files: FILES,
});

export type QuestionTimeGame = typeof questionTime;
