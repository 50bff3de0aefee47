import type { GameConsole } from '../../../console/game-console';
import { Controls, Live } from './Controls';
import { NewShow } from './NewShow';
import { currentStep } from './step';

export const QUESTION_TIME_CONSOLE: GameConsole = {
  Live,
  Controls,
  Card: Controls,
  advice: () => currentStep().help,
  editors: {},
  panels: { 'new-show': { title: 'New show', Body: NewShow } },
};
