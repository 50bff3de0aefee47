import { z } from 'zod';
import { MOST_SEATS } from '../../kit/seats';
import type { Evening } from '../evening';
import { asking, command, group } from '../../desk/commands/row';

const MOST_POINTS = 1000;
const MOST_PLACES = 100;
const unlisted = { group, unlisted: true };

/** An earlier evening's results, joined to those since. */
function withResultsOf(old: Evening, now: Evening): Evening {
  const adjustments = new Map(old.people.map(({ id, adjustment }) => [id, adjustment]));
  return {
    ...now,
    people: now.people.map((person) => ({
      ...person,
      adjustment: person.adjustment + (adjustments.get(person.id) ?? 0),
    })),
    sittings: [...old.sittings, ...now.sittings],
    played: [
      ...old.played.filter(({ show }) => !now.played.some((each) => each.show === show)),
      ...now.played,
    ],
  };
}

export const EVENING_COMMANDS = [
  command({ id: 'games', title: 'Choose a game', label: 'Games', group, panel: 'new-show' }),
  command({
    ...unlisted,
    id: 'evening.points',
    title: 'Set the points for each place',
    args: z.strictObject({
      points: z
        .array(z.int().min(0, 'Type whole numbers, such as 3, 2, 1.').max(MOST_POINTS))
        .max(MOST_PLACES),
    }),
    run({ evening, bin }, { points }) {
      const old = evening.value.points;
      if (old.join() === points.join()) return;
      evening.set({ ...evening.value, points });
      bin.add(`The points were ${old.join(', ')}`, () => evening.set({ ...evening.value, points: old }));
    },
  }),
  command({
    id: 'evening.standings',
    title: "The evening's standings on the scoreboard",
    label: 'Standings on the scoreboard',
    group,
    isOn: ({ evening }) => evening.showing === 'standings',
    run: ({ evening }) => (evening.showing = evening.showing === 'standings' ? null : 'standings'),
  }),
  command({
    ...unlisted,
    id: 'evening.export',
    title: "Export the evening's standings",
    run: ({ exports }) => exports.evening(),
  }),
  command({
    id: 'evening.new',
    title: 'Start a new evening',
    label: 'New evening…',
    group,
    ...asking("Clear the evening's results?", 'Its people, the shows, the season and the records are kept.'),
    run({ evening, season, bin, rehearsal, crowd }, _args, dispatcher) {
      season.set({ ...season.value, evening: season.value.evening + 1 });
      dispatcher.run({ id: 'order.reset' });
      const old = evening.value;
      const people = old.people.map((person) => ({ ...person, adjustment: 0 }));
      evening.set({ ...old, people, played: [], sittings: old.sittings.slice(-MOST_SEATS) });
      // A rehearsal's results must never come back into the real evening.
      if (rehearsal.isOn) return;
      let since: number | undefined;
      if (crowd.onAir.count > 0) crowd.tell({ type: 'countSince' }, (before) => (since = Number(before)));
      bin.add("The evening's results were cleared", () => {
        evening.set(withResultsOf(old, evening.value));
        if (since !== undefined) crowd.tell({ type: 'countSince', since });
      });
    },
  }),
];
