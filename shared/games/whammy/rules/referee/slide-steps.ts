import { minBy } from 'es-toolkit';
import { formatMoney } from '../../../../kit/money';
import { at } from '../../../../lists';
import type { WhammyContext } from '../../events';
import { nameOf, playerAt, type WhammyState } from '../../state';
import { say } from '../../words';
import { asSeen, describeSlide, litSlide, type Place, shownIn, slideAt } from '../board';
import { capped } from '../money';
import { destinationsOf } from '../moves';
import { ringOf, villainOf } from '../shows';
import { slideInWords } from '../slide-words';
import { extraOn, prizeName } from '../slides';
import type { SpinInPlay } from './memory';
import { collect, followMove, payCash, pickPrize, prizesShowing, resolveLit, spinAgain } from './outcome';
import { announce, type RefereeChoice, type RefereeStep } from './step';
import { spinChoice } from './turn-steps';
import { endTurn } from './turns';
import { betterSide } from './worth';

type Decision = Pick<RefereeStep, 'kind' | 'help' | 'choices' | 'obvious'> & { asks: string };

/** Labels a slide without its prize's value, which the audience mustn't see. */
function unpriced(state: WhammyState, place: Place): { label: string; said: string } {
  const slide = asSeen(state, slideAt(state, place));
  return { label: slide.prize ? prizeName(slide.prize) : describeSlide(slide), said: slideInWords(slide) };
}

function moveDecision(state: WhammyState, play: SpinInPlay): Decision {
  const squares = destinationsOf(litSlide(state), state.pointer, ringOf(state));
  const isCorner = squares.length > 2;
  const choices = squares.map((square, index): RefereeChoice => ({
    square,
    ...(isCorner
      ? { name: 'pick', number: index + 1 }
      : {
          name: squares.length === 1 ? 'next' : at(['left', 'right'] as const, index),
          deed: index === 0 ? 'left' : 'right',
        }),
    ...(squares.length === 1 ? { label: 'Follow the move' } : unpriced(state, shownIn(state, square))),
    open: squares.length > 1,
    take: (context) => followMove(state, play, square, context),
  }));
  if (squares.length === 1)
    return {
      kind: 'move',
      asks: describeSlide(litSlide(state)),
      help: 'The light moves by itself.',
      choices,
    };
  const best = betterSide(state, state.bank.value, squares, play.path);
  return {
    kind: 'side',
    asks: isCorner ? 'which corner?' : 'which way?',
    help: isCorner
      ? 'PICK A CORNER: any but the one that they are on.'
      : 'MOVE 1: the player picks either neighbour.',
    choices,
    obvious: choices.find(({ square }) => square === best),
  };
}

function offerDecision(state: WhammyState, play: SpinInPlay): Decision {
  const slide = litSlide(state);
  const podium = playerAt(state, play.player);
  const pick = (
    number: number,
    words: Pick<RefereeChoice, 'label' | 'said' | 'deed'>,
    take: RefereeChoice['take'],
  ): RefereeChoice => ({ name: 'pick', number, ...words, open: true, take });
  const money = pick(
    1,
    { label: formatMoney(capped(slide.value * play.times)), deed: 'money' },
    (context) => {
      payCash(state, play, slide.value, context);
      context.emit({ type: 'cash.taken', player: play.player });
    },
  );
  const loseWhammy = (context: WhammyContext): void => {
    podium.whammies = Math.max(0, podium.whammies - 1);
    announce(state, `${podium.name} loses a ${villainOf(state)}.`, context);
    context.emit({ type: 'marker.lost', player: play.player });
    endTurn(state, play.player);
  };
  const isSpin = extraOn(slide) === 'or-spin';
  const other = isSpin
    ? pick(2, { ...say.both('freeSpin'), deed: 'spin' }, (context) => spinAgain(state, play, '', context))
    : pick(
        2,
        { ...say.both(villainOf(state) === 'devil' ? 'loseDevil' : 'loseWhammy'), deed: 'back' },
        loseWhammy,
      );
  return {
    kind: 'offer',
    asks: `the money, or ${isSpin ? 'a free spin' : `one ${villainOf(state)} fewer`}?`,
    help: 'The player gets one or the other.',
    choices: [money, other],
    obvious: money,
  };
}

function prizeDecision(state: WhammyState, play: SpinInPlay): Decision {
  const valueAt = (place: Place): number => asSeen(state, slideAt(state, place)).value;
  const places = prizesShowing(state).toSorted((a, b) => valueAt(b) - valueAt(a));
  const choices = prizesShowing(state).map((place, index): RefereeChoice => ({
    name: 'pick',
    number: index + 1,
    ...unpriced(state, place),
    deed: 'prize',
    square: place.square,
    open: true,
    take: (context) => pickPrize(state, play, place, context),
  }));
  const obvious = minBy(choices, ({ square }) => places.findIndex((place) => place.square === square));
  return { kind: 'prize', asks: 'which prize?', help: 'Any prize that is showing.', choices, obvious };
}

function keepDecision(state: WhammyState, play: SpinInPlay): Decision {
  const keep: RefereeChoice = {
    name: 'pick',
    number: 1,
    ...say.both('keep', { amount: formatMoney(play.won) }),
    deed: 'bank',
    open: true,
    take(context) {
      collect(state, play.player, play.won, formatMoney(play.won), context);
      context.emit({ type: 'bonus.kept', player: play.player });
    },
  };
  const giveBack: RefereeChoice = {
    name: 'pick',
    number: 2,
    ...say.both('spinAgain', { times: play.times - 1 }),
    deed: 'spin',
    open: true,
    take(context) {
      if (state.referee.bonus) state.referee.bonus.givenBack += 1;
      state.referee.play = null;
      announce(state, `${nameOf(state, play.player)} gives back ${formatMoney(play.won)}.`, context);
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

/** Whether the pending decision still applies to the lit slide. The host may have moved the pointer or changed the slide. */
function stillAsks(state: WhammyState, { awaits, path }: SpinInPlay): boolean {
  const slide = litSlide(state);
  if (state.pointer !== path.at(-1)) return false;
  if (awaits === 'prize') return slide.kind === 'pick-a-prize' && prizesShowing(state).length > 0;
  if (awaits === 'offer') return extraOn(slide) === 'or-spin' || extraOn(slide) === 'or-lose-whammy';
  return awaits === 'move' && slide.kind === 'move';
}

function decisionIn(state: WhammyState, play: SpinInPlay): Decision {
  if (play.awaits === 'keep') return keepDecision(state, play);
  if (play.awaits === 'free-spin')
    return {
      kind: 'turn',
      asks: 'a free spin',
      help: 'It costs nothing.',
      choices: [spinChoice(state, play.player)],
    };
  if (!stillAsks(state, play)) {
    const take: RefereeChoice['take'] = (context) => resolveLit(state, play.player, play.times, context);
    const choices: RefereeChoice[] = [{ name: 'next', label: 'Take this slide', take }];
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

export function decisionStep(state: WhammyState, play: SpinInPlay): RefereeStep {
  const decision = decisionIn(state, play);
  const { player } = play;
  return Object.assign(decision, { player, headline: `${nameOf(state, player)}: ${decision.asks}` });
}
