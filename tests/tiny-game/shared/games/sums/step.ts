import type { CallsOf } from '@shared/engine/command';
import { isClockRunning } from '@shared/kit/clock';
import type { Choice, Step } from '@shared/kit/step';
import { at } from '@shared/lists';
import type { COMMANDS } from './commands';
import { isOver, turnOf } from './rules/play';
import type { SumsState } from './state';

type SumsCall = CallsOf<typeof COMMANDS>;

const next = (label: string): Choice<SumsCall> => ({ label, call: { id: 'next' }, role: 'obvious' });

export function stepOf(state: SumsState): Step<SumsCall> {
  const { sum, turns, players } = state;
  const player = turnOf(state);
  const { name } = at(players, player - 1);
  if (isOver(state))
    return { kind: 'over', player: null, headline: 'Game over', help: '', choices: [next('Play again')] };
  if (!sum) return { kind: 'ready', player, headline: `${name} is next`, help: '', choices: [next('Ask')] };

  const open = isClockRunning(state);
  const answers = sum.choices.map((value, index): Choice<SumsCall> => ({
    label: String(value),
    call: { id: 'answer', args: { choice: index + 1 } },
    open,
    right: value === sum.answer,
  }));
  return {
    kind: 'asking',
    player,
    about: [turns, open],
    headline: `${name}: ${sum.text}`,
    help: 'Press the number of their choice.',
    question: { text: sum.text, answer: String(sum.answer), detail: '', revealed: false },
    choices: open ? answers : [...answers, next('Start the clock')],
  };
}
