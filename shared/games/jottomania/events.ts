import type { RuleContext } from '../../engine/context';
import type { Wedge } from './rules/constants';

export type JottoEvent =
  | { type: 'letter.typed' | 'word.dealt' | 'clock.started' | 'spin.started' | 'bonus.started' | 'word.lost' }
  | { type: 'word.guessed'; count: number }
  | { type: 'wheel.stopped'; wedge: Wedge; hurry: boolean }
  | { type: 'round.won'; player: number };

export type JottoContext = RuleContext<JottoEvent>;
