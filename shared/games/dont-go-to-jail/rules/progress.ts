import { formatNumber } from '../../../kit/money';
import { type GameRecord, type GameResult, placed } from '../../../kit/results';
import { isTumbling, type JailState } from '../state';
import { say } from '../words';
import { STANDARD_DICE } from './dice';
import { solitaireTable, VERSUS_TABLE } from './options';
import { type Die, markOf } from './scoring';

export function turnHasEnded({ phase }: JailState): boolean {
  return phase === 'banked' || phase === 'jailed';
}

/** This is derived rather than stored, so that a corrected score can end a race or reopen it. */
export function isOver(state: JailState): boolean {
  const { mode, options, players, player, round } = state;
  if (!turnHasEnded(state) || player < players.length) return false;
  return mode === 'solitaire' ? round >= options.rounds : players.some(({ score }) => score >= options.goal);
}

/** Who makes the next move. */
export function nextPlayer(state: JailState): number {
  return turnHasEnded(state) ? (state.player % state.players.length) + 1 : state.player;
}

export function openWild({ dice }: JailState): Die | undefined {
  return dice.find((die) => markOf(die) === '?');
}

export function phaseOf(state: JailState): JailState['phase'] | 'wild' | 'over' {
  if (isOver(state)) return 'over';
  return openWild(state) ? 'wild' : state.phase;
}

export function tableOf({ mode, options }: JailState): string {
  return mode === 'versus' ? VERSUS_TABLE : solitaireTable(options.rounds);
}

function recordsOf(state: JailState): GameRecord[] {
  const { mode, options, players, round } = state;
  const table = tableOf(state);
  if (options.dice.join() !== STANDARD_DICE.join()) return [];
  if (mode === 'solitaire')
    return players.map(({ score }, index) => ({
      table,
      player: index + 1,
      merit: score,
      text: formatNumber(score),
    }));
  return players
    .map(({ score }, index) => ({ score, player: index + 1 }))
    .filter(({ score }) => score >= options.goal)
    .map(({ player, score }) => ({
      table,
      player,
      // Fewer rounds always rank higher, and the score only breaks ties.
      merit: score - round * 1e10,
      text: say('record', { points: formatNumber(score), count: round }),
    }));
}

export function outcomeOf(state: JailState): GameResult | null {
  return isOver(state) && !isTumbling(state)
    ? { placings: placed(state.players), records: recordsOf(state) }
    : null;
}
