import type { Game } from '../../engine/game';
import { writeItems } from '../../formats/sheet';
import { loadSingleFile } from '../../formats/single-file';
import { asBankEntries, wordsOf } from '../../formats/word-bank';
import { WORDS_FORMAT } from '../../formats/words';
import { plural } from '../../kit/money';
import { bankOf } from '../../kit/quiz';
import { placed } from '../../kit/results';
import { COMMANDS } from './commands';
import { MODE_TITLES, MODES, SCORE_FORMATS } from './rules/constants';
import { createState, readWords } from './rules/create';
import { seatsOf } from './rules/seats';
import { clockDue, noteTime, scoresOf, tickClock } from './rules/timed';
import { tickWheel } from './rules/tournament';
import { SOUNDTRACK } from './sounds';
import { isTimed, optionsSchema, RESTING, stateSchema, type JottoState } from './state';
import { audienceView, hostView } from './views';

const FORMATS = [WORDS_FORMAT];
const PACKED_WORDS = 'PACK-JOTTO.DAT';

export const jottomania: Game<JottoState> = {
  id: 'jottomania',
  title: 'Jottomania',
  blurb: 'Find the five-letter word from counts alone: solo against the clock, or two to six at the wheel.',
  modes: MODES,
  commands: COMMANDS,
  soundtrack: SOUNDTRACK,
  spells: true,
  readWords,
  create: createState,
  stateSchema,
  resting: RESTING,
  modeOf: ({ mode }) => mode,
  scores: scoresOf,
  outcome(state) {
    if (state.phase !== 'over') return null;
    const placings = placed(scoresOf(state));
    const records = placings
      .filter(({ place, score }) => place === 1 && score > 0)
      .map(({ name, score }) => ({
        table: MODE_TITLES[state.mode],
        name,
        merit: score,
        text: SCORE_FORMATS[state.mode](score),
      }));
    return { placings, records };
  },
  situation: (state) => (state.phase === 'guess' && isTimed(state) ? 'timed' : state.phase),

  pause: 'clock.pause',
  isRunning: ({ live }) => live.spinEndsAt !== null || live.clock !== null,
  nextDue: (state) => state.live.spinEndsAt ?? clockDue(state),
  tick(state, context) {
    tickWheel(state, context);
    tickClock(state, context);
  },
  noteTime,

  audienceView,
  hostView,
  seats: seatsOf,
  pictures: {},

  formats: FORMATS,
  loadFile: (path, library, options) =>
    loadSingleFile(path, library, FORMATS, options, ({ name, items }) => {
      const bank = bankOf(asBankEntries(items as string[]));
      return {
        banks: [bank],
        call: { id: 'words.use', args: { list: { id: bank.id, name, count: items.length } } },
      };
    }),
  pack: ({ list, options }, questions) => ({
    files: { [PACKED_WORDS]: writeItems(WORDS_FORMAT.sheet, wordsOf(questions.allIn(list))) },
    load: [PACKED_WORDS],
    options,
  }),
  options: { schema: optionsSchema, callToSet: (options) => ({ id: 'options.set', args: { options } }) },
  filesInUse: ({ list }) => [list.name],
  shortages({ mode, list, options }, questions) {
    const { length } = wordsOf(questions.allIn(list));
    const needed = mode === 'solo' ? 1 : options.rounds + 1;
    return length < needed
      ? [`${list.name} has ${plural(length, 'word')} and a game takes ${needed}, so some will repeat.`]
      : [];
  },
};
