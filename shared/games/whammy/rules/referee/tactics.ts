import { at } from '../../../../lists';
import { pick, type Random } from '../../../../random';
import type { PlayerView, Sight } from '../../views';
import { topOfStage } from '../bonus-board';
import { extraOn, isWhammy, type BoardSlide, type CashExtra } from '../slides';
import type { Offer, OfferedChoice } from './views';
import { betterSide, worthOf } from './worth';

// How a computer contestant decides. Everything here uses the audience's view, so it can't see what a human can't.

/** On a board with no whammies, nothing else would end a round of turns. */
const MOST_PASSES = 10;
/** Passing is worth it once a lead is this many average spins for each spin that an opponent could still take. */
const SAFE_LEAD = 0.6;

/** A bonus player leaves with this many times the next stage's top value. */
const ENOUGH = 1.4;

/** `risk` is the chance of a whammy, and `gain` is what an average spin wins. */
export interface Outlook {
  risk: number;
  gain: number;
}

export type Contender = Pick<PlayerView, 'score' | 'earned' | 'passed' | 'whammies' | 'out' | 'frozen'>;

export interface Situation extends Outlook {
  /** In a round of turns, how many turns everyone has had. */
  passes: number | undefined;
  isRace: boolean;
  isLastRound: boolean;
  whammiesOut: number;
}

export function sizeUp(squares: readonly { slides: readonly BoardSlide[] }[], bank: number): Outlook {
  let [count, whammies, worth] = [0, 0, 0];
  for (const { slides } of squares)
    for (const slide of slides) {
      if (slide.kind !== 'move') count++;
      if (isWhammy(slide)) whammies++;
      else worth += worthOf(slide, bank);
    }
  return { risk: whammies / (count || 1), gain: worth / (count || 1) };
}

/** Whether to leave the board alone, by freezing or passing. */
export function wantsOut(
  players: readonly Contender[],
  me: Contender,
  situation: Situation,
  random: Random,
): boolean {
  const { risk, gain, passes } = situation;
  // Nerve varies, so that three computers don't play alike.
  const nerve = 0.8 + random(41) / 100;
  const tooMuchAtStake = me.score * risk > gain * nerve;
  if (passes !== undefined) return tooMuchAtStake || passes >= MOST_PASSES;
  let [best, mostSpins, allFrozen] = [-1, 0, true];
  for (const other of players) {
    if (other === me || other.out) continue;
    best = Math.max(best, other.score);
    mostSpins = Math.max(mostSpins, other.earned + other.passed);
    allFrozen &&= other.frozen;
  }
  if (best < 0 || !situation.isLastRound) return tooMuchAtStake || me.whammies >= situation.whammiesOut - 1;
  const lead = me.score - best;
  if (situation.isRace) return lead > 0 && allFrozen;
  // When the leader is out of reach, pass, since the only hope is that they hit a whammy.
  if (lead <= 0) return -lead > me.earned * gain * 2 * nerve;
  return lead > (me.earned + mostSpins) * gain * SAFE_LEAD * nerve;
}

/** Whether to take what a slide offers in place of its money. */
export function declinesMoney(
  me: Contender,
  value: number,
  extra: CashExtra | undefined,
  { risk, gain }: Outlook,
): boolean {
  return extra === 'or-lose-whammy'
    ? me.whammies >= 2
    : extra === 'or-spin' && gain - me.score * risk > value;
}

export function computerChoice(
  view: Sight,
  { kind, choices }: Offer,
  player: number,
  random: Random,
): OfferedChoice {
  const first = at(choices, 0);
  const second = choices[1] ?? first;
  const { slides, showing } = at(view.squares, view.pointer - 1);
  const lit = at(slides, showing);
  const me = at(view.players, player - 1);
  const bank = view.bigBank?.value ?? 0;
  const outlook = sizeUp(view.squares, bank);
  if (kind === 'prize') return pick(random, choices);
  if (kind === 'side') {
    const best = betterSide(
      view,
      bank,
      choices.flatMap(({ square }) => square ?? []),
      [view.pointer],
    );
    return choices.find(({ square }) => square === best) ?? first;
  }
  if (kind === 'offer') return declinesMoney(me, lit.value, extraOn(lit), outlook) ? second : first;
  if (view.bonusGame) {
    const leaves =
      kind === 'stage' &&
      (me.score > ENOUGH * topOfStage(view.bonusGame.stage + 1, view.bonusGame) ||
        (me.score > 0 && me.whammies >= view.whammiesOut - 1));
    return leaves ? second : first;
  }
  if (kind === 'keep') {
    const times = view.referee?.times ?? 1;
    const totals = view.players.map(({ score }, index) =>
      index === player - 1 ? score + lit.value * times : score,
    );
    if (view.referee?.lastToBreakTie)
      return at(totals, player - 1) > Math.max(...totals.toSpliced(player - 1, 1)) ? first : second;
    return outlook.gain * (times - 1) > lit.value * times ? second : first;
  }

  const waysOut = choices.filter(({ name }) => name !== 'next' && name !== 'double');
  const { roundKind, referee, isLastRound, whammiesOut } = view;
  const situation = {
    passes: roundKind === 'turns' ? referee?.passes : undefined,
    isRace: Boolean(referee?.target),
    isLastRound,
    whammiesOut,
    risk: outlook.risk,
    gain: outlook.gain,
  };
  if (waysOut.length > 0 && wantsOut(view.players, me, situation, random)) return pick(random, waysOut);
  return (isLastRound && choices.find(({ name }) => name === 'double')) || first;
}
