import type { RuleContext } from '../../engine/context';

export type QuestionTimeEvent =
  | { type: 'question.shown'; bonus: boolean }
  | { type: 'bonus.won' | 'arrow.leapt' | 'code.accepted' | 'round.won' | 'game.lost' };

export type QuestionTimeContext = RuleContext<QuestionTimeEvent>;
