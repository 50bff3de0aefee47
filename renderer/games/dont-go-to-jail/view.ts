import type { Property } from '@shared/games/dont-go-to-jail/rules/scoring';
import type { JailHostView, JailView } from '@shared/games/dont-go-to-jail/views';
import { formatNumber } from '@shared/kit/money';
import { store } from '../../link/store';
import type { PodiumView } from '../../stage/podiums';

export const TITLE = "DON'T GO TO JAIL";

export const COLORS: Record<Property, string> = {
  50: '#0aa5b5',
  UTIL: '#5578a8',
  100: '#2f6bff',
  150: '#8a3dff',
  200: '#5aa80c',
  250: '#e0309a',
  RR: '#9a5a2a',
  300: '#f2700c',
  400: '#4630c9',
  500: '#e3173c',
};

export function jail(): JailView {
  return store.audience as unknown as JailView;
}

export function jailHost(): JailHostView {
  return store.host.game as JailHostView;
}

export function roundCaption(): string {
  const { round, rounds } = jail();
  return rounds === null ? `ROUND ${round}` : `ROUND ${round} OF ${rounds}`;
}

function noteFor(seat: number, score: number): string | undefined {
  const { phase, player, jailed, inHand, goal } = jail();
  if (phase === 'over') return undefined;
  if (seat !== player || phase === 'ready') {
    if (goal === null) return undefined;
    return score < goal ? `${formatNumber(goal - score)} TO GO` : 'GOAL REACHED';
  }
  if (jailed) return 'IN JAIL';
  return phase === 'banked' ? `BANKED ${formatNumber(inHand)}` : `${formatNumber(inHand)} IN HAND`;
}

export function podiums(): PodiumView[] {
  const { players, turn } = jail();
  return players.map(({ name, score, wins }, index) => ({
    name,
    score,
    wins,
    active: turn === index + 1,
    note: noteFor(index + 1, score),
  }));
}
