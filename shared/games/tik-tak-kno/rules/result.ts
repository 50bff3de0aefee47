import { formatNumber } from '../../../kit/money';
import { placed, type GameResult } from '../../../kit/results';
import { at } from '../../../lists';
import { isMaster, ownersOf, type TikTakKnoState } from '../state';
import { freeIn, linesOf, markOf } from './grid';

export interface GridResult {
  /** Null for a draw. */
  winner: number | null;
  lines: number[][];
}

/** The result is derived rather than stored, so that it follows a corrected score or ruling. */
export function resultOf(state: TikTakKnoState): GridResult | null {
  const owners = ownersOf(state);
  for (const player of [1, 2]) {
    const lines = linesOf(owners, markOf(player));
    if (lines.length > 0) return { winner: player, lines: lines.map((line) => [...line]) };
  }
  if (freeIn(owners).length > 0) return null;
  const lead = state.options.scoreBreaksTie ? at(state.players, 0).score - at(state.players, 1).score : 0;
  return { winner: lead === 0 ? null : lead > 0 ? 1 : 2, lines: [] };
}

export function recordTableOf({ mode }: TikTakKnoState): string {
  return mode === 'master' ? 'Best against the Master' : 'Best two-player scores';
}

export function outcomeOf(state: TikTakKnoState): GameResult | null {
  const result = resultOf(state);
  if (!result) return null;
  const players = state.players.map(({ name, score }, index) => ({ name, score, player: index + 1 }));
  return {
    placings: placed(players, ({ player }) => Number(player === result.winner)),
    records: players
      .filter(({ score, player }) => score > 0 && !isMaster(state, player))
      .map(({ player, score }) => ({
        table: recordTableOf(state),
        player,
        merit: score,
        text: formatNumber(score),
      })),
  };
}
