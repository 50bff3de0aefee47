import type { RuleContext } from '../../engine/context';

export type SurveyEvent =
  /** A miss in a face-off or a steal shows one cross, and is no strike. */
  | { type: 'answer.missed'; crosses: number }
  | {
      type:
        | 'answer.found'
        | 'answer.turned'
        | 'answer.repeated'
        | 'answer.taken'
        | 'answer.blank'
        | 'pot.won'
        | 'prize.won';
    };

export type SurveyContext = RuleContext<SurveyEvent>;
