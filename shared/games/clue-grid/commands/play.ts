import { range } from 'es-toolkit';
import { z } from 'zod';
import type { PromptStep, Variant } from '../../../engine/command';
import { playAgain } from '../../../engine/new-game';
import { isClockRunning, startClock } from '../../../kit/clock';
import { formatMoney, parseAmount } from '../../../kit/money';
import { MOST_SEATS } from '../../../kit/seats';
import { LIMITS } from '../../../limits';
import { at } from '../../../lists';
import { refuse } from '../../../refusal';
import { ASK_PLAYER } from '../../../engine/common-commands';
import type { GridContext } from '../events';
import { arm, buzz, mayPass, passClue, pickClue, ruleOnClue, stakeWager } from '../rules/clues';
import {
  looksRight,
  nextFinalist,
  putPensDown,
  ruleOnFinalist,
  showFinalClue,
  showWritten,
  stakeFinal,
  write,
} from '../rules/final';
import { MOST_CATEGORIES, MOST_CLUES } from '../rules/numbers';
import { begin, comingIn, end, goOn, isBoardOver, nextSquare } from '../rules/play';
import { stakesFor, usualStake } from '../rules/stakes';
import { finalistIn, type GridState, nameOf, type Phase } from '../state';
import { command, during } from './row';

const group = 'Play';
const player = z.int().min(1).max(MOST_SEATS);
const PICKING = during('While a clue is picked', ['ready', 'picking', 'judged'], 'a clue is in play.');
const RULING = during('Once someone has answered', ['answering', 'showing'], 'nobody is answering.');

function numbered(field: string, count: number, titleOf: (number: number) => string): Variant[] {
  return range(1, count + 1).map((number) => ({
    name: String(number),
    title: titleOf(number),
    args: { [field]: number },
    keys: [String(number)],
  }));
}

/** Returns to the board if necessary, since a quick player may pick before the host has done so. */
function backToBoard(state: GridState, context: GridContext): void {
  if (state.phase === 'ready') begin(state, context);
  if (state.phase === 'judged' ? comingIn(state) !== 'picking' : isBoardOver(state))
    refuse('This board is over.');
  if (state.phase === 'judged') goOn(state, context);
}

function stake(state: GridState, seat: number, amount: number, context: GridContext): void {
  (state.phase === 'staking' ? stakeWager : stakeFinal)(state, seat, amount, context);
}

function rule(state: GridState, isRight: boolean, context: GridContext): void {
  (state.phase === 'showing' ? ruleOnFinalist : ruleOnClue)(state, isRight, context);
}

function goOnInFinal(state: GridState, context: GridContext): void {
  const { player: seat, written, isShown, stake: staked, isRight } = finalistIn(state);
  if (isRight !== null) nextFinalist(state, context);
  else if (written !== '' && !isShown) showWritten(state, context);
  else if (staked === null) stakeFinal(state, seat, 0, context);
  else ruleOnFinalist(state, looksRight(state), context);
}

const NEXT: Record<Phase, (state: GridState, context: GridContext) => void> = {
  ready: begin,
  picking(state, context) {
    const square = nextSquare(state);
    if (square && !state.isTimeUp) pickClue(state, square.category, square.row, context);
    else goOn(state, context);
  },
  staking: (state, context) => stakeWager(state, state.control, usualStake(state), context),
  reading: arm,
  armed: passClue,
  answering: (state, context) =>
    mayPass(state) ? passClue(state, context) : ruleOnClue(state, false, context),
  judged: goOn,
  stakes: (state, context) =>
    state.finalists.length > 0 ? showFinalClue(state, context) : goOn(state, context),
  writing: (state, context) =>
    isClockRunning(state) ? putPensDown(state, context) : startClock(state, context),
  showing: goOnInFinal,
  over: playAgain,
};

const stakerIn = (state: GridState): number =>
  state.phase === 'showing' ? finalistIn(state).player : state.control;
const amountIn = (text: string): number => parseAmount(text) ?? refuse('Type a whole amount, such as 500.');

const ASK_STAKE: PromptStep<GridState> = {
  label: (state, answers) => `${nameOf(state, Number(answers.player ?? stakerIn(state)))}'s stake`,
  hint(state, answers) {
    const { least, most } = stakesFor(state, Number(answers.player ?? stakerIn(state)));
    return `${formatMoney(least)} to ${formatMoney(most)}`;
  },
  read: (text, state, answers) => ({ player: answers.player ?? stakerIn(state), amount: amountIn(text) }),
};

export const PLAY_COMMANDS = [
  command({
    id: 'next',
    title: 'Take the next step',
    label: 'Next',
    group,
    keys: ['Enter'],
    go: true,
    run: (state, _args, context) => NEXT[state.phase](state, context),
  }),
  command({
    id: 'clue.number',
    title: 'Name a category from the left, and then a clue from the top',
    group,
    when: PICKING,
    args: z.strictObject({ number: z.int().min(1).max(MOST_CATEGORIES) }),
    variants: numbered('number', MOST_CATEGORIES, String),
    run(state, { number }, context) {
      if (context.now < state.live.keysWaitUntil) refuse('That came just as the time ran out.');
      backToBoard(state, context);
      if (state.live.category !== null) return pickClue(state, state.live.category, number, context);
      const { title, clues } =
        at(state.boards, state.board)[number - 1] ?? refuse(`This board has no category ${number}.`);
      if (clues.every(({ played }) => played)) refuse(`${title} has no clues left.`);
      state.live.category = number;
      context.emit({ type: 'category.named' });
    },
  }),
  command({
    id: 'clue.back',
    title: 'Name another category',
    group,
    keys: ['Backspace'],
    when: PICKING,
    run: ({ live }) => void (live.category = null),
  }),
  command({
    id: 'clue.pick',
    title: 'Pick a clue',
    roles: ['presenter'],
    group,
    unlisted: true,
    when: PICKING,
    args: z.strictObject({
      category: z.int().min(1).max(MOST_CATEGORIES),
      row: z.int().min(1).max(MOST_CLUES),
    }),
    run(state, { category, row }, context) {
      backToBoard(state, context);
      pickClue(state, category, row, context);
    },
  }),
  command({
    id: 'clue.arm',
    title: 'Arm the buzzers',
    group,
    keys: ['Space'],
    when: during('Once a clue has been read', ['reading', 'armed'], 'no clue is waiting for a buzz.'),
    run: (state, _args, context) => arm(state, context),
  }),
  command({
    id: 'clue.buzz',
    title: 'Buzz',
    group,
    when: during('While the buzzers are armed', ['armed'], 'the buzzers are not armed.'),
    args: z.strictObject({ player }),
    variants: numbered('player', MOST_SEATS, (seat) => `Player ${seat}`),
    run: (state, args, context) => buzz(state, args.player, context),
  }),
  command({
    id: 'clue.right',
    title: 'Right',
    group,
    keys: ['Y'],
    when: RULING,
    run: (state, _args, context) => rule(state, true, context),
  }),
  command({
    id: 'clue.wrong',
    title: 'Wrong',
    group,
    keys: ['N'],
    when: RULING,
    run: (state, _args, context) => rule(state, false, context),
  }),
  command({
    id: 'clue.pass',
    title: 'Show the answer, and score nothing',
    group,
    keys: ['P'],
    when: during('While a clue is open', ['reading', 'armed', 'answering'], 'no clue is open.'),
    run: (state, _args, context) => passClue(state, context),
  }),
  command({
    id: 'clue.stake',
    title: 'Enter a stake',
    label: 'Stake…',
    group,
    keys: ['S'],
    when: during(
      'For a wager, or in the final',
      ['staking', 'stakes', 'writing', 'showing'],
      'no stake is wanted.',
    ),
    args: z.strictObject({ player, amount: z.int().min(0).max(LIMITS.money) }),
    prompt: ({ phase }) =>
      phase === 'staking' || phase === 'showing' ? [ASK_STAKE] : [ASK_PLAYER, ASK_STAKE],
    run: (state, args, context) => stake(state, args.player, args.amount, context),
  }),
  command({
    id: 'seat.type',
    title: 'Take a stake or an answer from a phone',
    group,
    unlisted: true,
    when: during('While the players type', ['staking', 'stakes', 'writing'], 'nobody is asked to type.'),
    args: z.strictObject({
      player,
      text: z
        .string()
        .trim()
        .min(1)
        .max(2 * LIMITS.answerLength),
    }),
    run(state, { player: seat, text }, context) {
      if (state.phase === 'writing') write(state, seat, text.replace(/\s+/g, ' '), context);
      else stake(state, seat, amountIn(text), context);
    },
  }),
  command({
    id: 'board.end',
    title: 'End this board, with the clues that are left',
    label: 'End the board',
    group: 'Host',
    when: during('While a clue is picked', ['picking'], 'finish the clue first.'),
    run: (state) => void ([state.isTimeUp, state.live.category] = [true, null]),
  }),
  command({
    id: 'game.end',
    title: 'End the game on these scores',
    label: 'End the game',
    group: 'Host',
    when: during('Between clues', ['picking', 'judged', 'stakes'], 'finish the clue first.'),
    run: (state, _args, context) => end(state, context),
  }),
];
