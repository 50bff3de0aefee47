import type { CallsOf } from '../../engine/command';
import { CROWD_COMMANDS } from './crowd';
import { EVENING_COMMANDS } from './evening';
import { FILE_COMMANDS } from './files';
import { KEY_COMMANDS } from './keys';
import { LINK_COMMANDS } from './links';
import { ORDER_COMMANDS } from './order';
import { OUTPUT_COMMANDS } from './outputs';
import { OWN_SHOW_COMMANDS } from './own-show';
import { PEOPLE_COMMANDS } from './people';
import { QUESTION_COMMANDS } from './questions';
import { REMOTE_COMMANDS } from './remote';
import { SEASON_COMMANDS } from './season';
import { SHOW_COMMANDS } from './show';

/** The commands that every game has. */
export const APP_COMMANDS = [
  ...ORDER_COMMANDS,
  ...SHOW_COMMANDS,
  ...EVENING_COMMANDS,
  ...SEASON_COMMANDS,
  ...PEOPLE_COMMANDS,
  ...CROWD_COMMANDS,
  ...KEY_COMMANDS,
  ...OUTPUT_COMMANDS,
  ...REMOTE_COMMANDS,
  ...LINK_COMMANDS,
  ...FILE_COMMANDS,
  ...OWN_SHOW_COMMANDS,
  ...QUESTION_COMMANDS,
];

export type AppCall = CallsOf<typeof APP_COMMANDS>;
