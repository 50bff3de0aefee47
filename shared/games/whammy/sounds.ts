import { soundtrackOf } from '../../engine/sounds';
import type { WhammyEvent } from './events';

const BIG_WIN = 2500;

const OF_KIND = {
  cash: ['cash'],
  custom: ['cash'],
  spins: ['cash'],
  move: [],
  key: ['key'],
  whammy: ['whammy'],
  'double-whammy': ['double-whammy'],
  prize: ['prize'],
  'pick-a-prize': ['prize'],
  'big-bank': ['big-win'],
} as const;

export const SOUNDTRACK = soundtrackOf<WhammyEvent>()(
  {
    spin: { title: 'Spin music', channel: 'music' },
    stop: { title: 'Stop', channel: 'effects' },
    whammy: { title: 'Whammy', channel: 'effects' },
    'double-whammy': { title: 'Double Whammy', channel: 'effects' },
    routine: { title: 'Whammy routine', channel: 'effects' },
    'pop-up': { title: 'Whammy pops up', channel: 'effects' },
    freeze: { title: 'Freeze', channel: 'effects' },
    pass: { title: 'Pass', channel: 'effects' },
    'bank-deposit': { title: 'Bank deposit', channel: 'effects' },
    'bank-win': { title: 'Bank win', channel: 'effects' },
    key: { title: 'Key half', channel: 'effects' },
  },
  {
    'slide.hit': ({ kind, value }) => [
      'stop',
      ...(kind === 'cash' && value >= BIG_WIN ? ['big-win' as const] : OF_KIND[kind]),
    ],
    whammy: 'routine',
    'whammy.planted': 'pop-up',
    'marker.added': 'pop-up',
    'marker.lost': 'right',
    'bank.deposited': 'bank-deposit',
    'bank.won': 'bank-win',
    'player.frozen': 'freeze',
    'spins.passed': 'pass',
    'key.given': 'key',
    'cash.taken': 'cash',
    'car.won': 'big-win',
    'round.started': 'big-win',
    'bonus.started': 'big-win',
    'bonus.kept': 'big-win',
    'pointer.moved': 'tick',
    'question.shown': 'tick',
    'reply.given': 'tick',
    'clock.started': 'tick',
    'game.lost': 'times-up',
  },
);
