import { z } from 'zod';
import type { PromptStep } from '../../../engine/command';
import { ASK_PLAYER, commonCommands } from '../../../engine/common-commands';
import { formatMoney } from '../../../kit/money';
import { refuse } from '../../../refusal';
import type { ZeroStyle } from '../events';
import { litSlide } from '../rules/board';
import { listsCar } from '../rules/car';
import {
  addToScore,
  payBank,
  playRoutine,
  randomRoutine,
  restoreScore,
  scoreByLitSlide,
  withinLimits,
  zeroScore,
} from '../rules/money';
import { isWhammy, prizeName } from '../rules/slides';
import { leftOf } from '../rules/stock';
import { MODES, nameOf, playerAt, type WhammyState } from '../state';
import {
  amountOf,
  amountSchema,
  command,
  held,
  needBank,
  perPlayer,
  playerArgs,
  readAmount,
  STOPPED,
} from './row';

const group = 'Scores';

const ADD_KEYS = "[ ] '";
const ZERO_KEYS = 'F1 F2 F3';

const zeroing = <Id extends string>(
  id: Id,
  title: string,
  label: string,
  style: ZeroStyle | undefined,
  ...keys: string[]
) =>
  command({
    id,
    title,
    label,
    group,
    ...perPlayer(...keys),
    run(state, { player }, context) {
      const { score, name, blackedOut } = playerAt(state, player);
      const lit = litSlide(state);
      // On a repeated press, the first has already taken everything and played the routine.
      const isRepeat =
        score === 0 && playerAt(state, player).prizes.length === 0 && state.live.struck === player;
      zeroScore(state, player);
      if (listsCar(playerAt(state, player)) && !state.bonusGame?.kept) {
        playerAt(state, player).carLost = true;
        const loss = state.losses.at(-1);
        if (loss?.player === player && score > 0) loss.hasCar = true;
      }
      context.describe(`Zero ${name}'s ${formatMoney(score)}`);
      if (style && !blackedOut) context.emit({ type: 'score.zeroed', player, style, from: score });
      if (isWhammy(lit) && !state.live.spin && !isRepeat) {
        state.live.struck = player;
        playRoutine(randomRoutine(lit.kind === 'double-whammy', context), score, player, context);
      }
    },
  });

const changing = <Id extends string>(
  id: Id,
  title: string,
  label: string,
  keys: string,
  change: (score: number, state: WhammyState, player: number) => number,
) =>
  command({
    id,
    title,
    label,
    group,
    ...perPlayer(keys),
    run(state, { player }, context) {
      const podium = playerAt(state, player);
      const before = podium.score;
      podium.score = withinLimits(change(before, state, player));
      const by = podium.score - before;
      context.describe(
        by < 0 ? `Take ${formatMoney(-by)} from ${podium.name}` : `Add ${formatMoney(by)} to ${podium.name}`,
      );
    },
  });

const ASK_AMOUNT: PromptStep<WhammyState> = {
  label: (state, { player }) => `Add to ${nameOf(state, Number(player))}`,
  hint: ({ settings }) => `An amount, or CAR to add ${formatMoney(settings.car)}`,
  read: (text) => ({ amount: readAmount(text) }),
};

const playerAndAmount = z.strictObject({ ...playerArgs.shape, amount: amountSchema });

export const SCORE_COMMANDS = [
  changing(
    'score.add',
    'Add the current value',
    'Add value',
    ADD_KEYS,
    (score, state, player) =>
      (state.landed && !state.live.spin ? scoreByLitSlide(state, player) : undefined) ??
      score + state.currentValue,
  ),
  changing(
    'score.subtract',
    'Subtract the current value',
    'Subtract',
    held('Shift', ADD_KEYS),
    (score, state) => score - state.currentValue,
  ),
  zeroing('score.zero', 'Score to 0', 'Zero', undefined, ZERO_KEYS),
  command({
    id: 'score.restore',
    title: 'Restore the last zeroed total',
    label: 'Restore',
    group,
    ...perPlayer(held('Shift', ZERO_KEYS)),
    run(state, { player }, context) {
      restoreScore(state, player, context);
      context.describe(`Restore ${nameOf(state, player)}'s ${formatMoney(playerAt(state, player).score)}`);
    },
  }),
  // Some desktops intercept Ctrl or Alt with F1 to F3, so each has a second chord.
  zeroing(
    'score.fade',
    'Score to 0, fading out',
    'Fade',
    'fade',
    held('Ctrl', ZERO_KEYS),
    held('Ctrl+Shift', '1 2 3'),
  ),
  zeroing(
    'score.flatten',
    'Score to 0, flattened',
    'Flatten',
    'flatten',
    held('Alt', ZERO_KEYS),
    held('Alt+Shift', '1 2 3'),
  ),
  changing('score.double', 'Double the score', 'Double', '4 5 6', (score) => score * 2),
  changing('score.halve', 'Halve the score', 'Halve', held('Shift', '4 5 6'), (score) =>
    Math.floor(score / 2),
  ),
  command({
    id: 'score.win-bank',
    title: "Add the Bank's money and prizes",
    label: 'Win Bank',
    group,
    ...perPlayer(held('Ctrl', '4 5 6')),
    run(state, { player }, context) {
      needBank(state);
      payBank(state, player, context);
      context.describe(`${nameOf(state, player)} wins the Bank's ${formatMoney(state.bank.value)}`);
    },
  }),
  command({
    id: 'prize.list',
    title: 'List the current prize',
    label: 'List prize',
    group: 'Prizes',
    when: STOPPED,
    ...perPlayer('1 2 3'),
    run(state, { player }, context) {
      const prize = litSlide(state).prize ?? refuse('The current slide is not a prize.');
      if (leftOf(state, prize) <= 0)
        refuse(`${prizeName(prize)} has run out. The next spin takes it off the board.`);
      playerAt(state, player).prizes.push({ ...prize });
      context.emit({ type: 'prize.won', player, prize: { ...prize, lines: [...prize.lines] } });
      context.describe(`List ${prizeName(prize)} for ${nameOf(state, player)}`);
    },
  }),
  command({
    id: 'prize.remove',
    title: 'Remove the last prize',
    label: 'Unlist',
    group: 'Prizes',
    ...perPlayer(held('Shift', '1 2 3')),
    run(state, { player }, context) {
      const { name, prizes } = playerAt(state, player);
      const prize = prizes.pop() ?? refuse(`${name} has no prizes.`);
      context.describe(`Remove ${prizeName(prize)} from ${name}`);
    },
  }),
  command({
    id: 'score.add-amount',
    title: 'Add an amount to a score',
    label: 'Add amount…',
    group: 'Players',
    keys: ['Shift+=', '=', 'NumpadAdd'],
    args: playerAndAmount,
    prompt: [ASK_PLAYER, ASK_AMOUNT],
    run(state, { player, amount }, context) {
      addToScore(state, player, amountOf(state, amount));
      if (typeof amount === 'string') delete playerAt(state, player).carLost;
      context.describe(`Add ${formatMoney(amountOf(state, amount))} to ${nameOf(state, player)}`);
    },
  }),
  ...commonCommands<WhammyState>({
    modes: MODES,
    group: 'Players',
    extra: { word: 'car', amount: ({ settings }) => settings.car },
    // In manual mode, a renamed seat stops being a computer. Under the referee the host can see that it is one, so it stays.
    onNewName({ mode, options }, player) {
      if (mode === 'manual' && options.computers[player - 1]) options.computers[player - 1] = false;
    },
  }),
];
