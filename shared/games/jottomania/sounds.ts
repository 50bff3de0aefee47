import { soundtrackOf } from '../../engine/sounds';
import type { JottoEvent } from './events';

const OF_WEDGE = { 'Extra Spin': 'prize', Bankrupt: 'jotto-bankrupt', 'Lose a Turn': 'wrong' } as const;

export const SOUNDTRACK = soundtrackOf<JottoEvent>()(
  {
    'jotto-wheel': { title: 'Wheel of Jotto', channel: 'effects' },
    'jotto-letter': { title: 'Letter typed', channel: 'effects' },
    'jotto-clue': { title: 'Letters in common', channel: 'effects' },
    'jotto-bankrupt': { title: 'Bankrupt', channel: 'effects' },
    'jotto-hurry': { title: 'Hurry-up', channel: 'effects' },
  },
  {
    'letter.typed': 'jotto-letter',
    'word.dealt': 'jotto-clue',
    'clock.started': 'jotto-hurry',
    'spin.started': 'jotto-wheel',
    'round.won': 'big-win',
    'bonus.started': 'big-win',
    'word.lost': 'times-up',
    'word.guessed': ({ count }) => (count === 0 ? 'wrong' : 'jotto-clue'),
    'wheel.stopped': ({ wedge, hurry }) => {
      if (typeof wedge === 'number') return hurry ? 'jotto-hurry' : 'cash';
      return hurry ? [] : OF_WEDGE[wedge];
    },
  },
);
