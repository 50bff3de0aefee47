import { say } from './words';
import { defineGame } from '../../engine/game';
import { COMMANDS } from './commands';
import { FILES } from './files';
import { MIGRATIONS } from './migrations';
import { createState } from './rules/create';
import { outcomeOf } from './rules/result';
import { TIMING } from './rules/turns';
import { SOUNDTRACK } from './sounds';
import { MODES, optionsSchema, stateSchema } from './state';
import { stepOf } from './step';
import { audienceView, seatsOf } from './views';

export const tikTakKno = defineGame({
  id: 'tik-tak-kno',
  title: 'Tik-Tak-Kno',
  blurb: 'Noughts and crosses where each square takes a right answer. For two, or one against the Master.',
  modes: MODES,
  schema: stateSchema,
  create: createState,
  commands: COMMANDS,
  step: stepOf,
  outcome: outcomeOf,
  audienceView,
  seats: seatsOf,
  ...TIMING,
  soundtrack: SOUNDTRACK,
  words: say.catalogue,
  art: { colors: { set: '#00a89c', neon: '#19e6c3', pop: '#9a3cf0' } },
  options: { schema: optionsSchema },
  migrations: MIGRATIONS,
  files: FILES,
});

export type TikTakKnoGame = typeof tikTakKno;
