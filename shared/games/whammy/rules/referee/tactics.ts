import { at } from '../../../../lists';
import { pick, type Random } from '../../../../random';
import type { WhammyView } from '../../views';
import { MOST_WHAMMIES } from '../counts';
import { isWhammy } from '../slides';
import type { Offer, OfferedChoice } from './views';
import { betterSide, worthOf } from './worth';

// How a computer contestant decides. All here takes the audience's view, so it can't see what a human can't.

/** On a board with no whammies, nothing else would end round 1. */
const MOST_PASSES = 10;
/** Passing is worth it once a lead is this many average spins for each spin that an opponent could still take. */
const SAFE_LEAD = 0.6;

function sizeUp({ squares, bigBank }: WhammyView): { risk: number; gain: number } {
  let [count, whammies, worth] = [0, 0, 0];
  for (const { slides } of squares) {
    for (const slide of slides) {
      if (slide.kind !== 'move') count++;
      if (isWhammy(slide)) whammies++;
      else worth += worthOf(slide, bigBank.value);
    }
  }
  return { risk: whammies / (count || 1), gain: worth / (count || 1) };
}

/** Whether to leave the board alone, by freezing or passing. */
function wantsOut(view: WhammyView, player: number, random: Random): boolean {
  const me = at(view.players, player - 1);
  const rivals = view.players.filter((other) => other !== me && !other.out);
  const { risk, gain } = sizeUp(view);
  // Nerve varies, so that three computers don't play alike.
  const nerve = 0.8 + random(41) / 100;
  const tooMuchAtStake = me.score * risk > gain * nerve;
  if (view.round === 1) return tooMuchAtStake || (view.referee?.passes ?? 0) >= MOST_PASSES;
  if (rivals.length === 0) return tooMuchAtStake || me.whammies >= MOST_WHAMMIES - 1;

  const lead = me.score - Math.max(...rivals.map(({ score }) => score));
  if (view.referee?.target) return lead > 0 && rivals.every(({ frozen }) => frozen);
  const threat = me.earned + Math.max(...rivals.map(({ earned, passed }) => earned + passed));
  // Out of reach of the leader, the only hope is that they whammy.
  if (lead <= 0) return -lead > me.earned * gain * 2 * nerve;
  return lead > threat * gain * SAFE_LEAD * nerve;
}

export function computerChoice(
  view: WhammyView,
  { kind, choices }: Offer,
  player: number,
  random: Random,
): OfferedChoice {
  const first = at(choices, 0);
  const second = choices[1] ?? first;
  const { slides, showing } = at(view.squares, view.pointer - 1);
  const lit = at(slides, showing);

  if (kind === 'prize') return pick(random, choices);
  if (kind === 'side') {
    const best = betterSide(
      view.squares,
      view.bigBank.value,
      choices.flatMap(({ square }) => square ?? []),
      [view.pointer],
    );
    return choices.find(({ square }) => square === best) ?? first;
  }
  if (kind === 'offer') {
    const { score, whammies } = at(view.players, player - 1);
    const { risk, gain } = sizeUp(view);
    if (/WHAMMY/i.test(lit.caption)) return whammies >= 2 ? second : first;
    return gain - score * risk > lit.value ? second : first;
  }
  if (kind === 'keep') {
    const times = view.referee?.times ?? 1;
    const totals = view.players.map(({ score }, index) =>
      index === player - 1 ? score + lit.value * times : score,
    );
    if (view.referee?.lastToBreakTie)
      return at(totals, player - 1) > Math.max(...totals.toSpliced(player - 1, 1)) ? first : second;
    return sizeUp(view).gain * (times - 1) > lit.value * times ? second : first;
  }

  const waysOut = choices.filter(({ name }) => name !== 'next' && name !== 'double');
  if (waysOut.length > 0 && wantsOut(view, player, random)) return pick(random, waysOut);
  return (view.round === 3 && choices.find(({ name }) => name === 'double')) || first;
}
