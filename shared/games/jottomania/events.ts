import type { RuleContext } from '../../engine/context';
import type { Wedge } from './rules/constants';

export type JottoEvent =
  | { type: 'letter.typed' | 'word.dealt' | 'clock.started' | 'spin.started' | 'bonus.started' | 'word.lost' }
  | { type: 'word.guessed'; count: number }
  | { type: 'wheel.stopped'; wedge: Wedge; hurry: boolean }
  | { type: 'clock.ran-out' }
  /** The champion has still won the game. */
  | { type: 'bonus.lost'; players: number[] }
  | { type: 'round.won'; player: number };

export type JottoContext = RuleContext<JottoEvent>;
