import type { GameConsole } from '../../../console/game-console';
import { jailHost } from '../view';
import { Controls } from './Controls';
import { Live } from './Live';
import { NewShow } from './NewShow';

export const JAIL_CONSOLE: GameConsole = {
  Live,
  Controls: Controls,
  Card: Controls,
  advice: () => jailHost().help,
  editors: {},
  panels: { 'new-show': { title: 'New show', Body: NewShow } },
};
