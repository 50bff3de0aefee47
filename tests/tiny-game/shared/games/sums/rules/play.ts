import type { RuleContext } from '@shared/engine/context';
import { resetClock, restartClock } from '@shared/kit/clock';
import { at } from '@shared/lists';
import type { SumsState } from '../state';

export const LIMIT_MS = 10_000;

export const turnOf = ({ turns, players }: SumsState): number => (turns % players.length) + 1;
export const isOver = ({ players }: SumsState): boolean => players.some(({ score }) => score >= 3);

export function ask(state: SumsState, context: RuleContext): void {
  const [first, second] = [10 + context.random(90), 10 + context.random(90)];
  const lowest = first + second - 10 * context.random(3);
  state.sum = {
    text: `${first} + ${second}`,
    choices: [lowest, lowest + 10, lowest + 20],
    answer: first + second,
  };
  restartClock(state, context);
}

/** Null is for time running out. */
export function judge(state: SumsState, given: number | null, context: RuleContext): void {
  const right = given === state.sum?.answer;
  const player = turnOf(state);
  if (right) at(state.players, player - 1).score++;
  state.sum = null;
  state.turns++;
  resetClock(state);
  context.emit({ type: given === null ? 'time.up' : right ? 'answer.right' : 'answer.wrong' });
  if (isOver(state)) context.emit({ type: 'game.won', players: [player] });
}
