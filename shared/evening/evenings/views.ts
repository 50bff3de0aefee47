import { groupsOf } from '../../lists';
import type { EveningCard, EveningsView } from '../../protocol/evenings';
import type { Archive, EveningSummary } from '../archive';
import type { Tonight } from '../tonight';

function cardOf({ id, title, createdAt, look, items, shows }: EveningSummary): EveningCard {
  const played = shows.filter(({ actions, readyAt }) => actions > readyAt);
  return { id, title, look, items, games: played.length, date: played[0]?.startedAt ?? createdAt };
}

/** The latest first, both of the seasons and of each one's evenings. */
export function eveningsViewOf({ realEvening }: Tonight, archive: Archive): EveningsView {
  const latestFirst = (ids: string[]): EveningSummary[] =>
    ids.toReversed().flatMap((id) => archive.summaryOf(id) ?? []);
  return {
    open: realEvening.id,
    seasons: groupsOf(latestFirst(archive.ids()), ({ season }) => season).map(([id, evenings]) => ({
      id,
      name: evenings[0]?.seasonName ?? '',
      evenings: evenings.map(cardOf),
    })),
    binned: latestFirst(archive.binned()).map(cardOf),
  };
}
