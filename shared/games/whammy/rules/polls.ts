import { lettered, pollsOn, type Poll, type Settlement } from '../../../kit/poll';
import { answersTo } from '../../../kit/quiz';
import type { WhammyEvent } from '../events';
import { nameOf, type WhammyState } from '../state';
import { say } from '../words';
import type { RefereeStep } from './referee/step';
import { villainOf } from './shows';
import { isWhammy } from './slides';

/** A whammy or a devil comes up about one spin in six, so these points make both calls worth about the same. */
const CALL_WORTH = [100, 20];

const OTHER_WAY = { spinOrPass: 'pass', spinOrFreeze: 'freeze', spinOrStop: 'stopHere' } as const;

function callOn(state: WhammyState): Poll {
  const isDevil = villainOf(state) === 'devil';
  return {
    kind: 'call',
    about: '',
    text: say('callIt'),
    choices: lettered([say(isDevil ? 'devil' : 'whammy'), say(isDevil ? 'noDevil' : 'noWhammy')], CALL_WORTH),
  };
}

function voteOn(state: WhammyState, { player, dilemma }: RefereeStep): Poll[] {
  if (!dilemma || player === null) return [];
  const text = `${nameOf(state, player)}: ${say(dilemma)}`;
  return [
    {
      kind: 'vote',
      about: `${state.round} ${player} ${dilemma}`,
      text,
      choices: lettered([say('spin'), say(OTHER_WAY[dilemma])]),
    },
  ];
}

/** `step` is the referee's step. Manual mode has none, so the crowd can call the next spin at any time. */
export function pollsIn(state: WhammyState, step: RefereeStep | undefined): Poll[] {
  const { asking } = state.referee;
  if (!step) return state.buzzMode || state.winners.length > 0 ? [] : [callOn(state)];
  if (state.live.spin) return [callOn(state)];
  if (step.kind === 'turn') return [...voteOn(state, step), callOn(state)];
  if (!asking) return [];
  const { question, offered, phase } = asking;
  const right = offered.flatMap((label, index) => (answersTo(question).includes(label) ? index + 1 : []));
  return pollsOn(question.text, offered, { tags: 'letters', ...(phase === 'judged' && { right }) });
}

/** Under the referee, a call is settled where a move ends. In manual mode, it is settled where the light stops. */
export function settles(events: readonly WhammyEvent[], { mode }: WhammyState): Settlement {
  const has = (...types: WhammyEvent['type'][]): boolean => events.some(({ type }) => types.includes(type));
  const hit = events.findLast((event) => event.type === 'slide.hit');
  const isWhole = mode === 'referee' ? hit?.kind !== 'move' : has('spin.stopped');
  return {
    ...(hit && isWhole && { call: [isWhammy(hit) ? 1 : 2] }),
    ...(has('spin.started') && { vote: [1] }),
    ...(has('spins.passed', 'player.frozen') && { vote: [2] }),
  };
}
