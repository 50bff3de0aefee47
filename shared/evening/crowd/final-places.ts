import { uniq } from 'es-toolkit';
import { groupsOf } from '../../lists';
import type { FinalPlace, FinalView } from '../../protocol/phone';
import type { Stocked } from '../order/item-steps';
import { alongIn } from '../tables/contests';
import { standingsOf } from '../tables/standings';
import { realPrizesOf } from '../tables/winnings';

type Row = { id: string; place: number; points: number };

function placesIn(rows: readonly Row[], isAlong?: true): Map<string, FinalPlace> {
  return new Map(
    rows.map(({ id, place, points }) => [
      id,
      { place, points, of: rows.length, ...(isAlong && { isAlong }) },
    ]),
  );
}

/** Returns a function that makes the last view of anyone's phone. One whose holder is not here has none. */
export function finalPlacesOf({
  evening,
  supplier,
}: Stocked): (holder: string | undefined) => FinalView | undefined {
  const { people, played } = evening;
  const along = alongIn(evening, played);
  const [own, teams] = (['people', 'teams'] as const).map((of) => {
    const playedAlong = (of === 'teams' ? along.teams : along.entries).map(({ person, place, score }) => ({
      id: person ?? '',
      place,
      points: score,
    }));
    return new Map([
      ...placesIn(playedAlong, true),
      ...placesIn(standingsOf(evening, played, of).rows.filter(({ hasResult }) => hasResult)),
    ]);
  });
  const prizes = new Map(groupsOf(realPrizesOf(evening, supplier), ({ person }) => person ?? ''));
  return (holder) => {
    if (!holder || !people.isPresent(holder)) return undefined;
    const team = people.teamOf(holder);
    const ofTeam = team ? teams?.get(team) : undefined;
    return {
      kind: 'final',
      title: evening.dressing.title,
      name: people.season.get(holder)?.name ?? people.nameOf(holder) ?? '',
      own: (team !== holder && own?.get(holder)) || null,
      team: team && ofTeam ? { ...ofTeam, name: people.nameOf(team) ?? '' } : null,
      prizes: uniq([holder, team ?? holder])
        .flatMap((each) => prizes.get(each) ?? [])
        .map(({ prize }) => prize),
    };
  };
}
