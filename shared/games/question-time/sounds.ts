import { soundtrackOf } from '../../engine/sounds';
import type { QuestionTimeEvent } from './events';

export const SOUNDTRACK = soundtrackOf<QuestionTimeEvent>()(
  {
    'question-up': { title: 'A question appears', channel: 'effects' },
    'bonus-question': { title: 'BONUS question', channel: 'effects' },
    'bonus-stars': { title: 'BONUS stars', channel: 'effects' },
    'arrow-leap': { title: 'The arrow leaps', channel: 'effects' },
    'arrow-top': { title: 'The arrow reaches the top', channel: 'effects' },
  },
  {
    'question.shown': ({ bonus }) => (bonus ? 'bonus-question' : 'question-up'),
    'bonus.won': 'bonus-stars',
    'arrow.leapt': 'arrow-leap',
    'code.accepted': 'right',
    'round.won': 'big-win',
    'game.lost': 'arrow-top',
  },
);
