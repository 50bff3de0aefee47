import { soundtrackOf } from '../../engine/sounds';
import type { SurveyEvent } from './events';

export const SOUNDTRACK = soundtrackOf<SurveyEvent>()(
  {
    'survey-round': { title: 'A survey goes up', channel: 'effects' },
    'survey-found': { title: 'An answer turns over', channel: 'effects' },
    'survey-strike': { title: 'A strike', channel: 'effects' },
    thinking: { title: 'Thinking time', channel: 'music' },
  },
  {
    'round.started': 'survey-round',
    'answer.found': 'survey-found',
    'answer.turned': 'survey-found',
    'answer.missed': 'survey-strike',
    'answer.blank': 'wrong',
    'answer.repeated': 'wrong',
    'answer.taken': 'tick',
    'pot.won': [{ name: 'cash', after: 500 }],
    'prize.won': [{ name: 'big-win', after: 500 }],
  },
);
