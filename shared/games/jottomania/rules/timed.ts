import { formatMoney, formatNumber } from '../../../kit/money';
import { LIMITS } from '../../../limits';
import type { JottoContext } from '../events';
import { current, guessesLeft, plus, type JottoState } from '../state';
import { GUESS_COST, SOLO_START } from './constants';
import { answer, dealWord } from './word';

const WARNING_SECONDS = 10;

export function secondsUsed({ live, elapsedMs }: JottoState): number {
  return live.clock?.seconds ?? Math.floor(elapsedMs / 1000);
}

export function soloScore(state: JottoState): number {
  const score = SOLO_START + state.correction - secondsUsed(state) - GUESS_COST * state.guesses.length;
  return Math.max(0, Math.min(LIMITS.money, score));
}

/** A solo score counts down until the game is over. */
export function scoresOf(state: JottoState): { name: string; score: number }[] {
  const counting = state.mode === 'solo' && state.phase !== 'over';
  return state.players.map(({ name, score }) => ({ name, score: counting ? soloScore(state) : score }));
}

export function startClock(state: JottoState, { now }: JottoContext): void {
  state.live.clock ??= { zeroAt: now - state.elapsedMs, seconds: secondsUsed(state) };
}

/** Keeps the time in the state proper, where a restart finds it. */
export function noteTime(state: JottoState, { now }: Pick<JottoContext, 'now'>): void {
  const { clock } = state.live;
  if (!clock) return;
  state.elapsedMs = now - clock.zeroAt;
  clock.seconds = Math.floor(state.elapsedMs / 1000);
}

export function stopClock(state: JottoState, context: JottoContext): void {
  noteTime(state, context);
  state.live.clock = null;
}

export function beginTimed(state: JottoState, context: JottoContext): void {
  dealWord(state, context);
  state.phase = 'guess';
  startClock(state, context);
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
}

export function winTimed(state: JottoState, context: JottoContext): void {
  const player = current(state);
  const { bonusPrize } = state.options;
  noteTime(state, context);
  player.score = state.bonus ? plus(player.score, bonusPrize) : soloScore(state);
  state.solved = true;
  end(state, context, `Solved for ${state.bonus ? formatMoney(bonusPrize) : formatNumber(player.score)}!`);
  context.emit({ type: 'game.won', players: [state.turn] });
}

/** The last millisecond of the bonus round still counts, so its end falls due just after. */
export function clockDue({ live: { clock }, bonus, options }: JottoState): number | undefined {
  if (!clock) return undefined;
  const isLast = bonus && clock.seconds >= options.bonusSeconds;
  return clock.zeroAt + (isLast ? options.bonusSeconds * 1000 + 1 : (clock.seconds + 1) * 1000);
}

function loseIfLate(state: JottoState, context: JottoContext): boolean {
  const elapsed = context.now - (state.live.clock?.zeroAt ?? context.now);
  const late = state.bonus ? elapsed > state.options.bonusSeconds * 1000 : soloScore(state) === 0;
  if (late) lose(state, context, state.bonus ? "Time's up" : 'The score has run out');
  return late;
}

export function tickClock(state: JottoState, context: JottoContext): void {
  const { clock } = state.live;
  if (!clock || context.now < (clockDue(state) ?? Infinity)) return;
  // At least one more, so that rounding can't leave the same second due for ever.
  clock.seconds = Math.max(clock.seconds + 1, Math.floor((context.now - clock.zeroAt) / 1000));
  const left = state.bonus ? state.options.bonusSeconds - clock.seconds : soloScore(state);
  if (loseIfLate(state, context)) context.describe(state.news);
  else if (left > 0 && left <= WARNING_SECONDS) context.emit({ type: 'time.short' });
}

export function guessTimed(state: JottoState, word: string, context: JottoContext): void {
  startClock(state, context);
  noteTime(state, context);
  if (loseIfLate(state, context)) return;
  const count = answer(state, word);
  if (loseIfLate(state, context)) return;
  if (word === state.secret) winTimed(state, context);
  else if (guessesLeft(state) === 0) lose(state, context, 'No guesses left');
  else context.emit({ type: 'word.guessed', count });
}
