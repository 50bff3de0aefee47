import type { Caster } from '@shared/evening/order/casting';
import { currentIn, playsOf, timingOf, titleOf, upcomingIn, visitsIn } from '@shared/evening/order/progress';
import { TEMPLATES } from '@shared/evening/order/templates';
import type { DrawItem, Item, ItemRow, OrderView } from '@shared/protocol/order';
import type { Preparation } from '../library/preparation';

const TEMPLATE_VIEWS = TEMPLATES.map(({ id, title, blurb }) => ({ id, title, blurb }));

export function orderViewOf(
  caster: Caster,
  preparation: Preparation,
  panel: string | null,
  problemsOfDraw: (item: DrawItem) => string[],
): Omit<OrderView, 'covering' | 'announcements'> {
  const { evening } = caster;
  const [current, [next]] = [currentIn(evening), upcomingIn(evening)];
  const visited = new Set(visitsIn(evening).map(({ item }) => item));

  const rowOf = (item: Item): ItemRow => {
    const { id, kind, minutes, skipped } = item;
    const cast = item.kind === 'game' ? caster.castOf(item) : undefined;
    // Who is through can't be known until the game before it is over.
    const isDue =
      item === next &&
      playsOf(evening, item).length === 0 &&
      current?.kind !== 'game' &&
      current !== undefined;
    return {
      id,
      kind,
      minutes,
      skipped,
      title: titleOf(item),
      state: item === current ? 'now' : item === next ? 'next' : visited.has(id) ? 'done' : 'later',
      players: cast?.people?.map((person) => caster.nameOf(person)) ?? [],
      problems: [
        ...preparation.problemsOf(item),
        ...(item.kind === 'draw' && (item === current || preparation.covers(item))
          ? problemsOfDraw(item)
          : []),
        ...((isDue && cast?.problems) || []),
        ...(item.kind === 'game' && preparation.covers(item) && panel !== null ? caster.straysOf(item) : []),
      ],
    };
  };
  return {
    rows: evening.items.map(rowOf),
    items: panel === 'order' ? evening.items : [],
    notes: current?.notes ?? '',
    timing: timingOf(evening),
    hasBegun: visited.size > 0,
    templates: TEMPLATE_VIEWS,
  };
}
