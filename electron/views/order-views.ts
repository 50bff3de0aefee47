import {
  currentIn,
  lengthInMs,
  type Order,
  timingOf,
  titleOf,
  upcomingIn,
} from '@shared/evening/order/order';
import { TEMPLATES } from '@shared/evening/order/templates';
import { exhibitKindOf } from '@shared/formats/questions/exhibits';
import type { OnAir } from '@shared/kit/exhibit';
import type { Item, ItemOnAir, ItemRow, OrderView } from '@shared/protocol/order';
import path from 'node:path';
import type { Preparation } from '../library/preparation';
import type { OrderRunner } from '../evening/order-runner';

export interface OrderParts {
  order: Pick<OrderRunner, 'value' | 'visit' | 'covering' | 'caster' | 'bracket'>;
  preparation: Pick<Preparation, 'problemsOf'>;
}

const TEMPLATE_VIEWS = TEMPLATES.map(({ id, title, blurb }) => ({ id, title, blurb }));

/** The items whose files are read ahead: the next, or all while a page reports on them. */
export function itemsToPrepare(order: Order, panel: string | null): Item[] {
  return upcomingIn(order).slice(0, panel === 'order' || panel === 'pre-show' ? undefined : 1);
}

export function orderViewOf({ order, preparation }: OrderParts, panel: string | null): OrderView {
  const { value, caster } = order;
  const [current, [next]] = [currentIn(value), upcomingIn(value)];
  const visited = new Set(value.progress.visits.map(({ item }) => item));
  const prepared = new Set(itemsToPrepare(value, panel));

  const rowOf = (item: Item): ItemRow => {
    const { id, kind, minutes, skipped } = item;
    const cast = item.kind === 'game' ? caster.castOf(item) : undefined;
    const hasBegun = value.progress.plays[id] !== undefined;
    // Who is through can't be known until the game before it is over.
    const isDue = item === next && !hasBegun && current?.kind !== 'game' && current !== undefined;
    return {
      id,
      kind,
      minutes,
      skipped,
      title: titleOf(item),
      state: item === current ? 'now' : item === next ? 'next' : visited.has(id) ? 'done' : 'later',
      players: cast?.names?.filter(Boolean) ?? [],
      problems: [
        ...(prepared.has(item) ? preparation.problemsOf(item) : []),
        ...((isDue && cast?.problems) || []),
        ...(item.kind === 'game' && prepared.has(item) && panel !== null ? caster.straysOf(item) : []),
      ],
    };
  };

  return {
    rows: value.items.map(rowOf),
    items: panel === 'order' ? value.items : [],
    notes: current?.notes ?? '',
    timing: timingOf(value),
    hasBegun: order.visit !== undefined,
    templates: TEMPLATE_VIEWS,
  };
}

export function itemOnAirOf({ covering: item, visit }: OrderParts['order']): ItemOnAir | null {
  if (!item || item.kind === 'game' || !visit) return null;
  return {
    kind: item.kind,
    title: item.title,
    text: 'text' in item ? item.text : '',
    endsAt: item.kind === 'break' ? visit.at + lengthInMs([item]) : null,
  };
}

/** A slide's picture or a video, which go on air as a question's do. */
export function mediaOnAirOf({ covering: item, visit }: OrderParts['order']): OnAir | undefined {
  if (!item) return undefined;
  const file = ('media' in item && item.media) || undefined;
  const kind = file && exhibitKindOf(file);
  return {
    text: `${item.id} ${visit?.at}`,
    plays: true,
    exhibit: kind ? { name: path.basename(file), kind, file } : undefined,
  };
}

/** Undefined leaves the music to the game. */
export function musicOf({ covering: item }: OrderParts['order']): string | null | undefined {
  return item && (item.kind === 'break' && item.music ? 'theme' : null);
}
