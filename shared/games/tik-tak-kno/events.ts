import type { RuleContext } from '../../engine/context';

export type TikTakKnoEvent = {
  type:
    'highlight.moved' | 'categories.dealt' | 'question.shown' | 'line.made' | 'master.scored' | 'master.won';
};

export type TikTakKnoContext = RuleContext<TikTakKnoEvent>;
