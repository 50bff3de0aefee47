import { at, minBy } from '../../../lists';
import { formatMoney, plural } from '../../../money';
import type { WhammyMoment } from '../effects';
import { destinationsOf } from '../moves';
import { describeSlide, litSlide, shownIn, slideAt } from '../rules/board';
import { capped } from '../rules/money';
import { passSpins, richestOpponents } from '../rules/podiums';
import { startSpin } from '../rules/spin';
import { prizeName, type BoardSlide } from '../slides';
import { nameOf, playerAt, type WhammyState } from '../state';
import type { Play } from './memory';
import {
  bonusMultiplier,
  collect,
  extraOn,
  followMove,
  payCash,
  pickPrize,
  prizesShowing,
  resolveLit,
  spinAgain,
} from './outcome';
import { announce, type Choice, type Step } from './step';
import { betterSide } from './tactics';
import { endTurn, playsForSpins, SPIN_BOARD_PASSES, stillIn } from './turns';

function spinChoice(state: WhammyState, player: number, double = false): Choice {
  return {
    name: double ? 'double' : 'next',
    label: double ? 'Double-play spin' : 'Spin',
    open: true,
    take(moment) {
      startSpin(state, moment, double);
      moment.describe(`${nameOf(state, player)} spins`);
    },
  };
}

function freezeChoice(state: WhammyState, player: number, label: string): Choice {
  const podium = playerAt(state, player);
  return {
    name: 'freeze',
    label,
    open: true,
    take(moment) {
      podium.frozen = true;
      state.display.camera = 'scoreboard';
      announce(state, `${podium.name} freezes on ${formatMoney(podium.score)}.`, moment);
      moment.play('freeze');
      endTurn(state, player);
    },
  };
}

/** Between tied opponents the passer chooses, by left and right. */
function passChoices(state: WhammyState, player: number): Choice[] {
  const { passed, earned, name } = playerAt(state, player);
  const receivers = passed > 0 ? [] : richestOpponents(state, player);
  return receivers.map((receiver, index) => ({
    name: receivers.length === 1 ? 'pass' : at(['left', 'right'] as const, index),
    label: `Pass to ${nameOf(state, receiver)}`,
    open: true,
    take(moment) {
      passSpins(state, player, moment, receiver);
      state.display.camera = 'scoreboard';
      announce(state, `${name} passes ${plural(earned, 'spin')} to ${nameOf(state, receiver)}.`, moment);
    },
  }));
}

function turnTerms(state: WhammyState, player: number): { asks: string; help: string; others: Choice[] } {
  const { round, referee, options } = state;
  const { passed, earned } = playerAt(state, player);
  if (referee.bonus) {
    const help = 'One spin, multiplied by the spins earned in round 2. A whammy ends it, but takes nothing.';
    return { asks: `spin for ${bonusMultiplier(state, player)} times the amount`, help, others: [] };
  }
  if (round === 2) {
    const help = 'Each stop earns spins for round 3.';
    return { asks: `spin ${referee.passes + 1} of ${SPIN_BOARD_PASSES}`, help, others: [] };
  }
  if (!playsForSpins(state)) {
    const help =
      round === 1
        ? 'A whammy takes everything and ends their round. Freezing keeps the money.'
        : `The first to ${formatMoney(options.target ?? 0)} wins. Four whammies eliminate.`;
    return { asks: 'spin or freeze?', help, others: [freezeChoice(state, player, 'Freeze')] };
  }
  if (stillIn(state).length === 1) {
    const help = 'The last player left may stop at any time.';
    return { asks: 'spin or stop?', help, others: [freezeChoice(state, player, 'Stop here')] };
  }
  return passed > 0
    ? { asks: `${plural(passed, 'passed spin')} to play`, help: 'Passed spins must be played.', others: [] }
    : {
        asks: 'spin or pass?',
        help: `${plural(earned, 'spin')} left. Passing gives them all to the richer opponent.`,
        others: passChoices(state, player),
      };
}

export function turnStep(state: WhammyState, player: number): Step {
  const { options, referee, round } = state;
  const { asks, help, others } = turnTerms(state, player);
  const mayDouble =
    options.doublePlay && round !== 2 && !referee.bonus && !referee.doublesPlayed.includes(player);
  return {
    kind: 'turn',
    player,
    headline: `${nameOf(state, player)}: ${asks}`,
    help,
    choices: [spinChoice(state, player), ...others, ...(mayDouble ? [spinChoice(state, player, true)] : [])],
  };
}

type Decision = Pick<Step, 'kind' | 'help' | 'choices' | 'obvious'> & { asks: string };

/** The audience can't see what a prize is worth. */
function unpriced(slide: BoardSlide): string {
  return slide.prize ? prizeName(slide.prize) : describeSlide(slide);
}

function moveDecision(state: WhammyState, play: Play): Decision {
  const squares = destinationsOf(litSlide(state), state.pointer);
  const choices = squares.map((square, index): Choice => ({
    name: squares.length === 1 ? 'next' : at(['left', 'right'] as const, index),
    label: squares.length === 1 ? 'Follow the move' : unpriced(slideAt(state, shownIn(state, square))),
    square,
    open: squares.length > 1,
    take: (moment) => followMove(state, play, square, moment),
  }));
  if (squares.length === 1)
    return {
      kind: 'move',
      asks: describeSlide(litSlide(state)),
      help: 'The light moves by itself.',
      choices,
    };
  const best = betterSide(state.squares, state.bank.value, squares, play.path);
  return {
    kind: 'side',
    asks: 'which way?',
    help: 'MOVE 1: the player picks either neighbour.',
    choices,
    obvious: choices.find(({ square }) => square === best),
  };
}

function offerDecision(state: WhammyState, play: Play): Decision {
  const slide = litSlide(state);
  const podium = playerAt(state, play.player);
  const pick = (number: number, label: string, take: Choice['take']): Choice => ({
    name: 'pick',
    number,
    label,
    open: true,
    take,
  });
  const money = pick(1, formatMoney(capped(slide.value * play.times)), (moment) => {
    payCash(state, play, slide.value, moment);
    moment.play('cash');
  });
  const loseWhammy = (moment: WhammyMoment): void => {
    podium.whammies = Math.max(0, podium.whammies - 1);
    announce(state, `${podium.name} loses a whammy.`, moment);
    moment.play('right');
    endTurn(state, play.player);
  };
  const isSpin = extraOn(slide) === 'or-spin';
  const other = isSpin
    ? pick(2, 'A free spin', (moment) => spinAgain(state, play, '', moment))
    : pick(2, 'Lose a whammy', loseWhammy);
  return {
    kind: 'offer',
    asks: `the money, or ${isSpin ? 'a free spin' : 'one whammy fewer'}?`,
    help: 'The player gets one or the other.',
    choices: [money, other],
    obvious: money,
  };
}

function prizeDecision(state: WhammyState, play: Play): Decision {
  const places = prizesShowing(state).toSorted((a, b) => slideAt(state, b).value - slideAt(state, a).value);
  const choices = prizesShowing(state).map((place, index): Choice => ({
    name: 'pick',
    number: index + 1,
    label: unpriced(slideAt(state, place)),
    square: place.square,
    open: true,
    take: (moment) => pickPrize(state, play, place, moment),
  }));
  const obvious = minBy(choices, ({ square }) => places.findIndex((place) => place.square === square));
  return { kind: 'prize', asks: 'which prize?', help: 'Any prize that is showing.', choices, obvious };
}

function keepDecision(state: WhammyState, play: Play): Decision {
  const keep: Choice = {
    name: 'pick',
    number: 1,
    label: `Keep ${formatMoney(play.won)}`,
    open: true,
    take(moment) {
      collect(state, play.player, play.won, formatMoney(play.won), moment);
      moment.play('big-win');
    },
  };
  const giveBack: Choice = {
    name: 'pick',
    number: 2,
    label: `Spin again for × ${play.times - 1}`,
    open: true,
    take(moment) {
      if (state.referee.bonus) state.referee.bonus.givenBack += 1;
      state.referee.play = null;
      announce(state, `${nameOf(state, play.player)} gives back ${formatMoney(play.won)}.`, moment);
    },
  };
  return {
    kind: 'keep',
    asks: 'keep it, or give it back?',
    help: 'Each new spin lowers the multiplier by one.',
    choices: [keep, giveBack],
    obvious: keep,
  };
}

/** Whether the lit slide still asks what was asked. The host may have moved the pointer or changed the slide. */
function stillAsks(state: WhammyState, { awaits, path }: Play): boolean {
  const slide = litSlide(state);
  if (state.pointer !== path.at(-1)) return false;
  if (awaits === 'prize') return slide.kind === 'pick-a-prize' && prizesShowing(state).length > 0;
  if (awaits === 'offer') return extraOn(slide) === 'or-spin' || extraOn(slide) === 'or-lose-whammy';
  return awaits === 'move' && slide.kind === 'move';
}

function decisionIn(state: WhammyState, play: Play): Decision {
  if (play.awaits === 'keep') return keepDecision(state, play);
  if (play.awaits === 'free-spin')
    return {
      kind: 'turn',
      asks: 'a free spin',
      help: 'It costs nothing.',
      choices: [spinChoice(state, play.player)],
    };
  if (!stillAsks(state, play)) {
    const take: Choice['take'] = (moment) => resolveLit(state, play.player, play.times, moment);
    const choices: Choice[] = [{ name: 'next', label: 'Take this slide', take }];
    return {
      kind: 'go-on',
      asks: describeSlide(litSlide(state)),
      help: 'The lit slide was changed by hand.',
      choices,
    };
  }
  if (play.awaits === 'move') return moveDecision(state, play);
  return play.awaits === 'offer' ? offerDecision(state, play) : prizeDecision(state, play);
}

export function decisionStep(state: WhammyState, play: Play): Step {
  const { asks, ...decision } = decisionIn(state, play);
  return { ...decision, player: play.player, headline: `${nameOf(state, play.player)}: ${asks}` };
}
