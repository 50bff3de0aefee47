import { omit } from 'es-toolkit';
import { type Context, Hono, type MiddlewareHandler } from 'hono';
import { summaryOf } from '@shared/evening/archive';
import { leagueOf, reigningChampions } from '@shared/evening/tables/league';
import { standingsOf } from '@shared/evening/tables/standings';
import { playedOnAir } from '@shared/evening/tables/views';
import type { Tonight } from '@shared/evening/tonight';
import { Memo } from '@shared/memo';

/** The evenings, their people and their tables, as scripts read them. Anyone may ask for a table, so each is worked out once for each change. */
export function createEveningRoutes(tonight: Tonight, hostOnly: MiddlewareHandler): Hono {
  const memos = { people: new Memo<string>(), teams: new Memo<string>(), league: new Memo<string>() };
  const remembered = (context: Context, name: keyof typeof memos, make: () => object): Response =>
    context.body(
      memos[name].of(tonight.revision, () => JSON.stringify(make())),
      200,
      { 'Content-Type': 'application/json' },
    );

  return new Hono()
    .get('/standings', (context) => {
      const of = context.req.query('teams') === undefined ? 'people' : 'teams';
      return remembered(context, of, () => {
        const { columns, rows } = standingsOf(tonight.evening, playedOnAir(tonight), of);
        const isShown = (_cell: unknown, index: number): boolean =>
          columns[index]?.kind !== 'along' || columns[index].counts !== 'none';
        return {
          columns: columns
            .filter(isShown)
            .map(({ key, title, counts, shows }) => ({ key, title, counts, shows })),
          rows: rows.map(({ name, place, points, cells }) => ({
            name,
            place,
            points,
            cells: cells.filter(isShown),
          })),
        };
      });
    })
    .get('/league', (context) =>
      remembered(context, 'league', () => {
        const { evening, home, past } = tonight;
        const evenings = past
          .ofSeason()
          .map((each) => (each.id === home.id ? summaryOf(home, () => playedOnAir(tonight, home)) : each));
        return {
          champion:
            reigningChampions(evenings, evening.season)
              .map(({ name }) => name)
              .join(' & ') || null,
          rows: leagueOf(evenings, evening.season).map((row) => omit(row, ['id', 'movement', 'isNew'])),
        };
      }),
    )
    .get('/evenings', hostOnly, (context) =>
      context.json(
        tonight.past
          .all()
          .toReversed()
          .map(({ id, title, season }) => ({ id, title, season, isOpen: id === tonight.evening.id })),
      ),
    )
    .get('/people', hostOnly, (context) => {
      const { people, season } = tonight.evening;
      return context.json(
        people.present.map((id) => {
          const { name, kind, team = null } = season.get(id) ?? {};
          return {
            id,
            name,
            kind,
            team: team && season.resolve(team),
            teamName: (team && season.get(team)?.name) ?? null,
          };
        }),
      );
    });
}
