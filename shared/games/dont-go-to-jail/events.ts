import type { RuleContext } from '../../engine/context';

export type JailEvent =
  | { type: 'dice.rolled' | 'word.rolled' | 'die.held' | 'wild.held' | 'set.completed' }
  | { type: 'player.jailed'; player: number }
  | { type: 'round.banked'; player: number; points: number };

export type JailContext = RuleContext<JailEvent>;
