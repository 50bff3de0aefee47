import { soundtrackOf } from '../../engine/sounds';
import type { JailEvent } from './events';

const BIG_ROUND = 3000;

export const SOUNDTRACK = soundtrackOf<JailEvent>()(
  {
    'dice-roll': { title: 'Dice roll', channel: 'effects' },
    'dice-hold': { title: 'Die held', channel: 'effects' },
    'dice-set': { title: 'Set complete', channel: 'effects' },
    'dice-wild': { title: 'Wild held', channel: 'effects' },
    'dice-word': { title: 'GO, TO or JAIL comes up', channel: 'effects' },
    'dice-jail': { title: 'Jail', channel: 'effects' },
  },
  {
    'dice.rolled': 'dice-roll',
    'word.rolled': 'dice-word',
    'die.held': 'dice-hold',
    'wild.held': 'dice-wild',
    'set.completed': 'dice-set',
    'player.jailed': 'dice-jail',
    'round.banked': ({ points }) => (points >= BIG_ROUND ? 'big-win' : points > 0 ? 'cash' : 'wrong'),
    'game.won': [{ name: 'fanfare', after: 1200 }],
  },
);
