import type { JailGame } from '@shared/games/dont-go-to-jail/game';
import type { Options } from '@shared/games/dont-go-to-jail/rules/options';
import type { GameConsole } from '../../../console/game-console';
import { Details } from './Details';
import { RuleFields } from './RuleFields';

export const CONSOLE: GameConsole<JailGame, Options> = {
  tools: ['instructions.toggle', 'records.toggle', 'records.previous', 'records.next'],
  Details,
  rules: { Fields: RuleFields },
};
