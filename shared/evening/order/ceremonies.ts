import { takeRightWhile } from 'es-toolkit';
import { Memo } from '../../memo';
import type { Item } from '../../protocol/order';
import type { Visit } from '../play/play';
import { PrizeDraw } from './draw';
import type { ItemSteps, Stocked } from './item-steps';
import { PrizeGiving } from './prize-giving';
import { coveringIn, latestVisit, upcomingIn, visitsIn } from './progress';

interface Owner extends Stocked {
  /** Changes with anything that a table depends on. */
  readonly revision: unknown[];
}

const memos = new WeakMap<Owner, Memo<ItemSteps>>();

/** The steps of the item on air, if it has steps of its own. They are worked out once for each change. */
export function stepsOnAir(tonight: Owner): ItemSteps | undefined {
  const item = coveringIn(tonight.evening);
  if (item?.kind !== 'draw' && item?.kind !== 'winnings') return undefined;
  const memo = memos.get(tonight) ?? new Memo();
  memos.set(tonight, memo);
  return memo.of(tonight.revision, () =>
    item.kind === 'draw' ? new PrizeDraw(tonight, item) : new PrizeGiving(tonight),
  );
}

export function drawOnAir(tonight: Owner): PrizeDraw | undefined {
  const steps = stepsOnAir(tonight);
  return steps instanceof PrizeDraw ? steps : undefined;
}

/** The last game has been followed by the end of the running order, or by a prize-giving that has shown its winner. */
export function hasEnded(tonight: Stocked & { showName: string }): boolean {
  const { evening } = tonight;
  const itemOf = ({ item }: Visit): Item | undefined => evening.plan.value.items.get(item ?? '');
  const latest = latestVisit(evening);
  if (latest?.show !== tonight.showName || itemOf(latest)?.kind === 'game') return false;
  if (latest.item === null) return true;
  const giving = takeRightWhile(visitsIn(evening), (visit) => itemOf(visit)?.kind !== 'game').findLast(
    (visit) => itemOf(visit)?.kind === 'winnings',
  );
  return (
    giving !== undefined &&
    !upcomingIn(evening).some(({ kind }) => kind === 'game') &&
    new PrizeGiving(tonight, giving.steps ?? 0).hasShownWinner
  );
}
