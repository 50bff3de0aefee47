import type { GameConsole } from '../../../console/game-console';
import { jailHost } from '../view';
import { Desk } from './Desk';
import { Live } from './Live';
import { NewShow } from './NewShow';

export const JAIL_CONSOLE: GameConsole = {
  Live,
  Controls: Desk,
  Card: Desk,
  advice: () => jailHost().help,
  editors: {},
  panels: { 'new-show': { title: 'New show', Body: NewShow } },
};
