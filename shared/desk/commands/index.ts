import type { CallsOf } from '../../engine/command';
import { CROWD_COMMANDS } from '../../evening/crowd/commands';
import { ORDER_COMMANDS } from '../../evening/order/commands';
import { PEOPLE_COMMANDS } from '../../evening/people/commands';
import { PLAN_COMMANDS } from '../../evening/plan/commands';
import { EVENING_COMMANDS } from '../../evening/evenings/commands';
import { PLAY_COMMANDS } from '../../evening/play/commands';
import { TABLE_COMMANDS } from '../../evening/tables/commands';
import { FILE_COMMANDS } from './files';
import { KEY_COMMANDS } from './keys';
import { OUTPUT_COMMANDS } from './outputs';
import { PRODUCTION_COMMANDS } from './production';
import { QUESTION_COMMANDS } from './questions';
import { REMOTE_COMMANDS } from './remote';
import { SHOW_COMMANDS } from './show';
import { STANDBY_COMMANDS } from './standby';

/** The commands that every game has. */
export const APP_COMMANDS = [
  ...ORDER_COMMANDS,
  ...SHOW_COMMANDS,
  ...PLAY_COMMANDS,
  ...EVENING_COMMANDS,
  ...TABLE_COMMANDS,
  ...PEOPLE_COMMANDS,
  ...CROWD_COMMANDS,
  ...KEY_COMMANDS,
  ...OUTPUT_COMMANDS,
  ...REMOTE_COMMANDS,
  ...STANDBY_COMMANDS,
  ...PRODUCTION_COMMANDS,
  ...FILE_COMMANDS,
  ...PLAN_COMMANDS,
  ...QUESTION_COMMANDS,
];

export type AppCall = CallsOf<typeof APP_COMMANDS>;
