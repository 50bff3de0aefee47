import { say } from './words';
import { defineGame } from '../../engine/game';
import { COMMANDS } from './commands';
import { MIGRATIONS } from './migrations';
import { createState } from './rules/create';
import { MODES } from './rules/options';
import { outcomeOf } from './rules/progress';
import { settle } from './rules/turn';
import { SOUNDTRACK } from './sounds';
import { optionsSchema, stateSchema } from './state';
import { stepOf } from './step';
import { audienceView, seatsOf } from './views';

export const dontGoToJail = defineGame({
  id: 'dont-go-to-jail',
  title: "Don't Go To Jail",
  blurb: 'One or two players roll for sets of property, and bank before the dice spell GO TO JAIL.',
  modes: MODES,
  schema: stateSchema,
  create: createState,
  commands: COMMANDS,
  step: stepOf,
  outcome: outcomeOf,
  audienceView,
  seats: seatsOf,
  timers: { settle },
  soundtrack: SOUNDTRACK,
  words: say.catalogue,
  art: { colors: { set: '#1646b4' } },
  options: { schema: optionsSchema, upcoming: ({ options, nextOptions }) => nextOptions ?? options },
  migrations: MIGRATIONS,
});

export type JailGame = typeof dontGoToJail;
