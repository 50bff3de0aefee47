import { pick } from 'es-toolkit';
import { groupsOf } from '../../lists';
import type { EveningCard, EveningsView } from '../../protocol/evenings';
import type { Archive, EveningSummary } from '../archive';
import type { Played } from '../play/play';
import type { Tonight } from '../tonight';

const playedIn = ({ shows }: EveningSummary): Played[] =>
  shows.filter(({ actions, readyAt }) => actions > readyAt);

/** When its first game began, or else when it was made. */
export function dateOf(evening: EveningSummary): number {
  return playedIn(evening)[0]?.startedAt ?? evening.createdAt;
}

function cardOf(evening: EveningSummary): EveningCard {
  return {
    ...pick(evening, ['id', 'title', 'look', 'items']),
    games: playedIn(evening).length,
    date: dateOf(evening),
  };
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
