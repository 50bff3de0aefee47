import { formatMoney, plural } from '../../../../kit/money';
import { at } from '../../../../lists';
import type { WhammyContext } from '../../events';
import { nameOf, playerAt, type BonusGame, type WhammyState } from '../../state';
import { say } from '../../words';
import { loadBoard } from '../board';
import { BONUS_STAGES, goalOf, topOfStage } from '../bonus-board';
import { USUAL_WHAMMIES } from '../counts';
import { capped } from '../money';
import { spinsHeld } from '../podiums';
import { roundMemory } from './memory';
import { announce, type RefereeStep } from './step';

/** Starts a stage of the bonus game: loads its board, and gives the player its spins. */
export function enterStage(state: WhammyState, game: BonusGame, stage: number, context: WhammyContext): void {
  const { spins } = at(BONUS_STAGES, stage - 1);
  game.stage = stage;
  Object.assign(playerAt(state, game.player), { earned: spins, passed: 0, frozen: false });
  loadBoard(state);
  state.live.dwell = null;
  state.display.camera = 'board';
  announce(
    state,
    `Stage ${stage} for ${nameOf(state, game.player)}: ${plural(spins, 'spin')}, for up to ${formatMoney(topOfStage(stage, state.options))} each.`,
    context,
  );
  context.emit({ type: 'bonus.started' });
}

/** Sets the main game's money aside, and starts the player from nothing. */
export function startBonusGame(
  state: WhammyState,
  finalists: number[],
  player: number,
  context: WhammyContext,
): void {
  settleBonus(state);
  for (const each of state.players)
    Object.assign(each, {
      earned: 0,
      passed: 0,
      frozen: false,
      blackedOut: false,
      light: false,
      listShown: false,
    });
  const podium = playerAt(state, player);
  state.bonusGame = { finalists, player, stage: 1, kept: { score: podium.score, whammies: podium.whammies } };
  Object.assign(podium, { score: 0, whammies: 0 });
  Object.assign(state, { round: state.options.rounds.length + 1, winners: [], losses: [], buzzMode: false });
  Object.assign(state.referee, roundMemory());
  state.display.spinColumns = true;
  enterStage(state, state.bonusGame, 1, context);
}

/** Gives the main game's money back, on top of what the bonus game has left them. */
export function settleBonus(state: WhammyState): void {
  const { bonusGame } = state;
  if (!bonusGame?.kept) return;
  const podium = playerAt(state, bonusGame.player);
  const { score, whammies } = bonusGame.kept;
  Object.assign(podium, {
    score: capped(podium.score + score),
    whammies,
    earned: 0,
    passed: 0,
    frozen: false,
  });
  bonusGame.kept = null;
  state.losses = [];
}

export function leaveBonusGame(state: WhammyState): void {
  settleBonus(state);
  state.bonusGame = null;
}

export function nextFinalist({ finalists, player }: BonusGame): number | undefined {
  return finalists[finalists.indexOf(player) + 1];
}

/** A player who chose to leave with the money is marked as frozen. */
export function isBonusOver(state: WhammyState): boolean {
  const { bonusGame, options } = state;
  if (!bonusGame?.kept) return true;
  const { score, whammies, frozen, out } = playerAt(state, bonusGame.player);
  const isPlayedOut = bonusGame.stage === BONUS_STAGES.length && spinsHeld(state, bonusGame.player) === 0;
  return isPlayedOut || frozen || out || whammies >= USUAL_WHAMMIES || score >= goalOf(options);
}

export function payJackpot(state: WhammyState, context: WhammyContext): void {
  const { bonusGame, options } = state;
  const podium = bonusGame?.kept && playerAt(state, bonusGame.player);
  if (!podium || podium.score < goalOf(options) || podium.score >= options.jackpot) return;
  Object.assign(podium, { score: options.jackpot, earned: 0 });
  announce(
    state,
    `${podium.name} has reached ${formatMoney(goalOf(options))}, and wins ${formatMoney(options.jackpot)}.`,
    context,
  );
  context.emit({ type: 'bonus.kept', player: bonusGame.player });
}

export function stageStep(state: WhammyState, game: BonusGame): RefereeStep {
  const { player } = game;
  const podium = playerAt(state, player);
  const stage = game.stage + 1;
  const amount = formatMoney(podium.score);
  const leave = (context: WhammyContext): void => {
    podium.frozen = true;
    announce(state, `${podium.name} leaves the bonus game with ${amount}.`, context);
    context.emit({ type: 'bonus.kept', player });
  };
  return {
    kind: 'stage',
    player,
    headline: `${podium.name}: play on, or leave?`,
    help: `Stage ${stage} has ${plural(at(BONUS_STAGES, stage - 1).spins, 'spin')}, and its top value is ${formatMoney(topOfStage(stage, state.options))}.`,
    choices: [
      {
        name: 'next',
        ...say.both('playStage', { stage }),
        deed: 'spin',
        open: true,
        take: (context) => enterStage(state, game, stage, context),
      },
      { name: 'freeze', ...say.both('leaveWith', { amount }), deed: 'bank', open: true, take: leave },
    ],
  };
}
