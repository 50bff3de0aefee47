import { omit, range } from 'es-toolkit';
import { cancelTimer, setTimer, startClock } from '../../../kit/clock';
import { isClip } from '../../../kit/question-media';
import { locale } from '../../../kit/locale';
import { formatMoney } from '../../../kit/money';
import { idOf } from '../../../kit/quiz';
import { at } from '../../../lists';
import { refuse } from '../../../refusal';
import type { GridContext } from '../events';
import { type Asked, type Clue, clueIn, type GridState, nameOf } from '../state';
import { checkStake, pay } from './stakes';

export const BUZZ_TIMER = 'buzz';

export const seatsIn = ({ players }: GridState): number[] => range(1, players.length + 1);

/** Restarts the board's clock on the next move, since holding, an undo or a restart will have stopped it. */
export function runBoardClock(state: GridState, context: GridContext): void {
  if (state.options.boardMinutes > 0 && !state.isTimeUp && state.asked.at(-1)?.square !== null)
    startClock(state, context);
}

export function putInPlay(
  state: GridState,
  clue: Clue,
  where: Pick<Asked, 'kind' | 'square'>,
  { questions }: GridContext,
): void {
  const question = questions.allIn(state.questionBank).find((each) => idOf(each) === clue.id);
  if (question) questions.markAsked(question);
  state.asked.push({
    ...clue,
    ...where,
    board: state.board,
    language: locale().language,
    rulings: [],
    isRevealed: false,
  });
  Object.assign(state, { answerer: null, contenders: [], stake: null, ruling: null });
  Object.assign(state.live, { category: null, instructions: false });
}

export function pickClue(state: GridState, category: number, row: number, context: GridContext): void {
  const { title, clues } =
    at(state.boards, state.board)[category - 1] ?? refuse(`This board has no category ${category}.`);
  const clue = clues[row - 1] ?? refuse(`${title} has no clue ${row}.`);
  if (clue.played) refuse(`${title} for ${formatMoney(clue.value)} has been played.`);
  clue.played = true;
  putInPlay(
    state,
    omit(clue, ['played']),
    { kind: 'square', square: { category: category - 1, row: row - 1 } },
    context,
  );
  runBoardClock(state, context);
  context.describe(`${title} for ${formatMoney(clue.value)}`);
  context.emit({ type: clue.isWager ? 'wager.found' : 'clue.picked' });

  const isAlone = clue.isWager || !state.options.buzzers;
  state.phase = clue.isWager ? 'staking' : isAlone ? 'answering' : 'reading';
  if (isAlone) state.answerer = state.control;
  else state.contenders = seatsIn(state);
}

export function stakeWager(state: GridState, player: number, amount: number, context: GridContext): void {
  if (player !== state.control) refuse(`This wager is ${nameOf(state, state.control)}'s.`);
  checkStake(state, player, amount);
  [state.stake, state.phase] = [amount, 'answering'];
  context.describe(`${nameOf(state, player)} stakes ${formatMoney(amount)}`);
  context.emit({ type: 'question.shown' });
}

export function arm(state: GridState, context: GridContext): void {
  const { buzzSeconds } = state.options;
  [state.phase, state.answerer] = ['armed', null];
  // A clue with a clip has no buzzer timer, so that the clip can play to its end.
  if (buzzSeconds > 0 && !isClip(clueIn(state).exhibit))
    setTimer(state, BUZZ_TIMER, buzzSeconds * 1000, context);
  runBoardClock(state, context);
  context.emit({ type: 'buzzers.armed' });
}

export function buzz(state: GridState, player: number, context: GridContext): void {
  if (!state.players[player - 1]) refuse(`There is no player ${player}.`);
  if (!state.contenders.includes(player)) refuse(`${nameOf(state, player)} can't buzz for this clue.`);
  cancelTimer(state, BUZZ_TIMER);
  Object.assign(state, { phase: 'answering', answerer: player, ruling: null });
  context.describe(`${nameOf(state, player)} buzzes`);
  context.emit({ type: 'buzz', player });
}

export function reveal(state: GridState): void {
  const clue = clueIn(state);
  cancelTimer(state, BUZZ_TIMER);
  clue.isRevealed = true;
  Object.assign(state, { phase: 'judged', answerer: null, contenders: [] });
  if (!state.options.buzzers && clue.square) state.control = (state.control % state.players.length) + 1;
}

export function ruleOnClue(state: GridState, isRight: boolean, context: GridContext): void {
  const [{ kind, value }, player] = [clueIn(state), state.answerer ?? state.control];
  pay(state, player, isRight, kind === 'tie' ? 0 : (state.stake ?? value), context);
  runBoardClock(state, context);
  if (isRight && kind === 'tie') state.tieWinner = player;
  else if (isRight) state.control = player;
  state.contenders = state.contenders.filter((each) => each !== player);
  if (isRight || state.contenders.length === 0) reveal(state);
  else arm(state, context);
}

export function passClue(state: GridState, context: GridContext): void {
  if (state.stake !== null) refuse('A wager is either right or wrong.');
  state.ruling = null;
  reveal(state);
  context.describe('Nobody has it');
  context.emit({ type: 'time.up' });
}

/** True if the player can decline to answer without a penalty, because they have neither buzzed nor staked. */
export function mayPass({ stake, contenders }: GridState): boolean {
  return stake === null && contenders.length === 0;
}
