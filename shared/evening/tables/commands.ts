import { refuse } from '../../refusal';
import { entrantsOf, seasonRulesSchema } from './league';
import { asking, command, group } from '../../desk/commands/row';

const unlisted = { group, unlisted: true };

const showing = <What extends 'table' | 'records'>(what: What) =>
  command({
    id: `season.${what}`,
    title: `The season's ${what} on the scoreboard`,
    label: 'On the scoreboard',
    group,
    isOn: ({ evening }) => evening.showing === `season-${what}`,
    run({ evening, season }) {
      const isUp = evening.showing === `season-${what}`;
      if (!isUp && entrantsOf(season.value, []).length === 0)
        refuse('Nobody has finished a game this season.');
      evening.showing = isUp ? null : `season-${what as 'table' | 'records'}`;
    },
  });

export const SEASON_COMMANDS = [
  command({
    id: 'season',
    title: 'The season: champions, table and records',
    label: 'Season…',
    group,
    panel: 'season',
  }),
  showing('table'),
  showing('records'),
  command({
    ...unlisted,
    id: 'season.change',
    title: "Change the season's rules",
    args: seasonRulesSchema.partial().strict(),
    run: ({ season }, { returns, ...rules }) =>
      season.set({ ...season.value, ...rules, returns: { ...season.value.returns, ...returns } }),
  }),
  command({
    ...unlisted,
    id: 'season.export',
    title: 'Export the season',
    run: ({ exports }) => exports.season(),
  }),
  command({
    id: 'season.new',
    title: 'Start a new season',
    label: 'New season…',
    group,
    ...asking(
      "Clear the season's champions, table and records?",
      'Export them first, if you want them kept.',
    ),
    run({ season, evening, bin, rehearsal }) {
      const old = season.value.entries;
      season.set({ ...season.value, entries: [] });
      if (evening.showing?.startsWith('season')) evening.showing = null;
      if (rehearsal.isOn) return;
      bin.add('The season was cleared', () => {
        const since = season.value.entries;
        season.set({
          ...season.value,
          entries: [...old.filter(({ show }) => !since.some((each) => each.show === show)), ...since],
        });
      });
    },
  }),
];
