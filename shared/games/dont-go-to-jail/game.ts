import type { Game } from '../../engine/game';
import { reportOn } from '../../formats/files';
import { error } from '../../formats/problems';
import { COMMANDS } from './commands';
import { MODES } from './rules/options';
import { outcomeOf, situationOf } from './rules/progress';
import { seatsOf } from './rules/seats';
import { settle } from './rules/turn';
import { SOUNDTRACK } from './sounds';
import { createState, optionsSchema, RESTING, stateSchema, type JailState } from './state';
import { audienceView, hostView } from './views';

export const dontGoToJail: Game<JailState> = {
  id: 'dont-go-to-jail',
  title: "Don't Go To Jail",
  blurb: 'One or two players roll for sets of property, and bank before the dice spell GO TO JAIL.',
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

  // Tumbling dice are only a picture: undo takes back the roll itself.
  isRunning: () => false,
  nextDue: ({ live }) => live.settlesAt ?? undefined,
  tick: settle,

  audienceView,
  hostView,
  seats: seatsOf,
  pictures: {},

  formats: [],
  loadFile: (path) => ({
    reports: [
      reportOn(path, {
        kind: null,
        items: [],
        problems: [error(1, "Don't Go To Jail has no files to load.")],
      }),
    ],
  }),
  pack: ({ options, nextOptions }) => ({ files: {}, load: [], options: nextOptions ?? options }),
  options: { schema: optionsSchema, callToSet: (options) => ({ id: 'options.set', args: { options } }) },
  filesInUse: () => [],
  shortages: () => [],
};
