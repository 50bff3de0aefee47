import type { Game } from '../../engine/game';
import { SHIPPED_QUESTIONS } from '../../formats/questions';
import { plural } from '../../kit/money';
import type { QuestionPool } from '../../kit/quiz';
import { COMMANDS } from './commands';
import { FORMATS, loadFile, packOf } from './files/load';
import { DEFAULTS_FILE } from './files/settings';
import { createState } from './rules/create';
import { categoriesIn } from './rules/questions';
import { outcomeOf } from './rules/result';
import { countSecond, nextSecondAt, readClock } from './rules/rulings';
import { seatsOf } from './rules/seats';
import { masterPicks } from './rules/turns';
import { SOUNDTRACK } from './sounds';
import { MODES, optionsSchema, RESTING, situationOf, stateSchema, type TikTakKnoState } from './state';
import { audienceView, hostView } from './views';

const OUTER_SQUARES = 8;
/** Against the Master every question takes a square. Two players can miss. */
const QUESTIONS_NEEDED = { master: 9, 'two-player': 18 };

const nextDue = (state: TikTakKnoState): number | undefined =>
  state.live.masterPicksAt ?? nextSecondAt(state);

function shortages({ mode, questionBank }: TikTakKnoState, questions: QuestionPool): string[] {
  const left = questions.unaskedIn(questionBank);
  const categories = categoriesIn(questions.allIn(questionBank)).length;
  const needed = QUESTIONS_NEEDED[mode];
  return [
    left < needed &&
      `Too few questions: ${plural(left, 'question')} not yet asked, and a game can use ${needed}.`,
    categories < OUTER_SQUARES &&
      `The bank has fewer than ${OUTER_SQUARES} categories, so squares will share them.`,
  ].filter((text) => text !== false);
}

export const tikTakKno: Game<TikTakKnoState> = {
  id: 'tik-tak-kno',
  title: 'Tik-Tak-Kno',
  blurb: 'Noughts and crosses where each square takes a right answer. For two, or one against the Master.',
  modes: MODES,
  commands: COMMANDS,
  soundtrack: SOUNDTRACK,
  create: createState,
  stateSchema,
  resting: RESTING,
  modeOf: ({ mode }) => mode,
  scores: ({ players }) => players.map(({ name, score }) => ({ name, score })),
  outcome: outcomeOf,
  situation: situationOf,

  pause: 'clock.stop',
  isRunning: ({ live }) => live.clockFrom !== null,
  nextDue,
  tick(state, context) {
    if (context.now < (nextDue(state) ?? Infinity)) return;
    if (state.live.masterPicksAt === null) countSecond(state, context);
    else masterPicks(state, context);
  },
  noteTime: (state, { now }) => void readClock(state, now),

  audienceView,
  hostView,
  seats: seatsOf,
  pictures: {},

  formats: FORMATS,
  defaultsFile: DEFAULTS_FILE,
  loadFile,
  pack: packOf,
  options: { schema: optionsSchema, callToSet: (options) => ({ id: 'options.set', args: { options } }) },
  filesInUse: ({ script, questionBank }) => [script.name, questionBank?.name ?? SHIPPED_QUESTIONS],
  shortages,
};
