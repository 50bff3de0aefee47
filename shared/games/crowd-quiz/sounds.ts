import { soundtrackOf } from '../../engine/sounds';
import type { QuizEvent } from './events';

export const SOUNDTRACK = soundtrackOf<QuizEvent>()(
  {},
  {
    'question.shown': 'prize',
    'time.up': [],
    'answer.revealed': 'right',
    'quiz.ended': 'fanfare',
    'round.announced': 'prize',
    'round.closed': [],
    'joker.played': [],
    'table.shown': 'right',
  },
);
