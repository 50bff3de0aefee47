import type { QuestionTimeGame } from '@shared/games/question-time/game';
import type { Options } from '@shared/games/question-time/rules/numbers';
import type { GameConsole } from '../../../console/game-console';
import { Details } from './Details';
import { RuleFields } from './RuleFields';

export const CONSOLE: GameConsole<QuestionTimeGame, Options> = {
  tools: ['code', 'instructions', 'records'],
  hasSecrets: true,
  Details,
  rules: { Fields: RuleFields },
};
