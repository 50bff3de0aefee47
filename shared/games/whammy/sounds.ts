import { mapValues } from 'es-toolkit';
import { type Sound, type Soundtrack, soundtrackOf } from '../../engine/sounds';
import type { WhammyEvent } from './events';
import type { Era } from './rules/looks';
import type { ShowId } from './rules/shows';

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
  'add-a-one': ['big-win'],
  double: ['big-win'],
  'take-the-lead': ['big-win'],
} as const;

const SPIN_MUSIC: Record<ShowId, Record<string, string>> = {
  whammy: { spin: 'Spin music' },
  'press-your-luck': { 'spin-1983': 'Spin music of 1983' },
  'second-chance': { 'spin-1977': 'Spin music' },
};

/** The spin music's cue: `spin` for WHAMMY!, and `spin-YEAR` for the other eras. */
export function spinMusicOf(era: Era): string {
  return era === 2002 ? 'spin' : `spin-${era}`;
}

export function soundtrackFor(show: ShowId): Soundtrack {
  const titles = { ...SPIN_MUSIC[show], 'spin-2019': 'Spin music of 2019, and of the bonus game' };
  const music = mapValues(titles, (title): Sound => ({ title, channel: 'music' }));
  return { ...EFFECTS, sounds: { ...music, ...EFFECTS.sounds } };
}

const EFFECTS = soundtrackOf<WhammyEvent>()(
  {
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
    'choices.shown': 'tick',
    'reply.given': 'tick',
    'clock.started': 'tick',
    'game.lost': 'times-up',
  },
);
