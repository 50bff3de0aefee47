import {
  championsOf,
  returningTo,
  seasonRecords,
  seasonTable,
  winnerReturns,
} from '@shared/evening/tables/league';
import { gameCalled, GAMES } from '@shared/games';
import { nameKey } from '@shared/kit/names';
import type { Presentation } from '@shared/protocol/presentation';
import type { SeasonOnAir, SeasonView } from '@shared/protocol/season';
import { EveningStore } from '../storage/evening-store';
import { SeasonStore } from '../storage/season-store';
import { ShowManager } from '../evening/show-manager';

const MOST_ON_AIR = 60;

interface SeasonParts {
  season: Pick<SeasonStore, 'value'>;
  evening: Pick<EveningStore, 'value'>;
  shows: Pick<ShowManager, 'dispatcher' | 'name' | 'setup'>;
}

export function featTitles(): Record<string, string> {
  return Object.fromEntries(GAMES.flatMap(({ season }) => Object.entries(season?.feats() ?? {})));
}

export function championsOnAir({ season, evening, shows }: SeasonParts): Presentation['champions'] {
  const { game, state } = shows.dispatcher.show;
  if (!winnerReturns(season.value, game)) return [];
  return championsOf(season.value, game.id, evening.value.people, shows.name).flatMap(
    ({ name, days, total, isRetired }) => {
      const player = 1 + state.players.findIndex((each) => nameKey(each.name) === nameKey(name));
      return player > 0 && !isRetired ? { player, days, total } : [];
    },
  );
}

export function seasonOnAir(
  { season, evening }: Omit<SeasonParts, 'shows'>,
  showing: string | null,
): SeasonOnAir | null {
  const { name } = season.value;
  const { people } = evening.value;
  if (showing === 'season-table')
    return { name, table: seasonTable(season.value, people).slice(0, MOST_ON_AIR) };
  return showing === 'season-records'
    ? { name, records: seasonRecords(season.value, people, featTitles()) }
    : null;
}

export function seasonViewOf({ season: { value }, evening, shows }: SeasonParts): SeasonView {
  const { panel } = shows.dispatcher;
  const { people } = evening.value;
  const returning =
    panel === 'new-show' ? returningTo(value, gameCalled(shows.setup.game), people) : undefined;
  if (panel !== 'season') return { returning, page: null };
  const { name, mostDays, mostTotal, entries } = value;
  const games = GAMES.filter((game) => game.season).map((game) => ({
    id: game.id,
    title: game.title,
    returns: winnerReturns(value, game),
    champions: championsOf(value, game.id, people),
  }));
  return {
    page: {
      name,
      mostDays,
      mostTotal,
      games,
      evenings: new Set(entries.map((entry) => entry.evening)).size,
      table: seasonTable(value, people),
      records: seasonRecords(value, people, featTitles()),
    },
  };
}
