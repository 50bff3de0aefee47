import { formatMoney } from '../../../kit/money';
import type { Seat } from '../../../kit/seats';
import { stepOf } from './referee/next-step';
import type { Step } from './referee/step';
import { nameOf, playerAt, type WhammyState } from '../state';
import { PLAYER_NUMBERS } from './counts';

/** By hand, the host says whose spin it is with their light, or by putting them in the centre circle. */
function ownsSpin(state: WhammyState, step: Step | undefined, player: number): boolean {
  const { centre } = state.display;
  if (step) return step.kind === 'turn' && step.player === player;
  return playerAt(state, player).light || (centre.kind === 'player' && centre.player === player);
}

function isArmed({ buzzMode, live, players }: WhammyState, step: Step | undefined): boolean {
  if (live.spin || step?.kind === 'go-on' || players.some(({ light, out }) => light && !out)) return false;
  return (
    step?.kind === 'buzz' || ((buzzMode || live.clockEndsAt !== null) && (!step || step.player === null))
  );
}

function buttonOf(state: WhammyState, step: Step | undefined, player: number): Seat['button'] {
  const { light, out } = playerAt(state, player);
  if (state.live.spin && ownsSpin(state, step, player))
    return { kind: 'act', label: 'STOP', call: { id: 'spin.stop' } };
  if (!out && isArmed(state, step))
    return { kind: 'buzz', label: 'BUZZ', call: { id: 'light.on', args: { player } } };
  if (state.winners.includes(player)) return { kind: 'wait', label: 'YOU WIN' };
  const { asking } = state.referee;
  if (asking?.phase === 'judged' && asking.replies[player - 1])
    return { kind: 'wait', label: asking.replies[player - 1]?.right ? 'RIGHT' : 'WRONG' };
  return { kind: 'wait', label: light ? "YOU'RE IN" : 'WAIT' };
}

function choicesOf(state: WhammyState, step: Step): Seat['choices'] {
  return step.choices
    .filter(({ open }) => open)
    .map(({ name, number, label }) => ({
      id: [step.kind, state.referee.drawn.length, name, number, label.slice(0, 60)].join(),
      label,
      call: { id: `referee.${name}`, args: number === undefined ? {} : { number } },
    }));
}

function statusOf(state: WhammyState, step: Step | undefined, player: number): string {
  const { out, frozen, earned, passed, whammies } = playerAt(state, player);
  if (state.winners.includes(player)) return 'You win!';
  if (out) return 'Out of the game';
  if (frozen) return 'Frozen';
  const whose =
    step?.player === player ? 'Your turn' : step?.player && `${nameOf(state, step.player)}'s turn`;
  const holds =
    state.round > 1 &&
    `${earned} earned · ${passed} passed · ${whammies} ${whammies === 1 ? 'whammy' : 'whammies'}`;
  return [whose, holds].filter(Boolean).join('\n');
}

export function seatsOf(state: WhammyState): Seat[] {
  const step = state.mode === 'referee' ? stepOf(state) : undefined;
  return PLAYER_NUMBERS.map((player) => {
    const { name, score, blackedOut } = playerAt(state, player);
    const isHuman = !step || !state.options.computers[player - 1];
    const decides = isHuman && step?.player === player && !state.live.spin;
    return {
      name,
      human: isHuman,
      score: blackedOut ? '' : formatMoney(score),
      status: isHuman ? statusOf(state, step, player) : 'The computer plays this seat.',
      button: isHuman ? buttonOf(state, step, player) : { kind: 'wait', label: 'WAIT' },
      choices: decides ? choicesOf(state, step) : [],
    };
  });
}
