import { soundtrackOf } from '../../engine/sounds';
import type { TikTakKnoEvent } from './events';

/** A pause that lets the sound of the ruling or the line finish first. */
const PAUSE_MS = 900;

export const SOUNDTRACK = soundtrackOf<TikTakKnoEvent>()(
  {
    'grid-move': { title: 'Highlight moves', channel: 'effects' },
    'grid-pick': { title: 'Square picked', channel: 'effects' },
    'grid-shuffle': { title: 'New categories', channel: 'effects' },
    'grid-line': { title: 'Three in a row', channel: 'effects' },
    'master-laugh': { title: 'The Master laughs', channel: 'effects' },
  },
  {
    'highlight.moved': 'grid-move',
    'categories.dealt': 'grid-shuffle',
    'question.shown': 'grid-pick',
    'line.made': 'grid-line',
    'master.scored': [{ name: 'master-laugh', after: PAUSE_MS }],
    'master.won': [{ name: 'master-laugh', after: PAUSE_MS }],
    'game.won': [{ name: 'fanfare', after: PAUSE_MS }],
  },
);
