import type { JottoGame } from '@shared/games/jottomania/game';
import type { Options } from '@shared/games/jottomania/rules/constants';
import type { GameConsole } from '../../../console/game-console';
import { Details } from './Details';
import { RuleFields } from './RuleFields';

export const CONSOLE: GameConsole<JottoGame, Options> = {
  tools: ['ruling.solved'],
  hasSecrets: true,
  Details,
  rules: { Fields: RuleFields },
};
