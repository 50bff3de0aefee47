import { defineGame } from '../../engine/game';
import { placed } from '../../kit/results';
import { COMMANDS } from './commands';
import { FILES } from './files';
import { MIGRATIONS } from './migrations';
import { createState } from './rules/create';
import { hostView } from './rules/host-view';
import { PRIZES } from './rules/prizes';
import { optionsSchema, type Options } from './rules/referee/options';
import { seatsOf } from './rules/seats';
import { TIMING } from './rules/timing';
import { SIMULATION } from './simulation';
import { SOUNDTRACK } from './sounds';
import { MODES, stateSchema } from './state';
import { stepOf } from './step';
import { audienceView } from './views';
import { say } from './words';

export const whammy = defineGame({
  id: 'whammy',
  title: 'WHAMMY!',
  blurb: 'Two to six players spin the big board for cash and prizes, and dodge the whammy.',
  modes: MODES,
  schema: stateSchema,
  create: createState,
  commands: COMMANDS,
  step: stepOf,
  outcome({ players, winners }) {
    const all = players.map(({ name, score, out }, index) => ({
      name,
      score,
      merit: winners.includes(index + 1) ? Infinity : out ? -1 : score,
    }));
    return winners.length > 0 ? { placings: placed(all, ({ merit }) => merit) } : null;
  },
  audienceView,
  hostView,
  seats: seatsOf,
  ...TIMING,
  soundtrack: SOUNDTRACK,
  words: say.catalogue,
  pictures: {
    'whammy-1': 'Whammy 1',
    'whammy-2': 'Whammy 2',
    'whammy-3': 'Whammy 3',
    'double-whammy': 'Double Whammy',
    'whammy-marker': 'Podium marker',
  },
  clips: { title: "the gremlin's routines", event: 'whammy', cue: 'routine' },
  prizes: PRIZES,
  options: {
    schema: optionsSchema.strict(),
    withComputers: (options: Options, empty) => ({
      ...options,
      computers: empty.map((isEmpty, index) => isEmpty || options.computers[index] === true),
    }),
  },
  hostKeeps: { field: 'tournament', title: 'The tournament board' },
  migrations: MIGRATIONS,
  files: FILES,
  simulation: SIMULATION,
});

export type WhammyGame = typeof whammy;
