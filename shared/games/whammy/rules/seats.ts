import { common, onPhone } from '../../../kit/common-words';
import type { Seat } from '../../../kit/seats';
import type { Step } from '../../../kit/step';
import { nameOf, playerAt, type WhammyPlayer, type WhammyState } from '../state';
import { say } from '../words';
import { describeHoldings } from './car';
import { kindOf } from './rounds';
import { villainOf } from './shows';

function describeSpins(state: WhammyState, { earned, passed, whammies }: WhammyPlayer): string {
  return say(villainOf(state) === 'devil' ? 'devilsTally' : 'tally', { earned, passed, whammies });
}

function standingOf(state: WhammyState, { out, frozen, blackedOut }: WhammyPlayer): string | false {
  if (out) return say('outOfGame');
  if (frozen) return say('isFrozen');
  return blackedOut && kindOf(state) === 'turns' && state.mode === 'referee' && say('outOfRound');
}

function statusOf(state: WhammyState, turn: number | null, player: number): string {
  const podium = playerAt(state, player);
  if (state.winners.includes(player)) return onPhone('youWin');
  const whose =
    turn === player ? onPhone('yourTurn') : turn && common('theirTurn', { name: nameOf(state, turn) });
  const { asking } = state.referee;
  if (turn === player && asking?.phase === 'choices') return asking.question.text;
  if (asking?.phase === 'writing' && !podium.out) return asking.question.text || say('listen');
  return (
    standingOf(state, podium) ||
    [whose, kindOf(state) !== 'turns' && describeSpins(state, podium)].filter(Boolean).join('\n')
  );
}

function waitingOf(state: WhammyState, player: number): string {
  const { asking } = state.referee;
  const reply = asking?.phase === 'judged' && asking.replies[player - 1];

  if (reply) return say(reply.right ? 'right' : 'wrong');
  return playerAt(state, player).light ? say('youAreIn') : onPhone('wait');
}

function writtenBy({ referee: { asking } }: WhammyState, player: number): Seat['history'] {
  const text = asking?.phase === 'judged' ? '' : asking?.written?.[player - 1]?.text;
  return text ? [{ text, mark: '✎' }] : [];
}

export function seatsOf(state: WhammyState, { player: turn }: Step): Partial<Seat>[] {
  return state.players.map((podium, index) => ({
    human: state.mode === 'manual' || !state.options.computers[index],
    active: turn === null ? podium.light : turn === index + 1,
    wins: state.winners.includes(index + 1),
    hidden: podium.blackedOut,
    note: [standingOf(state, podium), describeSpins(state, podium), ...describeHoldings(podium)]
      .filter(Boolean)
      .join(' · '),
    status: statusOf(state, turn, index + 1),
    waiting: waitingOf(state, index + 1),
    history: writtenBy(state, index + 1),
  }));
}
