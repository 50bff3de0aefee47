import { readClock, restartClock, secondsUsed, startClock, stopClock } from '../../../kit/clock';
import { formatMoney, formatNumber } from '../../../kit/money';
import { LIMITS } from '../../../limits';
import type { JottoContext } from '../events';
import { current, guessesLeft, plus, type JottoState } from '../state';
import { say } from '../words';
import { GUESS_COST, SOLO_START } from './constants';
import { answer, dealWord } from './word';

/** The solo score before the seconds used are subtracted. */
function soloBudget({ correction, guesses }: JottoState): number {
  return SOLO_START + correction - GUESS_COST * guesses.length;
}

export function soloScore(state: JottoState): number {
  return Math.max(0, Math.min(LIMITS.money, soloBudget(state) - secondsUsed(state)));
}

/** A solo score counts down until the game is over. */
export function scoresOf(state: JottoState): { name: string; score: number }[] {
  const counting = state.mode === 'solo' && state.phase !== 'over';
  return state.players.map(({ name, score }) => ({ name, score: counting ? soloScore(state) : score }));
}

export function beginTimed(state: JottoState, context: JottoContext): void {
  dealWord(state, context);
  state.phase = 'guess';
  restartClock(state, context);
  context.emit({ type: 'clock.started' });
  context.describe(state.bonus ? 'Begin the bonus round' : 'Begin');
}

function end(state: JottoState, context: JottoContext, news: string): void {
  state.phase = 'over';
  state.news = news;
  state.live.typed = '';
  stopClock(state, context);
}

export function lose(state: JottoState, context: JottoContext, news: string): void {
  end(state, context, news);
  context.emit({ type: 'word.lost' });
  if (state.bonus) context.emit({ type: 'bonus.lost', players: [state.turn] });
}

export function winTimed(state: JottoState, context: JottoContext): void {
  const player = current(state);
  const { bonusPrize } = state.options;
  readClock(state, context);
  player.score = state.bonus ? plus(player.score, bonusPrize) : soloScore(state);
  state.solved = true;
  end(
    state,
    context,
    say('solved', { amount: state.bonus ? formatMoney(bonusPrize) : formatNumber(player.score) }),
  );
  context.emit({ type: 'game.won', players: [state.turn] });
}

export const CLOCK = {
  // The last millisecond of the bonus round still counts.
  limitMs: (state: JottoState): number =>
    state.bonus ? state.options.bonusSeconds * 1000 + 1 : soloBudget(state) * 1000,
  warnSeconds: 10,
  timeUp(state: JottoState, context: JottoContext): void {
    const { label, said } = say.both(state.bonus ? 'timesUp' : 'scoreGone');
    context.emit({ type: 'clock.ran-out' });
    lose(state, context, said);
    context.describe(label);
  },
};

function loseIfLate(state: JottoState, context: JottoContext): boolean {
  const late = state.clockMs >= CLOCK.limitMs(state);
  if (late) CLOCK.timeUp(state, context);
  return late;
}

export function guessTimed(state: JottoState, word: string, context: JottoContext): void {
  startClock(state, context);
  readClock(state, context);
  if (loseIfLate(state, context)) return;
  const count = answer(state, word);
  if (loseIfLate(state, context)) return;
  if (word === state.secret) winTimed(state, context);
  else if (guessesLeft(state) === 0) lose(state, context, say('guessesGone'));
  else context.emit({ type: 'word.guessed', count });
}
