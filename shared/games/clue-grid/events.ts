import type { RuleContext } from '../../engine/context';

export type GridEvent = {
  type:
    | 'category.named'
    | 'clue.picked'
    | 'wager.found'
    | 'buzzers.armed'
    | 'question.shown'
    | 'final.started'
    | 'answer.shown';
};

export type GridContext = RuleContext<GridEvent>;
