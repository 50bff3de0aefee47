import { formatMoney, plural } from '../../../../kit/money';
import { at } from '../../../../lists';
import { nameOf, playerAt, type WhammyState } from '../../state';
import { say } from '../../words';
import { goalOf } from '../bonus-board';
import { countOfWhammies, passSpins, richestOpponents, whammyLimit } from '../podiums';
import { kindOf, targetOf } from '../rounds';
import { villainOf } from '../shows';
import { startSpin } from '../spin';
import { bonusMultiplier } from './outcome';
import { announce, type RefereeChoice, type RefereeStep } from './step';
import { endTurn, fixOrder, playsForSpins, SPIN_BOARD_PASSES, stillIn } from './turns';

export function spinChoice(state: WhammyState, player: number, double = false): RefereeChoice {
  return {
    name: double ? 'double' : 'next',
    ...say.both(double ? 'doubleSpin' : 'spin'),
    deed: 'spin',
    open: true,
    take(context) {
      startSpin(state, context, double);
      context.describe(`${nameOf(state, player)} spins`);
    },
  };
}

function freezeChoice(state: WhammyState, player: number, words: 'freeze' | 'stopHere'): RefereeChoice {
  const podium = playerAt(state, player);
  return {
    name: 'freeze',
    ...say.both(words),
    deed: 'freeze',
    open: true,
    take(context) {
      podium.frozen = true;
      state.display.camera = 'scoreboard';
      announce(state, `${podium.name} freezes on ${formatMoney(podium.score)}.`, context);
      context.emit({ type: 'player.frozen', player });
      endTurn(state, player);
    },
  };
}

/** Between tied opponents the passer chooses, by left and right, or among more than two by number. */
function passChoices(state: WhammyState, player: number): RefereeChoice[] {
  const { passed, earned, name } = playerAt(state, player);
  const receivers = passed > 0 ? [] : richestOpponents(state, player);
  return receivers.map((receiver, index) => ({
    deed: 'pass',
    receiver,
    open: true,
    ...(receivers.length > 2
      ? { name: 'pick', number: index + 1 }
      : { name: receivers.length === 1 ? 'pass' : at(['left', 'right'] as const, index) }),
    ...say.both('passTo', { name: nameOf(state, receiver) }),
    take(context) {
      fixOrder(state);
      passSpins(state, player, context, receiver);
      state.display.camera = 'scoreboard';
      announce(state, `${name} passes ${plural(earned, 'spin')} to ${nameOf(state, receiver)}.`, context);
    },
  }));
}

function turnTerms(
  state: WhammyState,
  player: number,
): { asks: string; help: string; others: RefereeChoice[] } & Pick<RefereeStep, 'dilemma'> {
  const { referee, bonusGame } = state;
  const { passed, earned } = playerAt(state, player);
  const [kind, villain] = [kindOf(state), villainOf(state)];
  if (bonusGame) {
    const help = `All of a stage's spins must be played. ${formatMoney(goalOf(state.options))} wins the jackpot.`;
    return { asks: `${plural(passed + earned, 'spin')} left in stage ${bonusGame.stage}`, help, others: [] };
  }
  if (referee.bonus) {
    const help = `One spin, multiplied by the spins that the questions earned. A ${villain} ends it, but takes nothing.`;
    return { asks: `spin for ${bonusMultiplier(state, player)} times the amount`, help, others: [] };
  }
  if (kind === 'questions') {
    const help = `Each stop earns spins for round ${state.round + 1}.`;
    return { asks: `spin ${referee.passes + 1} of ${SPIN_BOARD_PASSES}`, help, others: [] };
  }
  if (!playsForSpins(state)) {
    const help =
      kind === 'turns'
        ? `A ${villain} takes everything and ends their round. Freezing keeps the money.`
        : `The first to ${formatMoney(targetOf(state) ?? 0)} wins. A player with ${countOfWhammies(state, whammyLimit(state))} is out.`;
    return {
      asks: 'spin or freeze?',
      dilemma: 'spinOrFreeze',
      help,
      others: [freezeChoice(state, player, 'freeze')],
    };
  }
  if (stillIn(state).length === 1) {
    const help = 'The last player left may stop at any time.';
    return {
      asks: 'spin or stop?',
      dilemma: 'spinOrStop',
      help,
      others: [freezeChoice(state, player, 'stopHere')],
    };
  }
  return passed > 0
    ? { asks: `${plural(passed, 'passed spin')} to play`, help: 'Passed spins must be played.', others: [] }
    : {
        asks: 'spin or pass?',
        dilemma: 'spinOrPass',
        help: `${plural(earned, 'spin')} left. Passing gives them all to the ${state.players.length > 3 ? 'richest' : 'richer'} opponent.`,
        others: passChoices(state, player),
      };
}

export function turnStep(state: WhammyState, player: number): RefereeStep {
  const { options, referee } = state;
  const { asks, help, others, dilemma } = turnTerms(state, player);
  const mayDouble =
    options.doublePlay &&
    kindOf(state) !== 'questions' &&
    !state.bonusGame &&
    !referee.bonus &&
    !referee.doublesPlayed.includes(player);
  return {
    kind: 'turn',
    player,
    headline: `${nameOf(state, player)}: ${asks}`,
    help,
    dilemma,
    choices: [spinChoice(state, player), ...others, ...(mayDouble ? [spinChoice(state, player, true)] : [])],
  };
}
