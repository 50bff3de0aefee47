import type { Seat } from '../../../kit/seats';
import type { Step } from '../../../kit/step';
import { nameOf, playerAt, type WhammyPlayer, type WhammyState } from '../state';
import { describeHoldings } from './car';

function describeSpins({ earned, passed, whammies }: WhammyPlayer): string {
  return `${earned} earned · ${passed} passed · ${whammies} ${whammies === 1 ? 'whammy' : 'whammies'}`;
}

function standingOf({ round, mode }: WhammyState, { out, frozen, blackedOut }: WhammyPlayer): string | false {
  if (out) return 'Out of the game';
  if (frozen) return 'Frozen';
  return blackedOut && round === 1 && mode === 'referee' && 'Out of this round';
}

function statusOf(state: WhammyState, turn: number | null, player: number): string {
  const podium = playerAt(state, player);
  if (state.winners.includes(player)) return 'You win!';
  const whose = turn === player ? 'Your turn' : turn && `${nameOf(state, turn)}'s turn`;
  return (
    standingOf(state, podium) || [whose, state.round > 1 && describeSpins(podium)].filter(Boolean).join('\n')
  );
}

function waitingOf(state: WhammyState, player: number): string {
  const { asking } = state.referee;
  const reply = asking?.phase === 'judged' && asking.replies[player - 1];
  if (state.winners.includes(player)) return 'YOU WIN';
  if (reply) return reply.right ? 'RIGHT' : 'WRONG';
  return playerAt(state, player).light ? "YOU'RE IN" : 'WAIT';
}

export function seatsOf(state: WhammyState, { player: turn }: Step): Partial<Seat>[] {
  return state.players.map((podium, index) => ({
    human: state.mode === 'manual' || !state.options.computers[index],
    active: turn === null ? podium.light : turn === index + 1,
    wins: state.winners.includes(index + 1),
    hidden: podium.blackedOut,
    note: [standingOf(state, podium), describeSpins(podium), ...describeHoldings(podium)]
      .filter(Boolean)
      .join(' · '),
    status: statusOf(state, turn, index + 1),
    waiting: waitingOf(state, index + 1),
  }));
}
