import { defineGame } from '../../engine/game';
import { placed } from '../../kit/results';
import { COMMANDS } from './commands';
import { FILES } from './files';
import { MIGRATIONS } from './migrations';
import { MODE_TITLES, MODES, SCORE_FORMATS } from './rules/constants';
import { createState, readWords } from './rules/create';
import { CLOCK, scoresOf } from './rules/timed';
import { championOf, nextLeg, stopWheel } from './rules/tournament';
import { plausibleWord } from './rules/word';
import { SOUNDTRACK } from './sounds';
import { optionsSchema, stateSchema } from './state';
import { stepOf } from './step';
import { audienceView, hostView, seatsOf } from './views';
import { say } from './words';

export const jottomania = defineGame({
  id: 'jottomania',
  title: 'Jottomania',
  blurb: 'Find the five-letter word from counts alone: solo against the clock, or two to six at the wheel.',
  modes: MODES,
  schema: stateSchema,
  create: createState,
  commands: COMMANDS,
  step: stepOf,
  outcome(state) {
    // The bonus round only adds to the winner's money, so the game counts even if that is never played.
    const isDecided = state.bonus || (state.phase === 'round-over' && championOf(state) !== undefined);
    if (state.phase !== 'over' && !isDecided) return null;
    const placings = placed(scoresOf(state));
    const records = placings
      .map((placing, index) => ({ ...placing, player: index + 1 }))
      .filter(({ place, score }) => place === 1 && score > 0)
      .map(({ player, score }) => ({
        table: MODE_TITLES[state.mode],
        player,
        merit: score,
        text: SCORE_FORMATS[state.mode](score),
      }));
    return { placings, records };
  },
  audienceView,
  hostView,
  seats: seatsOf,
  clock: CLOCK,
  timers: { wheel: stopWheel, leg: nextLeg },
  meanings: {
    'wheel.stopped': 'spin.stopped',
    'round.won': 'answer.right',
    'clock.ran-out': 'time.up',
    'bonus.lost': 'game.won',
  },
  soundtrack: SOUNDTRACK,
  words: say.catalogue,
  art: { colors: { set: '#0a64b0', neon: '#00c8d2' } },
  options: { schema: optionsSchema },
  migrations: MIGRATIONS,
  files: FILES,
  typing: {
    commandLine: { help: 'alone or joined: S silent, M monochrome, C colour.', read: readWords },
    spells: true,
    suggest: plausibleWord,
  },
});

export type JottoGame = typeof jottomania;
