import type { CallsOf } from '../../engine/command';
import { CROWD_COMMANDS } from '../../evening/crowd/commands';
import { EVENING_COMMANDS } from '../../evening/play/commands';
import { FILE_COMMANDS } from './files';
import { KEY_COMMANDS } from './keys';
import { LINK_COMMANDS } from './production';
import { ORDER_COMMANDS } from '../../evening/order/commands';
import { OUTPUT_COMMANDS } from './outputs';
import { OWN_SHOW_COMMANDS } from '../../evening/plan/commands';
import { PEOPLE_COMMANDS } from '../../evening/people/commands';
import { QUESTION_COMMANDS } from './questions';
import { REMOTE_COMMANDS } from './remote';
import { SEASON_COMMANDS } from '../../evening/tables/commands';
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
