import { soundtrackOf } from '../../engine/sounds';
import type { GridEvent } from './events';

export const SOUNDTRACK = soundtrackOf<GridEvent>()(
  {
    'clue-board': { title: 'A board fills', channel: 'effects' },
    'clue-pick': { title: 'A clue opens', channel: 'effects' },
    'clue-wager': { title: 'A wager is found', channel: 'effects' },
    thinking: { title: 'Thinking time', channel: 'music' },
  },
  {
    'round.started': 'clue-board',
    'clue.picked': 'clue-pick',
    'question.shown': 'clue-pick',
    'answer.shown': 'clue-pick',
    'wager.found': 'clue-wager',
    'final.started': 'clue-wager',
  },
);
