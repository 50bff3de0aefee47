import type { RuleContext } from '../../engine/game';
import type { Mess, RoutineName } from './rules/routines';

export type ZeroStyle = 'fade' | 'flatten';

export type WhammyEffect = { ms: number } & (
  | { name: 'hit'; square: number }
  | { name: 'planted'; square: number }
  | { name: 'flash' }
  | { name: 'times-up' }
  | { name: 'pop-up'; player: number }
  | { name: 'zero'; player: number; style: ZeroStyle; from: number }
  | { name: 'routine'; routine: RoutineName; amount: number }
  | { name: 'mess'; player: number; mess: Mess }
  | { name: 'deposit'; amount: number }
  | { name: 'payout'; amount: number }
);

export type WhammyContext = RuleContext<WhammyEffect>;
