import type { RuleContext } from '../../engine/context';
import type { Mess, RoutineName } from './rules/routines';
import type { Prize, SlideKind } from './rules/slides';

export type ZeroStyle = 'fade' | 'flatten';

export type WhammyEvent =
  | { type: 'spin.started' }
  | { type: 'spin.stopped'; square: number }
  /** The light rests on a slide: after a stop, a move or a pick. */
  | { type: 'slide.hit'; square: number; kind: SlideKind; value: number }
  | { type: 'whammy'; player: number | undefined; routine: RoutineName; amount: number }
  | { type: 'prize.won'; player: number; prize: Prize }
  | { type: 'whammy.planted'; square: number }
  | { type: 'podium.messed'; player: number; mess: Mess }
  | { type: 'score.zeroed'; player: number; style: ZeroStyle; from: number }
  | { type: 'bank.deposited'; amount: number }
  | { type: 'bank.won'; player: number; amount: number }
  | {
      type:
        | 'marker.added'
        | 'marker.lost'
        | 'player.frozen'
        | 'spins.passed'
        | 'key.given'
        | 'car.won'
        | 'cash.taken'
        | 'bonus.kept'
        | 'reply.given';
      player: number;
    }
  | {
      type:
        | 'pointer.moved'
        | 'lights.flashed'
        | 'routine.skipped'
        | 'question.shown'
        | 'choices.shown'
        | 'clock.started'
        | 'bonus.started'
        | 'game.lost';
    };

export type WhammyContext = RuleContext<WhammyEvent>;
